import * as v from 'valibot';
import { dealNumber, wholeNumber } from '../play/record';
import type { Database } from './database';
import { moveList, packFacts } from './move-list';
import { parsed } from './parsed';

export const factsSchema = v.object({
  game: v.string(),
  deal: dealNumber,
  verdict: v.picklist(['winnable', 'unwinnable', 'unknown']),
  /** The solver's shortest win, a move each. Its length is the par. */
  line: moveList(' '),
  optimal: v.boolean(),
  grade: v.nullable(wholeNumber),
  /** Whether the solver has finished with the deal. */
  settled: v.boolean(),
});

export type DealFacts = v.InferOutput<typeof factsSchema>;

/** What the solver found for each deal, so that a par stays the same and is worked out only once. */
export class DealStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** A damaged entry is passed over in silence, because the solver can make it again. */
  async get(game: string, deal: number): Promise<DealFacts | undefined> {
    const value = await this.#database.read((connection) => connection.get('deals', [game, deal]));
    return parsed(factsSchema, value);
  }

  async put(facts: DealFacts): Promise<void> {
    await this.#database.write((connection) => connection.put('deals', packFacts(facts)));
  }
}
