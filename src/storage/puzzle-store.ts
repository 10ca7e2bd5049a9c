import { mistakeSchema, trySchema, type Mistake, type Try } from '../play/puzzle';
import { noteUnsent, type Database } from './database';
import type { Transaction } from './schema';
import { Journal } from './journal';
import { allParsed, isKnownGame, parsed } from './parsed';

const unsavedTries = new Journal('try', trySchema);

/** A try that has ended stays as it ended, and help that was taken stays taken. */
async function putTry(transaction: Transaction, attempt: Try): Promise<void> {
  const tries = transaction.objectStore('tries');
  const stored = parsed(trySchema, await tries.get(attempt.id));
  if (!stored || stored.outcome === 'open')
    await tries.put({ ...attempt, helped: attempt.helped || stored?.helped === true });
  await noteUnsent(transaction, 'tries', attempt.id);
}

/** A mistake that is found again keeps its place in the list. */
async function addMistake(transaction: Transaction, mistake: Mistake): Promise<void> {
  const mistakes = transaction.objectStore('mistakes');
  if (!parsed(mistakeSchema, await mistakes.get(mistake.id))) await mistakes.put(mistake);
  await noteUnsent(transaction, 'mistakes', mistake.id);
}

/** The tries at puzzles, and the puzzles that reviews have made. They lie apart from the games. */
export class PuzzleStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** It first finishes the writes of pages that closed too soon. Any that storage will not take are included. */
  async tries(): Promise<Try[]> {
    for (const attempt of unsavedTries.readAll()) await this.#put(attempt, 'read');
    const stored = (await this.#database.read((connection) => connection.getAll('tries'))) ?? [];
    const all = [...allParsed(trySchema, stored), ...unsavedTries.readAll()].filter(isKnownGame);
    return [...new Map(all.map((attempt) => [attempt.id, attempt])).values()];
  }

  saveTry(attempt: Try): Promise<void> {
    unsavedTries.note(attempt.id, attempt);
    return this.#put(attempt, 'write');
  }

  /** Newest first. */
  async mistakes(): Promise<Mistake[]> {
    const stored = (await this.#database.read((connection) => connection.getAll('mistakes'))) ?? [];
    return allParsed(mistakeSchema, stored)
      .filter(isKnownGame)
      .sort((a, b) => b.at - a.at);
  }

  /** Resolves to whether they are stored. */
  async addMistakes(mistakes: readonly Mistake[]): Promise<boolean> {
    const added = await this.#database.write((connection) => {
      const transaction = connection.transaction(['mistakes', 'unsent'], 'readwrite');
      return Promise.all([...mistakes.map((mistake) => addMistake(transaction, mistake)), transaction.done]);
    });
    return added !== undefined;
  }

  /** As a read, it does not wait for ever on a database that does not answer. */
  async #put(attempt: Try, as: 'read' | 'write'): Promise<void> {
    const isSaved = await this.#database[as]((connection) => {
      const transaction = connection.transaction(['tries', 'unsent'], 'readwrite');
      return Promise.all([putTry(transaction, attempt), transaction.done]);
    });
    if (isSaved) unsavedTries.strike(attempt.id, attempt);
  }
}
