import { winOf } from '../support/games';
import { backupText, dailyOf, factsOf, recordOf } from '../support/records';
import { checkWithAxe } from './support/access';
import { dataReport, downloaded, figure, importFile, openStats, seed } from './support/data';
import { expect, test } from './support/site';
import {
  button,
  expectDeal,
  expectMoves,
  open,
  openAndPlay,
  stored,
  table,
  winFromStored,
} from './support/table';

test.use({ timezoneId: 'Europe/London', solver: false });
test.beforeEach(({ page }) => page.clock.setFixedTime('2026-12-25T12:00Z'));

const on = (day) => Date.parse(`2026-12-${day}T10:00Z`);
const WIN = winOf('spidercells', 1);

const BACKUP = backupText(
  [
    recordOf({ at: on('01'), elapsedMs: 100_000 }),
    recordOf({ at: on('02'), elapsedMs: 200_000, assisted: true, hints: 1 }),
    recordOf({ at: on('22'), deal: 2, steps: ['5a'], status: 'given-up' }),
    recordOf({ at: on('23'), game: 'spider-2', elapsedMs: 900_000, undos: 3 }),
    recordOf({ at: on('24'), deal: 3, steps: ['1a', '2b'], status: 'playing' }),
  ],
  [factsOf('spidercells', 1, WIN), factsOf('spider-2', 1, winOf('spider-2', 1))],
);

const rows = (page) => page.getByRole('list', { name: 'History' }).getByRole('listitem');
const earned = (page) => page.getByRole('list', { name: 'Achievements' }).getByRole('listitem');

async function expectFigures(page, figures) {
  for (const [name, value] of Object.entries(figures))
    await expect(figure(page, name)).toHaveText(`${value}`);
}

test('the empty page invites a first game, which then appears', async ({ page }) => {
  await openStats(page);
  await page.getByRole('link', { name: 'Play a game' }).click();
  await expectMoves(page, 0);
  await openStats(page);
  await expect(page.getByRole('heading', { name: 'No games yet' })).toBeVisible();
  await openAndPlay(page, 'spidercells', 1, WIN);
  await expect(page.getByRole('dialog')).toHaveAccessibleDescription(/New achievement.*Also earned/);
  await winFromStored(page, 'spidercells', 2, winOf('spidercells', 2));
  await expect(page.locator('.praise')).toContainText('fewest moves');
  await expect(page.locator('#moment')).toBeEmpty();
  // A later game that is only begun does not hide the wins.
  await open(page, 'spider/?deal=1');
  await page.keyboard.press('d');
  await openStats(page);
  await expectFigures(page, { Played: 3, Won: 2 });
  await expect(earned(page)).toContainText(['No looking back', 'Off the mark']);
});

test('figures, pictures and history follow the game and the period', async ({ page }) => {
  await seed(page, BACKUP);
  await expectFigures(page, { Played: 5, Won: 3 });
  await expect(rows(page)).toHaveCount(5);
  await expect(rows(page).filter({ hasText: /\bpar\b/ })).toHaveText([/SpiderCells/, /SpiderCells/]);
  await expect(page.locator('#history')).not.toContainText('assisted');
  await button(page, 'SpiderCells').click();
  await page.getByText('More figures').click();
  await expectFigures(page, {
    Played: 4,
    Won: 2,
    'Win rate': '67%',
    'Current streak': 0,
    'Best streak': 2,
    'Time played': '7 min',
    'Best time': '1:40',
    'Typical time': '2:30',
    'Average moves over par': 0,
    'Wins without hints or undo': 1,
  });
  await expect(rows(page)).toHaveCount(4);
  await expect(page.locator('#timeline canvas, #distribution canvas')).toHaveCount(2);
  await expect(page.getByRole('table', { name: 'par through time' }).getByRole('row')).toHaveCount(3);
  await expect(page.getByRole('table', { name: 'A year' }).getByRole('row').last()).toHaveText(
    'December 2026442',
  );
  await button(page, 'Show everything').click();
  await button(page, 'Spider, 2 suits').click();
  await expect(page.getByRole('table', { name: 'Moves through time' }).getByRole('row')).toHaveCount(2);
  await expect(page.getByText(/over par/).filter({ visible: true })).toHaveCount(0);
  await page.getByText('Filters').click();
  await expectFigures(page, { Played: 1, 'Best points': 1300 - winOf('spider-2', 1).length });
  await expect(page.locator('#choice-game option')).toHaveText([
    'All games',
    'Spider, 2 suits',
    'SpiderCells',
  ]);
  await page.getByLabel('Game', { exact: true }).selectOption('All games');
  await page.getByLabel('Period').selectOption('Last 7 days');
  await expectFigures(page, { Played: 3, 'Win rate': '50%' });
  await page.getByLabel('Game', { exact: true }).selectOption('SpiderCells');
  await page.reload();
  await expect(page.getByRole('heading', { name: 'SpiderCells · Last 7 days' })).toBeVisible();
  await expectFigures(page, { Played: 2, 'Win rate': '0%', 'Fewest moves': '–' });
  await expect(rows(page)).toContainText(['Deal 3', 'Deal 2']);
  await page.getByLabel('Outcome').selectOption('Given up');
  await expect(rows(page)).toContainText(['Deal 2']);
  await openStats(page, '?days=<b>');
  await expect(page.locator('#notices')).toContainText('"<b>" is not a choice for days');
});

