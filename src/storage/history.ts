import * as v from 'valibot';
import { movesIn, recordSchema } from '../play/record';
import { newestFirst, summarise, withVerdict, type Summary, type Verdict } from '../play/summary';
import { scan } from './archive';
import type { Database } from './database';
import { factsSchema } from './deal-store';
import { troubleWith } from './game-store';

/** Splitting each list of moves would take most of the page's time. */
const unsplit = v.union([v.string(), v.array(v.string())]);
const quickRecord = v.object({ ...recordSchema.entries, steps: unsplit });
const quickFacts = v.object({ ...factsSchema.entries, line: unsplit });

/** Every stored game but practice, newest first, or nothing if storage cannot be read. */
export async function loadHistory(database: Database): Promise<Summary[] | undefined> {
  const verdicts = new Map<string, Verdict>();
  const games: Summary[] = [];
  const takeFacts = (values: readonly unknown[]): void => {
    for (const facts of values) {
      if (!v.is(quickFacts, facts) || !facts.settled || facts.verdict === 'unknown') continue;
      verdicts.set(
        `${facts.game} ${facts.deal}`,
        facts.verdict === 'winnable' ? movesIn(String(facts.line), Infinity) : facts.verdict,
      );
    }
  };
  const takeRecords = (values: readonly unknown[]): void => {
    for (const record of values) {
      if (!v.is(quickRecord, record)) database.report(troubleWith(record));
      else if (record.origin.kind !== 'practice') games.push(summarise(record));
    }
  };
  // Side by side, so that the browser reads one store while this works on the other.
  const scanned = await Promise.all([
    scan(database, 'deals', takeFacts),
    scan(database, 'games', takeRecords),
  ]);
  if (scanned.includes(false)) return undefined;
  return games.map((game) => withVerdict(game, verdicts.get(`${game.game} ${game.deal}`))).sort(newestFirst);
}
