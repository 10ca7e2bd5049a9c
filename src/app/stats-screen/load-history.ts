import * as v from 'valibot';
import { recordSchema } from '../../play/record';
import { newestFirst, summarise, type Summary, type Verdict } from '../../stats/summary';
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
      if (v.is(quickRecord, record))
        games.push(summarise(record, verdicts.get(`${record.game} ${record.deal}`)));
      else database.report(troubleWith(record));
    }
  };
  const isWhole = (await scan(database, 'deals', takeFacts)) && (await scan(database, 'games', takeRecords));
  return isWhole ? games.sort(newestFirst) : undefined;
}
