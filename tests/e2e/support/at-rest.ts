import type { Page } from '@playwright/test';
import { expect } from './site';

type Watched = typeof window & { unfinished: Set<object> };

/** Runs in the page, before its own scripts, and keeps the transactions and the departure that are under way. */
export function watchWork(): void {
  const unfinished = ((window as Watched).unfinished = new Set());
  const { transaction: begin } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    const transaction = begin.apply(this, given);
    unfinished.add(transaction);
    for (const end of ['complete', 'abort'])
      transaction.addEventListener(end, () => unfinished.delete(transaction));
    return transaction;
  };
  addEventListener('beforeunload', () => unfinished.add(location));
  addEventListener('pageshow', () => unfinished.delete(location));
}

/** Until the page is neither using storage nor leaving. A chain of reads has no gap, as each begins in the task that ends the last. */
export const untilAtRest = (page: Page): Promise<void> =>
  expect(async () => expect(await page.evaluate(() => (window as Watched).unfinished.size)).toBe(0)).toPass({
    intervals: [10, 50],
    timeout: 15_000,
  });