test('levels and accuracy fill in, and a deleted game comes back with Undo', async ({ page }) => {
  await seed(page, backupText([recordOf({ at: on('01'), deal: 2, steps: winOf('spidercells', 2) })]));
  await button(page, 'SpiderCells').click();
  await expect(page.getByRole('table', { name: 'Accuracy' }).getByRole('row').last()).toContainText('100%', {
    timeout: 60_000,
  });
  await expect(page.getByRole('rowheader')).toHaveText('Medium');
  await button(page, 'Delete: SpiderCells, Deal 2').click();
  await expect(page.getByRole('heading', { name: 'No games yet' })).toBeVisible();
  await button(page, 'Undo').press('Enter');
  await expect(rows(page)).toContainText(['Deal 2']);
});

test('a win from before turns out to have beaten the coach', async ({ page }) => {
  await seed(page, backupText([recordOf({ at: on('01'), game: 'pyramid', deal: 3 })]));
  await expect(earned(page).filter({ hasText: 'Beat the coach' })).toBeVisible();
});

test('the row for an unknown level lists only its games @thorough', async ({ page }) => {
  // The solver would find the level.
  await page.route('**/worker-*.js', () => undefined);
  const games = [1, 2].map((deal) => recordOf({ at: on('01'), deal }));
  await seed(page, backupText(games, [factsOf('spidercells', 1, WIN, { grade: 0 })]));
  await button(page, 'SpiderCells').click();
  await page.getByRole('rowheader', { name: 'Level unknown' }).getByRole('button').click();
  await expect(rows(page)).toHaveText([/Deal 2/]);
});

test('a race that is on at another device can be neither played nor deleted here @thorough', async ({
  page,
}) => {
  const origin = { kind: 'race', players: 2, until: on('26') };
  await seed(page, backupText([recordOf({ at: on('25'), origin, steps: ['1a'], status: 'playing' })]));
  await expect(rows(page).getByRole('button')).toBeHidden();
  await page.getByRole('link', { name: /^Resume/ }).click();
  await expect(page.getByText('racing this game on another device')).toBeVisible();
});

test('the bin says what goes with a daily, a backup offers it back, and Undo ends with an erasure @thorough', async ({
  page,
}) => {
  const backup = backupText([recordOf({ at: on('01'), ...dailyOf('spidercells', '2026-12-01') })]);
  const bin = page.getByRole('button', { name: /^Delete: / });
  const sheet = page.getByRole('dialog');
  await seed(page, backup);
  await bin.click();
  await expect(sheet).toContainText(/medal for .*best streak 0 days/);
  await button(sheet, 'Keep it').press('Enter');
  await bin.press('Enter');
  await button(sheet, 'Delete').press('Enter');
  await expect(page.getByRole('heading', { name: 'No games yet' })).toBeVisible();
  await importFile(page, backup);
  await expect(dataReport(page)).toContainText('Left out 1 game');
  await button(page, 'Bring back what I deleted').click();
  await expect(rows(page)).toHaveCount(1);
  await button(page, 'Erase everything').press('Enter');
  await button(sheet, 'Erase').press('Enter');
  await expect(dataReport(page)).toContainText('Everything is erased');
  await expect(button(page, 'Undo')).toBeHidden();
});

