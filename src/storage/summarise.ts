import * as v from 'valibot';
import { movesIn, recordSchema } from '../play/record';
import { dealKey } from '../play/settings';
import { newestFirst, summarise, withVerdict, type Summary, type Verdict } from '../play/summary';
import type { Trouble } from './database';
import { factsSchema } from './deal-store';
import { troubleWith } from './game-store';
import { measuresSchema, type Measures } from './measure-store';
import { parsed } from './parsed';

/** Every stored record, without its moves. */
export interface History {
  /** Newest first, practice included. */
  readonly games: readonly Summary[];
  /** What is wrong with each of the other records, by its id. */
  readonly unreadable: Readonly<Record<string, Trouble>>;
}

/** Splitting each list of moves would take most of the time. */
const unsplit = v.union([v.string(), v.array(v.string())]);
const quickRecord = v.object({ ...recordSchema.entries, steps: unsplit });
const quickFacts = v.object({ ...factsSchema.entries, line: unsplit });

/** Makes a history from stored records and what is known of their deals, which may come in any order. */
export class Summariser {
  readonly #verdicts = new Map<string, Verdict>();
  readonly #grades = new Map<string, number>();
  readonly #measures = new Map<string, Measures>();
  readonly #games: Summary[] = [];
  readonly #unreadable = new Map<string, Trouble>();

  readonly takeFacts = (values: readonly unknown[]): void => {
    for (const facts of values) {
      if (!v.is(quickFacts, facts)) continue;
      if (facts.grade !== null) this.#grades.set(dealKey(facts), facts.grade);
      if (!facts.settled || facts.verdict === 'unknown') continue;
      const verdict = facts.verdict === 'winnable' ? movesIn(String(facts.line), Infinity) : facts.verdict;
      this.#verdicts.set(dealKey(facts), verdict);
    }
  };

  readonly takeMeasures = (values: readonly unknown[]): void => {
    for (const measures of values.flatMap((value) => parsed(measuresSchema, value) ?? []))
      this.#measures.set(dealKey(measures), measures);
  };

  readonly takeRecords = (values: readonly unknown[]): void => {
    for (const record of values) {
      if (v.is(quickRecord, record)) this.#games.push(summarise(record));
      else this.#unreadable.set(String((record as { id: unknown }).id), troubleWith(record));
    }
  };

  /** What has been taken, added to an earlier history of other deals. */
  history(earlier: History = { games: [], unreadable: {} }): History {
    const taken = this.#games.map((game) => {
      const key = dealKey(game);
      const { level, accuracy = {} } = this.#measures.get(key) ?? {};
      const measured = accuracy[game.id];
      return {
        ...withVerdict(game, this.#verdicts.get(key)),
        level: this.#grades.get(key) ?? level,
        accuracy: measured?.at === game.at ? measured.percent : undefined,
      };
    });
    return {
      games: [...taken, ...earlier.games].sort(newestFirst),
      unreadable: { ...earlier.unreadable, ...Object.fromEntries(this.#unreadable) },
    };
  }
}
