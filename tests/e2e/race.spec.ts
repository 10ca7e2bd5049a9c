import { identityOf, keysOf, seal } from '../../src/relay/envelope';
import { topicOf } from '../../src/relay/topics';
import { clientOf, documentOf, memberOf, packed, winTaking } from '../support/racing';
import { checkWithAxe } from './support/access';
import { figure, openStats } from './support/data';
import {
  connection,
  createRoom,
  giveUp,
  heading,
  joinRoom,
  nameField,
  players,
  standings,
  startRound,
} from './support/race';
import { DIST, expect, serve, test } from './support/site';
import {
  button,
  expectMoves,
  open,
  playByTyping,
  status,
  stepsOf,
  stored,
  table,
  toolbar,
} from './support/table';

// Whoever starts a round has the solver find its deal.
test.use({ dealsAhead: true });

const SHORT = stepsOf('spidercells', 1, winTaking(0));
const LONG = stepsOf('spidercells', 1, winTaking(2));

async function roomBehind(link) {
  const { host, hash } = new URL(link);
  return [{ url: `ws://${host}/mqtt`, protocolVersion: 4 }, await keysOf(hash.replace(/\W/g, ''))];
}

test('three players race to the podium, and the later but shorter line wins @axe', async ({
  page: ann,
  newDevice,
}) => {
  const link = await createRoom(ann, 'Ann');
  const bo = await joinRoom(await newDevice(), 'Bo', link);
  const cy = await newDevice({ solver: false });
  await cy.goto('race/');
  await nameField(cy).fill('<b>Cy</b>');
  await cy.getByLabel('room code').fill(new URL(link).hash.slice(1).toLowerCase().replace('-', ' '));
  await cy.keyboard.press('Enter');
  await expect(players(ann)).toContainText(['Ann', 'Bo', '<b>Cy</b>']);
  await expect(cy).toHaveURL(link);
  await startRound(bo, [ann, bo, cy]);

  await playByTyping(ann, LONG);
  await expect(heading(ann, 'Waiting for 2 players')).toBeVisible();
  await expect(ann.getByText('Par is 55, the fewest')).toBeVisible();
  await cy.keyboard.type('1a');
  await expect(standings(bo)).toContainText([/Ann\s*57 moves\s*Finished/, 'Bo', /Cy.*\s*1 move/]);
  await expect(standings(bo).getByRole('link')).toHaveCount(0);
  const tab = await bo.context().newPage();
  await tab.goto(
    new URL(await ann.getByRole('link', { name: 'Review your game' }).getAttribute('href'), link).href,
  );
  await expect(status(tab)).toContainText('You are racing this deal');
  await tab.close();
  await giveUp(cy);
  await bo.keyboard.type('2az');
  await playByTyping(bo, SHORT);
  for (const page of [ann, bo, cy]) {
    await expect(heading(page, `${page === bo ? 'You win' : 'Bo wins'} with 55 moves`)).toBeVisible();
    await expect(standings(page)).toContainText([/1st\s*Bo/, /2nd\s*Ann/, 'Gave up']);
    await expect(page.getByRole('group', { name: 'Podium' })).toContainText(/Bo\s*1st.*Ann\s*2nd/s);
  }
  await expect.poll(() => stored(bo), { timeout: 60_000 }).toMatchObject([{ origin: { place: 1 } }]);
  await expect(cy.getByRole('link', { name: 'Review the game of Ann' })).toHaveAttribute(
    'href',
    /length=57&/,
  );
  await expect(cy.getByRole('link', { name: 'Review your game' })).toBeVisible();
  await checkWithAxe(ann);
  await button(bo, 'Challenge a friend').click();
  await expect(bo.getByRole('dialog')).toContainText('your 55 moves');

  await expect(cy.getByLabel('Game', { exact: true }).getByRole('option')).not.toContainText(['2 suits']);
  await button(cy, 'More games').click();
  await cy.getByLabel('Game', { exact: true }).selectOption('Spider, 2 suits');
  await cy.getByLabel('Who wins').selectOption('First to finish');
  await expect(ann.getByLabel('Game', { exact: true })).toHaveValue('spider-2');
  await expect(ann.getByLabel('Who wins')).toHaveValue('first');
  await startRound(ann, [ann, bo, cy], 2, 'Rematch');
  await expect(table(bo)).toHaveAttribute('data-game', 'spider-2');
  await expect(bo.getByRole('heading', { level: 1 })).toContainText('First to finish');
  await bo.keyboard.press('d');
  await expectMoves(bo, 1);
  await giveUp(bo);
  await expect(players(bo).nth(1)).toContainText('1 win');
  await openStats(bo, '?game=spidercells');
  await expect(figure(bo, 'Races won')).toHaveText('1');
  await expect(bo.getByRole('list', { name: 'History' })).toContainText(/Race, 1st of 3\s*Won · 55 moves/);
});