test('a row resumes its game, or plays a won deal again @thorough', async ({ page }) => {
  await seed(page, BACKUP);
  await page.getByRole('link', { name: 'Resume: SpiderCells, Deal 2' }).click();
  await expectDeal(page, 2);
  await expectMoves(page, 1);
  await openStats(page);
  await expect(rows(page).filter({ hasText: 'SpiderCells · Deal 2' })).toContainText('Given up');
  await page.getByRole('link', { name: 'Play again: Spider, 2 suits, Deal 1' }).click();
  await expect(table(page)).toHaveAttribute('data-game', 'spider-2');
  await page.keyboard.press('d');
  await page.reload();
  await expectMoves(page, 1);
  await openStats(page, '?game=all');
  await expect(figure(page, 'Fewest moves')).toBeHidden();
  await expectFigures(page, { Played: 6, Won: 3 });
});

test('the history is paged, newest first, and Back returns to the same page @thorough', async ({ page }) => {
  const games = Array.from({ length: 25 }, (_, index) =>
    recordOf({ at: on('01') + index, deal: index + 1, steps: ['1a'], status: 'given-up' }),
  );
  await seed(page, backupText(games));
  await expect(rows(page)).toHaveCount(20);
  await button(page, 'Older').click();
  await expect(rows(page)).toContainText(['Deal 5', 'Deal 4', 'Deal 3', 'Deal 2', 'Deal 1']);
  await expect(page.getByText('21–25 of 25')).toBeVisible();
  await page.getByRole('link', { name: 'Resume: SpiderCells, Deal 5' }).click();
  await expectDeal(page, 5);
  await page.goBack();
  await expect(page.getByText('21–25 of 25')).toBeVisible();
});

test('export, erase and import restore everything, and a bad file changes nothing', async ({
  page,
  context,
}) => {
  await seed(page, BACKUP);
  const other = await context.newPage();
  await open(other, './?deal=3');
  await other.keyboard.type('3c');
  await expect(rows(page).filter({ hasText: 'Deal 3' })).toContainText('3 moves');
  const [backup, csv] = [
    await downloaded(page, 'Export backup'),
    await downloaded(page, 'Export history as CSV'),
  ];
  expect(csv.trim().split('\r\n')).toHaveLength(6);

  await button(page, 'Erase everything').click();
  await button(page, 'Keep my games').click();
  expect(await stored(page)).toHaveLength(5);
  await button(page, 'Erase everything').click();
  await button(page, 'Erase').click();
  await expect(page.getByRole('heading', { name: 'No games yet' })).toBeVisible();
  await expectMoves(other, 0);
  await other.close();

  await importFile(page, backup.slice(0, -30));
  await expect(dataReport(page)).toContainText(/cut short.*Nothing was changed/);
  expect(await stored(page)).toEqual([]);
  await importFile(page, backup);
  await expect(dataReport(page)).toContainText('Added 5 games.');
  await importFile(page, Buffer.from(`\uFEFF${backup}`, 'utf16le'));
  await expect(dataReport(page)).toHaveText('No new games. 5 games were already here.');
  expect(await stored(page)).toHaveLength(5);
  await open(page, './');
  await expectDeal(page, 3);
  await expectMoves(page, 3);
});

test('on a small phone the statistics and the calendar fit, and axe finds nothing @axe @thorough', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const check = async () => {
    await expect(page.getByRole('main')).not.toHaveAttribute('aria-busy');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await checkWithAxe(page);
  };
  await openStats(page);
  await check();
  await seed(page, BACKUP);
  await check();
  await page.goto('daily/');
  await check();
});

test('the chart library is loaded by the statistics page alone @thorough', async ({ page }) => {
  const scripts = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  const loadedCharts = async () => {
    const texts = await Promise.all(
      scripts.splice(0).map(async (url) => (await page.request.get(url)).text()),
    );
    return texts.some((text) => text.includes('uplot'));
  };
  await open(page, './');
  await page.goto('daily/');
  expect(await loadedCharts()).toBe(false);
  await openStats(page);
  expect(await loadedCharts()).toBe(true);
});

test('the page opens where the browser’s language is no real one @thorough', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(Navigator.prototype, 'language', { value: 'C' }));
  await openStats(page);
});
