import { backupText, dailyOf, recordOf } from '../support/records';
import { figure, seed } from './support/data';
import { expect, test } from './support/site';
import {
  button,
  expectDeal,
  expectMoves,
  open,
  playByTyping,
  status,
  stepsOf,
  stored,
  table,
  toolbar,
} from './support/table';

test.use({ timezoneId: 'Europe/London', solver: false });

const CHRISTMAS = dailyOf('spidercells', '2026-12-25', true);
const STEPS = stepsOf('spidercells', CHRISTMAS.deal, CHRISTMAS.steps);

const dailyLink = (page) => page.getByRole('link', { name: 'Daily', exact: true });
const day = (page, date) => page.getByRole('link', { name: new RegExp(`^${date} \\d{4}:`) });
const result = (page) => page.getByRole('dialog', { name: 'You won!' });
const wonOnTheDay = (date) =>
  recordOf({ ...dailyOf('spidercells', date, true), at: Date.parse(`${date}T12:00Z`), startedOn: date });

test('a date has one deal in every time zone, and today is the local one @thorough', async ({
  newDevice,
  site,
}) => {
  for (const [timezoneId, moment] of [
    ['Pacific/Kiritimati', '2026-12-24T10:00Z'],
    ['Pacific/Pago_Pago', '2026-12-26T10:59Z'],
  ]) {
    const page = await newDevice({ timezoneId });
    await page.clock.setFixedTime(moment);
    await open(page, site.url);
    await expect(dailyLink(page)).toHaveAttribute('data-daily', 'new');
    await dailyLink(page).click();
    await expect(page).toHaveURL(`${site.url}?daily=2026-12-25`);
    await expectDeal(page, CHRISTMAS.deal);
  }
});

test('the dailies turn at local midnight, on the day that the clocks go back', async ({ page }) => {
  await page.clock.install({ time: '2027-10-30T22:00Z' });
  await page.clock.pauseAt('2027-10-30T22:59Z');
  await page.goto('daily/');
  const today = page.locator('section', { has: page.locator('#dailies') });
  await expect(today).toContainText(/Saturday,? 30 October 2027.*New deals in 1 min/s);
  await page.clock.runFor(60_000);
  await expect(today).toContainText(/Sunday,? 31 October 2027.*New deals in 25 h 0 min/s);
  await page.clock.fastForward(24.5 * 3_600_000);
  await expect(today).toContainText(/Sunday,? 31 October 2027.*New deals in 30 min/s);
  await page.clock.fastForward(1_800_000);
  await expect(today.getByRole('link').first()).toHaveAttribute('href', '/klondike/?draw=1&daily=2027-11-01');
  await expect(day(page, '1 November')).toHaveAttribute('aria-current', 'date');
});

test('a daily begun at 23:59 makes a streak of three, and does not block the next', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-25T23:59Z');
  await seed(page, backupText(['2026-12-23', '2026-12-24'].map(wonOnTheDay)));
  await open(page, './?daily=2026-12-25');
  await playByTyping(page, STEPS.slice(0, 1));
  await expectMoves(page, 1);
  await page.clock.setFixedTime('2026-12-26T00:10Z');
  await open(page, './?daily=2026-12-25');
  await expect(dailyLink(page)).toHaveAttribute('href', '/?daily=2026-12-26');
  await playByTyping(page, STEPS.slice(1));
  await expect(result(page)).toContainText(/Perfect medal\s*Streak: 3 days/);
  await expect(result(page).getByRole('link', { name: 'Next daily: SpiderCells' })).toBeFocused();
  await result(page).getByRole('link', { name: 'Calendar' }).click();
  await expect(day(page, '25 December')).toHaveAccessibleName(/Perfect/);
  await day(page, '26 December').click();
  await expectDeal(page, dailyOf('spidercells', '2026-12-26').deal);
  await expectMoves(page, 0);

  await page.clock.setFixedTime('2026-12-27T00:00Z');
  await page.goto('daily/');
  await expect(figure(page, 'Current streak')).toHaveText('0');
  await expect(figure(page, 'Best streak')).toHaveText('3');
});