test('a reload, the creator leaving and a broker restart lose nothing, and the rest can end the round @thorough', async ({
  page: ann,
  newDevice,
}) => {
  let site = await serve(DIST);
  const link = await createRoom(ann, 'Ann', site.url);
  const [bo, cy] = [
    await joinRoom(await newDevice({ solver: false }), 'Bo', link),
    await joinRoom(await newDevice(), 'Cy', link),
  ];
  await cy.clock.install();
  await cy.reload();
  await expect(players(ann)).toHaveCount(3);
  await startRound(ann, [ann, bo, cy]);
  await ann.keyboard.type('1a');
  await expect(standings(cy).filter({ hasText: 'Ann' })).toContainText('1 move');
  await ann.close();
  await playByTyping(bo, SHORT.slice(0, 5));
  await bo.reload();
  await expectMoves(bo, 5);
  await expect(standings(bo)).toHaveCount(3);
  await expect(standings(bo).filter({ hasText: 'Ann' })).toContainText('Away');

  await site.stop();
  await expect(connection(bo)).toContainText('Offline');
  await playByTyping(bo, SHORT.slice(5));
  await giveUp(cy);
  site = await serve(DIST, new URL(link).port);
  await expect(connection(bo)).toHaveText('Connected');
  await expect(standings(cy)).toContainText([/Bo\s*55 moves/, /Ann\s*1 move\s*Away/, 'Gave up']);

  // The new broker has never heard from Ann, whose document holds the start.
  const di = await joinRoom(await newDevice({ solver: false }), 'Di', link);
  await expect(heading(di, 'You are watching')).toBeVisible();
  await expect(standings(di)).toContainText(['Bo', 'Ann', 'Cy']);
  await expect(button(cy, 'Rematch')).toBeDisabled();
  await cy.clock.fastForward('01:00');
  await button(cy, 'End the round').click();
  await button(cy, 'Go on').click();
  await expect(heading(di, 'Bo wins with 55 moves')).toBeVisible();
  await startRound(cy, [cy, di], 2, 'Rematch');
  await giveUp(di);
  await di.getByText('Round 1 · SpiderCells').click();
  await expect(di.getByRole('list', { name: 'Round 1' })).toContainText(/Bo\s*55 moves/);
  await site.stop();
});

