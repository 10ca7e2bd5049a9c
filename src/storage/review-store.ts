import * as v from 'valibot';
import type { DealId } from '../core/deal';
import { Analysis, type Note } from '../core/analysis';
import { wholeNumber } from '../play/record';
import type { Database } from './database';
import { parsed } from './parsed';

const MOST_REVIEWS = 100;

/** Raise this when the solver is corrected, so that what it said before is not believed. */
const SOLVER_VERSION = 1;

const noteSchema = v.object({
  at: wholeNumber,
  verdict: v.picklist(['winnable', 'unwinnable', 'unknown']),
  line: v.array(v.string()),
  optimal: v.boolean(),
  done: v.boolean(),
});

const reviewSchema = v.object({
  line: v.string(),
  solver: v.literal(SOLVER_VERSION),
  notes: v.array(noteSchema),
});

interface Reviewed {
  readonly game: { readonly id: string };
  readonly deal: DealId;
  readonly moves: readonly string[];
}

const keyOf = ({ game, deal, moves }: Reviewed): string => [game.id, deal, ...moves].join(' ');

/** The solver's notes on the games that were reviewed last. It can make any of them again. */
export class ReviewStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async get(reviewed: Reviewed): Promise<Note[]> {
    const value = await this.#database.read((connection) => connection.get('reviews', keyOf(reviewed)));
    return parsed(reviewSchema, value)?.notes ?? [];
  }

  /** Every stored review of a game on one deal. */
  async ofDeal(game: Reviewed['game'], deal: DealId): Promise<Analysis[]> {
    const start = keyOf({ game, deal, moves: [] });
    // A space comes just before "!", so this takes in every list of moves and no other deal.
    const range = IDBKeyRange.bound(start, `${start}!`);
    const values = await this.#database.read((connection) => connection.getAll('reviews', range));
    return (values ?? [])
      .flatMap((value) => parsed(reviewSchema, value) ?? [])
      .map(({ line, notes }) => new Analysis(line.split(' ').slice(2), notes));
  }

  async put(reviewed: Reviewed, notes: readonly Note[], at: number): Promise<void> {
    await this.#database.write(async (connection) => {
      await connection.put('reviews', { line: keyOf(reviewed), solver: SOLVER_VERSION, notes, at });
      const oldestFirst = await connection.getAllKeysFromIndex('reviews', 'at');
      for (const key of oldestFirst.slice(0, -MOST_REVIEWS)) await connection.delete('reviews', key);
    });
  }
}
