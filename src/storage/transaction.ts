import type { Database } from './database';
import type { Transaction } from './schema';

/** Every store in one transaction, of which nothing stays if the work fails. It then resolves to nothing. */
export const inTransaction = <T>(
  database: Database,
  work: (transaction: Transaction) => Promise<T>,
): Promise<T | undefined> =>
  database.write(async (connection) => {
    const transaction = connection.transaction([...connection.objectStoreNames], 'readwrite');
    const whole = work(transaction).catch((error: unknown) => {
      // A failed request aborts the transaction by itself, but an exception would let half of it through.
      if (!transaction.error) transaction.abort();
      throw error;
    });
    const [result] = await Promise.all([whole, transaction.done]);
    return result;
  });