test('the lobby’s terms hold, help is off in every tab, and the time limit ends the round @axe @thorough', async ({
  page,
  context,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.clock.install();
  const link = await createRoom(page, 'Ann');
  const [broker, keys] = await roomBehind(link);
  const bots = ['Eve', 'Zed'].map((name) => [name, memberOf(broker, keys)]);
  for (const [name, bot] of bots) {
    await expect.poll(() => bot.documents.length).toBeGreaterThan(0);
    bot.join(name);
  }
  await expect(players(page)).toHaveCount(3);
  await page.getByLabel('Allow undo').uncheck();
  await page.getByLabel('Time limit').selectOption('5 min');
  await startRound(page, [page]);
  await page.keyboard.type('1az');
  await expect(status(page)).toContainText('Undo is off');
  await expect(toolbar(page, 'Undo')).toBeHidden();
  await page.keyboard.press('h');
  await expect(status(page)).toContainText('Hints are off');
  await expectMoves(page, 1);

  const [[, eve]] = bots;
  const by = eve.documents.find(({ name }) => name === 'Ann').id;
  eve.report({ round: 1, by, moves: 1, percent: 100, end: 'won', line: packed('spidercells', 1, ['1a']) });
  await expect(standings(page).filter({ hasText: 'Eve' })).toContainText('Invalid');
  const strip = await page.getByRole('list', { name: 'Standings' }).boundingBox();
  expect(strip.y + strip.height).toBeLessThanOrEqual((await table(page).boundingBox()).y);
  await checkWithAxe(page);

  const other = await context.newPage();
  await open(other, './?deal=1');
  await expect(button(other, 'Back to the race')).toBeVisible();
  await toolbar(other, 'Hint').click();
  await expect(status(other)).toContainText('You are racing this deal');
  await expect(other.getByRole('banner').locator('[data-field="par"]')).toHaveText('–');

  await page.clock.fastForward('05:00');
  await expect(heading(page, 'Nobody finished')).toBeVisible();
  await expect(standings(page)).toContainText(['Did not finish', 'Invalid', 'Did not start']);
  await expect(other.getByRole('banner').locator('[data-field="par"]')).toHaveText('55');
  for (const [, bot] of bots) bot.close();
});

test('a thirteenth player watches until a seat is free, and a newer tab takes the seat over @thorough', async ({
  page,
  context,
  site,
}) => {
  const link = `${site.url}race/#TH1RT-EEN13`;
  const [broker, keys] = await roomBehind(link);
  const bots = Array.from({ length: 12 }, () => memberOf(broker, keys));
  bots.forEach((bot, index) => bot.join(`Bot ${index}`));
  await expect.poll(() => bots[0].documents.length).toBe(12);
  await joinRoom(page, 'Ann', link);
  await expect(players(page).last()).toContainText(/Ann.*Watching/s);
  await expect(button(page, 'Start')).toBeDisabled();
  bots[0].leave();
  await expect(button(page, 'Start')).toBeEnabled();

  const newer = await context.newPage();
  await newer.goto(link);
  await expect(heading(page, 'This room is open in another tab')).toBeVisible();
  await expect(players(newer)).toHaveCount(12);
  const [stranger, future] = [await clientOf(broker, keys.room), identityOf()];
  await stranger.publishAsync(
    topicOf(keys.room, 'p', future.id),
    seal(keys, future, documentOf({ version: 3 })),
  );
  await expect(status(newer)).toContainText('Update the app');
  await button(newer, 'Leave room').click();
  await expect.poll(() => bots[1].documents.filter(({ left }) => left).length).toBe(2);
  await expect(button(newer, 'Create room')).toBeVisible();
  for (const bot of bots) bot.close();
  stranger.end();
});

test('a wrong name or code says so, and only a room loads the MQTT client @thorough', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('race/#nonsense');
  await expect(status(page)).toContainText('"nonsense" is not a room code');
  await checkWithAxe(page);
  const join = async (name, code, problem) => {
    await nameField(page).fill(name);
    await page.getByLabel('room code').fill(code);
    await button(page, 'Join').click();
    await expect(page.getByRole('alert')).toContainText(problem);
  };
  await join('', '', 'Type your name');
  await join('x'.repeat(25), '', '24 characters');
  await join('Ann', 'ABC', '"ABC" is not a room code');
  expect(fetched.filter((url) => /\/(rooms|mqtt)\./.test(url))).toEqual([]);
  await join('Ann', 'ABCDE-FGHJK', 'There is no room with the code ABCDE-FGHJK');
  expect(fetched.filter((url) => url.includes('/rooms.'))).toHaveLength(1);
});
