import { expect, test, vi } from 'vitest';
import { HOME_GAME as game } from '../../../src/games/catalogue';
import { DealQueue } from '../../../src/hints/deal-queue';
import { keepQueueFilled } from '../../../src/hints/deal-search';
import { DealStore } from '../../../src/storage/deal-store';
import { poolsOf, poolOf, gameOf } from '../../support/games';
import { coachAsker, solverFor } from '../../support/playing';
import { openTab, settingsIn } from '../../support/storage';

const until = (check) => vi.waitFor(check, { timeout: 30_000 });

test('New game gets a deal from the pool at once, and then ones that are proved, of the chosen grade', async () => {
  const { database } = openTab();
  const [settings, facts] = [await settingsIn(database), new DealStore(database)];
  await settings.set('grades', { spidercells: 3 });
  // Deal 421 cannot be won, 2 is of another grade, and 48 and 576 need all four cells.
  const offers = [5, 421, 2, 48, 576, 78];
  const randomDeal = () => offers.shift();
  const queue = new DealQueue(game, poolsOf(game), settings, randomDeal);
  expect(queue.take()).toBe(poolOf(gameOf('spidercells'), 3)[5]);
  keepQueueFilled(queue, { adviser: { game, ask: solverFor(game) }, facts, randomDeal });
  await until(async () => expect(await facts.get('spidercells', 48)).toMatchObject({ optimal: true }));
  expect(queue.take()).toBe(48);
  await until(() => expect(queue.ahead.value).toBeDefined());
  await settings.set('grades', { spidercells: 1 });
  expect(queue.ahead.value).toBe(2);
  await settings.set('anyDeal', true);
  offers.unshift(421);
  expect(queue.take()).toBe(421);
});

test('each game keeps its own level, and the coach grades the deals that hide cards', async () => {
  const { database } = openTab();
  const [settings, facts, klondike] = [
    await settingsIn(database),
    new DealStore(database),
    gameOf('klondike-1'),
  ];
  // An earlier release left an ungraded deal here.
  await settings.set('dealsAhead', { 'klondike-1 0': 999 });
  const offers = [0, poolOf(klondike, 2)[0], poolOf(klondike, 0)[0]];
  const queue = new DealQueue(klondike, poolsOf(klondike), settings, () => offers.shift());
  queue.choose(0);
  expect([queue.ahead.value, new DealQueue(game, poolsOf(game), settings, () => 0).grade]).toEqual([
    undefined,
    1,
  ]);
  keepQueueFilled(queue, {
    adviser: { game: klondike, ask: solverFor(klondike), askCoach: coachAsker(klondike) },
    facts,
    randomDeal: () => offers.shift(),
  });
  await until(() => expect(queue.ahead.value).toBe(poolOf(klondike, 0)[0]));
});
