/*
 * WebKit freezes a page that it keeps for the Back button, with its transactions unfinished, and those lock every
 * later page out of their stores. So such a page aborts what it has begun, and begins nothing until it is back.
 */

const unfinished = new Set<IDBTransaction>();
let absence: Promise<unknown> | undefined;

// A worker has no page.
if (typeof window !== 'undefined') {
  addEventListener('pagehide', ({ persisted }) => {
    if (!persisted) return;
    absence = new Promise((resolve) => {
      addEventListener('pageshow', resolve, { once: true });
    });
    for (const transaction of unfinished) {
      try {
        transaction.abort();
      } catch {
        // It is already committing, which needs no more of this page.
      }
    }
  });
}

export const untilPageIsLive = (): Promise<unknown> | undefined => absence;

export function watchTransactions(database: IDBDatabase, onComplete: (done: IDBTransaction) => void): void {
  const begin = database.transaction.bind(database);
  database.transaction = (...request): IDBTransaction => {
    const transaction = begin(...request);
    unfinished.add(transaction);
    transaction.onabort = (): boolean => unfinished.delete(transaction);
    transaction.oncomplete = (): void => {
      unfinished.delete(transaction);
      onComplete(transaction);
    };
    return transaction;
  };
}
