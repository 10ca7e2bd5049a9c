import { readFileSync } from 'node:fs';
import { formatChallenge } from '../../src/race/challenge';
import { gameOf } from '../support/games';
import { packed, winTaking } from '../support/racing';
import { backupText, recordOf } from '../support/records';
import { downloaded, openStats, seed } from './support/data';
import { heading, nameField, standings } from './support/race';
import { DIST, expect, serve, test, untilStored } from './support/site';
import { button, expectDeal, expectMoves, open, playByTyping, status, stepsOf, table } from './support/table';

test.use({ solver: false });

const claimBy = (name, extra) => ({
  tag: name,
  name,
  line: packed('spidercells', 1, winTaking(extra)),
  assisted: false,
});
const fragmentOf = (...wins) => formatChallenge({ game: gameOf('spidercells'), deal: 1, wins }, wins[0]);

async function linkFrom(page, name, buttonName = 'Challenge a friend') {
  await button(page, buttonName).click();
  await nameField(page.getByRole('dialog', { name: 'Challenge a friend' })).fill(name);
  return page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
}

test('a challenge goes to a friend and back with the server stopped', async ({ newDevice }) => {
  const { url, stop } = await serve(DIST);
  const [ann, bo] = [
    await newDevice({ serviceWorkers: 'allow' }),
    await newDevice({ serviceWorkers: 'allow' }),
  ];
  for (const page of [ann, bo]) {
    await open(page, `${url}?deal=1`);
    await untilStored(page);
  }
  await stop();
  await playByTyping(ann, stepsOf('spidercells', 1, winTaking(2)));
  const link = await linkFrom(ann, 'Ann');

  await bo.goto(`${url}race/`);
  await expect(bo.getByText(/offline.*Challenge links still work/)).toBeVisible();
  await bo.goto(link);
  await expectDeal(bo, 1);
  await expect(standings(bo)).toContainText([/Ann\s*57 moves/, 'You']);
  await expect(standings(bo).getByRole('link')).toHaveCount(0);
  const steps = stepsOf('spidercells', 1, winTaking(0));
  await playByTyping(bo, steps.slice(0, 3));
  await bo.goto(`${url}stats/`);
  await bo.getByRole('link', { name: /^Resume/ }).click();
  await expectMoves(bo, 3);
  await expect(standings(bo)).toHaveCount(2);
  await playByTyping(bo, steps.slice(3));
  await expect(bo.getByRole('dialog')).toContainText('You lead with 55 moves');
  await expect(bo.locator('[data-field="to-beat"]')).toHaveText('57');

  await open(ann, await linkFrom(bo, '李'));
  await expect(standings(ann)).toContainText([/1st\s*李\s*55 moves/, /2nd\s*You\s*57 moves/]);
  expect((await linkFrom(ann, 'Ann', 'Pass it on')).match(/&r=/g)).toHaveLength(2);
  await ann.keyboard.press('Escape');
  await ann.getByRole('link', { name: 'Review the game of 李' }).click();
  await expect(ann.getByRole('dialog')).toContainText('Any later try at its challenge');
  await button(ann, 'Review it').click();
  await expect(ann.getByText('Won in 55 moves.').first()).toBeVisible();
});

test('links for one deal merge, a forged result is left out, and a cut link says so @thorough', async ({
  page,
}) => {
  const first = fragmentOf(claimBy('Ann', 2), {
    ...claimBy('Eve', 0),
    line: packed('spidercells', 1, ['1a']),
  });
  await open(page, `race/#${first}`);
  await expect(status(page)).toContainText('1 result in the link did not replay');
  await page.goto(`race/#${fragmentOf(claimBy('Bo', 2), claimBy('Cy', 1))}`);
  await expect(standings(page)).toContainText([/1st\s*Cy/, /2nd\s*Ann/, /2nd\s*Bo/, 'You']);
  await page.goto(`race/#${first.slice(0, -20)}`);
  await expect(heading(page, 'This link cannot be opened')).toBeVisible();
  await expect(status(page)).toContainText('cut short');
  await openStats(page);
  expect(JSON.parse(await downloaded(page, 'Export backup')).challenges[0].claims).toHaveLength(3);
});

test('a static host with no broker says so, and offers a challenge @thorough', async ({ page }) => {
  await page.route('**/race.json', (route) => route.fulfill({ body: readFileSync(`${DIST}/race.json`) }));
  await seed(page, backupText([recordOf()]));
  await page.goto('race/');
  await expect(page.getByText('This site has no server')).toBeVisible();
  await expect(button(page, 'Create room')).toBeHidden();
  expect(await linkFrom(page, 'Ann', 'Use my last win')).toContain(
    '/race/#challenge=1&game=spidercells&deal=1&r=',
  );
});

test('on a phone on its side, a challenge has a rail and the cards have the rest', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await open(page, `race/#${fragmentOf(claimBy('Ann', 2))}`);
  expect((await table(page).boundingBox()).width).toBeGreaterThan(500);
});
