import { expect, test, vi } from 'vitest';
import { SPIDERCELLS_GAME as game } from '../../../src/games/catalogue';
import { poolOf } from '../../../src/games/pools';
import { DealQueue } from '../../../src/hints/deal-queue';
import { keepQueueFilled } from '../../../src/hints/deal-search';
import { DealStore } from '../../../src/storage/deal-store';
import { solverFor } from '../../support/playing';
import { openTab, settingsIn } from '../../support/storage';

const until = (check) => vi.waitFor(check, { timeout: 30_000 });

test('New game gets a deal from the pool at once, and then ones that are proved, of the chosen grade', async () => {
  const { database } = openTab();
  const [settings, facts] = [await settingsIn(database), new DealStore(database)];
  await settings.set('grade', 3);
  // Deal 421 cannot be won, 2 is of another grade, and 48 and 576 need all four cells.
  const offers = [5, 421, 2, 48, 576, 78];
  const randomDeal = () => offers.shift();
  const queue = new DealQueue(game, settings, randomDeal);
  expect(queue.take()).toBe(poolOf('spidercells', 3)[5]);
  keepQueueFilled(queue, { ask: solverFor(game), facts, randomDeal });
  await until(async () => expect(await facts.get('spidercells', 48)).toMatchObject({ optimal: true }));
  expect(queue.take()).toBe(48);
  await until(() => expect(queue.ahead.value).toBeDefined());
  await settings.set('grade', 1);
  expect(queue.ahead.value).toBe(2);
  await settings.set('anyDeal', true);
  offers.unshift(421);
  expect(queue.take()).toBe(421);
});
