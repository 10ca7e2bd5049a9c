import * as v from 'valibot';
import { movesIn, recordSchema } from '../play/record';
import { partedAtMs, type Revisions } from '../play/revisions';
import { dealKey } from '../play/settings';
import { newestFirst, summarise, withVerdict, type Summary, type Verdict } from '../play/summary';
import type { Trouble } from './database';
import { factsSchema } from './deal-store';
import { troubleWith } from './game-store';
import { measuresSchema, type Measures } from './measure-store';
import { BRANCH, rootId } from './merge/lineage';
import { allParsed, isUnknownGame } from './parsed';

/** Every stored record, without its moves. */
export interface History {
  /** Newest first, practice included. */
  readonly games: readonly Summary[];
  /** Why each of the other records is left out, by its id. */
  readonly unreadable: Readonly<Record<string, Trouble | 'unknown-game'>>;
}

/** Splitting each list of moves would take most of the time. */
const quickRecord = v.object({ ...recordSchema.entries, steps: v.string() });
const quickFacts = v.object({ ...factsSchema.entries, line: v.string() });

/** Makes a history from stored records and what is known of their deals, which may come in any order. */
export class Summariser {
  readonly #verdicts = new Map<string, Verdict>();
  readonly #grades = new Map<string, number>();
  readonly #measures = new Map<string, Measures>();
  readonly #games: Summary[] = [];
  readonly #revisions = new Map<string, Revisions | undefined>();
  readonly #unreadable = new Map<string, History['unreadable'][string]>();

  readonly takeFacts = (values: readonly unknown[]): void => {
    for (const facts of values) {
      if (!v.is(quickFacts, facts)) continue;
      if (facts.grade !== null) this.#grades.set(dealKey(facts), facts.grade);
      if (!facts.settled || facts.verdict === 'unknown') continue;
      const verdict = facts.verdict === 'winnable' ? movesIn(facts.line, Infinity) : facts.verdict;
      this.#verdicts.set(dealKey(facts), verdict);
    }
  };

  readonly takeMeasures = (values: readonly unknown[]): void => {
    for (const measures of allParsed(measuresSchema, values)) this.#measures.set(dealKey(measures), measures);
  };

  readonly takeRecords = (values: readonly unknown[]): void => {
    for (const record of values) {
      const id = String((record as { id: unknown }).id);
      if (isUnknownGame(record)) this.#unreadable.set(id, 'unknown-game');
      else if (v.is(quickRecord, record)) {
        this.#games.push(summarise(record));
        this.#revisions.set(record.id, record.revisions);
      } else this.#unreadable.set(id, troubleWith(record));
    }
  };

  /** What has been taken, added to an earlier history of other deals. */
  history(earlier: History = { games: [], unreadable: {} }): History {
    const shared = this.#sharedTimes();
    const taken = this.#games.map((game) => {
      const key = dealKey(game);
      const { level, coach, accuracy = {} } = this.#measures.get(key) ?? {};
      const measured = accuracy[game.id];
      return {
        ...withVerdict(game, this.#verdicts.get(key)),
        sharedMs: shared.get(game.id),
        level: this.#grades.get(key) ?? level,
        coach,
        accuracy: measured?.at === game.at ? measured.percent : undefined,
      };
    });
    return {
      games: [...taken, ...earlier.games].sort(newestFirst),
      unreadable: { ...earlier.unreadable, ...Object.fromEntries(this.#unreadable) },
    };
  }

  /** The time before an attempt forked is on the clock of each of its lines, and belongs to the longest. */
  #sharedTimes(): Map<string, number> {
    const forked = new Set(this.#games.filter(({ id }) => id.includes(BRANCH)).map(({ id }) => rootId(id)));
    const lines = forked.size > 0 ? this.#games.filter(({ id }) => forked.has(rootId(id))) : [];
    const earlier = new Map<string, Revisions[]>();
    const shared = new Map<string, number>();
    for (const { id, elapsedMs } of lines.sort((a, b) => b.elapsedMs - a.elapsedMs || newestFirst(a, b))) {
      const [own, others] = [this.#revisions.get(id) ?? {}, earlier.get(rootId(id)) ?? []];
      shared.set(id, Math.min(elapsedMs, Math.max(0, ...others.map((other) => partedAtMs(own, other)))));
      earlier.set(rootId(id), [...others, own]);
    }
    return shared;
  }
}