test.describe('with the solver', () => {
  test.use({ solver: true });

  test('the page leads with the player’s own games and their levels, and a result with the guest, until all are won', async ({
    page,
  }) => {
    const [own, guest] = ['tripeaks', 'golf'].map((game) => dailyOf(game, '2027-03-12'));
    await page.setViewportSize({ width: 375, height: 553 });
    await page.clock.setFixedTime('2027-03-12T12:00Z');
    await seed(page, backupText([recordOf({ ...own, startedOn: '2027-03-12' })]));
    await page.goto('daily/');
    const rows = page.locator('#dailies a');
    await expect(rows).toHaveText([
      /TriPeaks.*moves · (Easy|Medium|Hard)/s,
      /Golf\s*Guest game · (Easy|Medium|Hard)/,
    ]);
    await expect(rows.last()).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('link', { name: 'Pyramid' })).toBeHidden();
    await page.getByText('Medals', { exact: true }).click();
    await expect(page.locator('#legend')).toContainText(`Gold: ${own.origin.fairMoves} moves or fewer`);
    await rows.first().click();
    await result(page).getByRole('link', { name: 'Next daily: Golf' }).click();
    await expectDeal(page, guest.deal);

    await seed(page, backupText([recordOf({ ...guest, startedOn: '2027-03-12' })]));
    await open(page, 'golf/?daily=2027-03-12');
    await expect(result(page)).toContainText('You have won all your dailies for today.');
    await expect(button(result(page), 'New game')).toBeFocused();
    await page.evaluate(() => void (navigator.share = async (data) => (window.shared = data.text)));
    await button(result(page), 'Share').click();
    expect(await page.evaluate(() => window.shared)).toContain(
      `moves\nGold takes ${guest.origin.fairMoves} moves or fewer.`,
    );
    await result(page).getByRole('link', { name: 'Calendar' }).click();
    await expect(day(page, '12 March')).toHaveAccessibleName(/Golf · \w+, \d+ moves$/);
  });

  test('a daily asks before its first hint, and help earns the lowest medal, on a replay too @thorough', async ({
    page,
  }) => {
    await page.clock.setFixedTime('2026-12-28T12:00Z');
    await open(page, './?daily=2026-12-25');
    await toolbar(page, 'Hint').click();
    await button(page, 'Keep trying').click();
    await expect(table(page)).not.toHaveAttribute('data-hint');
    await toolbar(page, 'Hint').click();
    await button(page, 'Take help').click();
    await expect(table(page)).toHaveAttribute('data-hint');
    await playByTyping(page, STEPS);
    await expect(result(page)).toContainText(/Daily won\s*Begun after its date/);
    await button(result(page), 'Play again').press('Enter');
    await expect(status(page)).toContainText('a win will count as assisted');
    await playByTyping(page, STEPS);
    await expect(result(page)).toContainText(/Daily won.*Assisted/s);
    await page.goto('daily/');
    await expect(day(page, '25 December')).toHaveAccessibleName(/: Won.*played late/);
    await expect(figure(page, 'Best streak')).toHaveText('0');
  });
});

test('tomorrow opens; later and earlier dates are refused, and nothing is stored', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-25T12:00Z');
  for (const [date, words] of [
    ['2026-12-27', 'not out yet'],
    ['2026-11-30', 'The first is that of 1 December 2026'],
  ]) {
    await page.goto(`spider/?suits=4&daily=${date}`);
    await expect(status(page)).toContainText(words);
  }
  await page.goto('golf/?daily=2026-12-25');
  await expect(status(page)).toContainText('only when it is the guest');
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  const tables = [];
  page.on('request', (request) => tables.push(...(request.url().match(/spider(-\d|cells)(?=\.)/) ?? [])));
  await open(page, 'spider/?suits=4&daily=2026-12-26');
  await expectDeal(page, dailyOf('spider-4', '2026-12-26').deal);
  expect(tables.filter((name) => name.startsWith('spider'))).toEqual(['spider-4']);
  expect(await stored(page)).toEqual([]);
});

test('a table that cannot be fetched gets a message @thorough', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-25T12:00Z');
  await page.route('**/_astro/spidercells.*.js', (route) => route.abort());
  await page.goto('./?daily=2026-12-25');
  await expect(status(page)).toContainText('Check your connection');
});

test('Share uses the share sheet, else the clipboard, else shows the text @thorough', async ({
  page,
  context,
  site,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.setFixedTime('2026-12-25T12:00Z');
  await seed(page, backupText([wonOnTheDay('2026-12-25')]));
  await page.goto('daily/');
  const { par } = CHRISTMAS.origin;
  const text = `SpiderCells · Daily deal · 25 December 2026
Perfect, ${par} moves against par ${par}
Streak: 1 day
${site.url}?daily=2026-12-25`;
  const share = () => button(page, 'Share SpiderCells').click();

  await page.evaluate(() => void (navigator.share = async (data) => (window.shared = data)));
  await share();
  expect(await page.evaluate(() => window.shared)).toEqual({ text });
  await page.evaluate(() => (navigator.share = undefined));
  await share();
  await expect(status(page)).toContainText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await share();
  await expect(page.getByRole('textbox')).toHaveValue(text);
  expect(await page.getByRole('textbox').evaluate((box) => box.selectionEnd - box.selectionStart)).toBe(
    text.length,
  );
});

test('a win in any game keeps the streak, and late wins count toward the month’s trophy @thorough', async ({
  page,
}) => {
  await page.clock.setFixedTime('2026-12-25T12:00Z');
  const won = (date, startedOn = date) => recordOf({ ...dailyOf('freecell', date), startedOn });
  const late = ['01', '02', '03', '04', '05'].map((day) => won(`2026-12-${day}`, '2026-12-20'));
  await seed(page, backupText([...late, won('2026-12-23'), wonOnTheDay('2026-12-24')]));
  await page.goto('daily/');
  await expect(figure(page, 'Current streak')).toHaveText('2');
  await expect(day(page, '23 December')).toHaveAccessibleName(/won in another game$/);
  await expect(page.getByRole('region', { name: 'Trophies' })).toContainText(
    /Bronze trophy\s*7 of 31 days won/,
  );
});
