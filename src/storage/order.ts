import { LAST_MOMENT } from '../play/record';
import type { Transaction } from './schema';

/* A game's `order` says which came later, where a wrong clock would not. The highest that a device knows is kept in `settings`. */

const KEY = 'lastOrder';

async function lastOrder(transaction: Transaction): Promise<number> {
  const stored = await transaction.objectStore('settings').get(KEY);
  return typeof stored === 'number' ? stored : 0;
}

/** For a game that has come from elsewhere. */
export async function noteOrder(transaction: Transaction, given: number): Promise<void> {
  // There must be room above it for every later change.
  const order = Math.min(given, LAST_MOMENT);
  if (order > (await lastOrder(transaction))) await transaction.objectStore('settings').put(order, KEY);
}

/** For a change that is made here, at a time by this device's clock. */
export async function takeOrder(transaction: Transaction, at: number): Promise<number> {
  const order = Math.max(at, (await lastOrder(transaction)) + 1);
  await transaction.objectStore('settings').put(order, KEY);
  return order;
}
