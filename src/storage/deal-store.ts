import * as v from 'valibot';
import type { DealId } from '../core/deal';
import type { DealFacts } from '../core/question';
import { dealId, wholeNumber } from '../play/record';
import { noteChange, type Database } from './database';
import { packedMoves, packFacts } from './move-list';
import { parsed } from './parsed';

export const factsSchema = v.object({
  game: v.string(),
  deal: dealId,
  verdict: v.picklist(['winnable', 'unwinnable', 'unknown']),
  line: packedMoves(' '),
  optimal: v.boolean(),
  grade: v.nullable(wholeNumber),
  settled: v.boolean(),
});

/** What the solver found for each deal, so that a par stays the same and is worked out only once. */
export class DealStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** A damaged entry is passed over in silence, because the solver can make it again. */
  async get(game: string, deal: DealId): Promise<DealFacts | undefined> {
    const value = await this.#database.read((connection) => connection.get('deals', [game, deal]));
    return parsed(factsSchema, value);
  }

  async put(facts: DealFacts): Promise<void> {
    await this.#database.write((connection) => {
      const transaction = connection.transaction(['deals', 'changed'], 'readwrite');
      const put = transaction.objectStore('deals').put(packFacts(facts));
      return Promise.all([put, noteChange(transaction, facts), transaction.done]);
    });
  }
}
