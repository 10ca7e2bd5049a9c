import * as v from 'valibot';
import type { DealId } from '../core/deal';
import { dealId } from '../play/record';
import { noteUnsent, type Database } from './database';
import { parsed } from './parsed';

/** A link holds twelve. Imported backups may add more, which are cut down when the deal is next opened. */
export const MOST_CLAIMS = 48;

const claimSchema = v.object({
  tag: v.pipe(v.string(), v.regex(/^\w{1,16}$/)),
  name: v.string(),
  line: v.string(),
  assisted: v.boolean(),
});

export const challengeSchema = v.object({
  game: v.string(),
  deal: dealId,
  claims: v.pipe(v.array(claimSchema), v.maxLength(MOST_CLAIMS)),
});

export type StoredChallenge = v.InferOutput<typeof challengeSchema>;

/** The results that challenge links have brought for each deal, so that links for the same one merge. */
export class ChallengeStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async get(game: string, deal: DealId): Promise<StoredChallenge['claims']> {
    const value = await this.#database.read((connection) => connection.get('challenges', [game, deal]));
    return parsed(challengeSchema, value)?.claims ?? [];
  }

  async put(challenge: StoredChallenge): Promise<void> {
    // As a read, so that a database which does not answer cannot hold up the table.
    await this.#database.read((connection) => {
      const transaction = connection.transaction(['challenges', 'unsent'], 'readwrite');
      return Promise.all([
        transaction.objectStore('challenges').put(v.parse(challengeSchema, challenge)),
        noteUnsent(transaction, 'challenges', [challenge.game, challenge.deal]),
        transaction.done,
      ]);
    });
  }
}
