import * as v from 'valibot';
import { recordSchema } from '../../play/record';
import { newestFirst, summarise, withVerdict, type Summary, type Verdict } from '../../stats/summary';
import { scan } from '../../storage/archive';
import type { Database } from '../../storage/database';
import { factsSchema } from '../../storage/deal-store';
import { troubleWith } from '../../storage/game-store';

/** A schema's own check of each move would take most of the page's time. */
const texts = v.custom<string[]>(
  (list) => Array.isArray(list) && list.every((item) => typeof item === 'string'),
);

const quickRecord = v.pipe(
  v.object({ ...recordSchema.entries, steps: texts }),
  v.check(({ cursor, steps }) => cursor <= steps.length),
);
const quickFacts = v.object({ ...factsSchema.entries, line: texts });

/** Every stored game, newest first, or nothing if storage cannot be read. */
export async function loadHistory(database: Database): Promise<Summary[] | undefined> {
  const verdicts = new Map<string, Verdict>();
  const games: Summary[] = [];
  const takeFacts = (values: readonly unknown[]): void => {
    for (const facts of values) {
      if (!v.is(quickFacts, facts) || !facts.settled || facts.verdict === 'unknown') continue;
      verdicts.set(
        `${facts.game} ${facts.deal}`,
        facts.verdict === 'winnable' ? facts.line.length : facts.verdict,
      );
    }
  };
  const takeRecords = (values: readonly unknown[]): void => {
    for (const record of values) {
      if (v.is(quickRecord, record)) games.push(summarise(record));
      else database.report(troubleWith(record));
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
