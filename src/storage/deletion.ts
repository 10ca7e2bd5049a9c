import { seriesOf, type GameRecord } from '../play/record';
import { newSitting, revised, revisionsOf } from '../play/revisions';
import { currentSchema, type Current } from './merge/choice';
import { orderChoices } from './merge/choices';
import { follows, readHeld, showLineage } from './merge/games';
import { join, rootId } from './merge/lineage';
import { parsed } from './parsed';
import { inTransaction, noteChange, noteUnsent, type Database } from './database';
import { lineageAfter } from './write';

/** All that it takes to bring a deleted game back. */
export interface Deleted {
  readonly record: GameRecord;
  /** Its series' entry, if it was the current game. */
  readonly current: Current | undefined;
}

/** Its revisions stay, so that no merge brings it back. Resolves to nothing if there is no such game, or on failure. */
export const deleteGame = (database: Database, id: string): Promise<Deleted | undefined> =>
  inTransaction(database, async (transaction) => {
    const held = await readHeld(transaction, rootId(id));
    const record = held.records.find((one) => one.id === id);
    if (!record) return undefined;
    // Other devices must learn that it was the current game, which cannot be told once it has gone.
    await orderChoices(transaction, Date.now());
    const chosen = transaction.objectStore('current');
    const entry = parsed(currentSchema, await chosen.get(seriesOf(record)));
    const current = entry?.id === id ? entry : undefined;
    const deletion = { versions: [], deleted: [revisionsOf(record)] };
    await Promise.all([
      showLineage(transaction, held, join(rootId(id), [held.lineage, deletion])),
      current && chosen.delete(seriesOf(record)),
      noteChange(transaction, record),
      noteUnsent(transaction, 'games', id),
    ]);
    return { record, current };
  });

/** Bringing a game back counts as a move, which no deletion has seen. */
export const revived = (record: GameRecord, randomId: string): GameRecord => ({
  ...record,
  revisions: revised(revisionsOf(record), newSitting(randomId, record), true),
});

/** What has been played elsewhere since stays too. Resolves to whether the game is there again. */
export async function restoreGame(database: Database, deleted: Deleted, randomId: string): Promise<boolean> {
  const isRestored = await inTransaction(database, async (transaction) => {
    const record = revived(deleted.record, randomId);
    const held = await readHeld(transaction, rootId(record.id));
    const { shown } = await showLineage(transaction, held, lineageAfter(held, record), [record]);
    const holder = shown.find((one) => follows(one, record));
    const [chosen, shelf] = [transaction.objectStore('current'), seriesOf(record)];
    if (holder && deleted.current && !(await chosen.getKey(shelf)))
      await chosen.put({ ...deleted.current, id: holder.id, shelf });
    await Promise.all([noteChange(transaction, record), noteUnsent(transaction, 'games', record.id)]);
    return holder !== undefined;
  });
  return isRestored === true;
}
