// Appends to the daily tables. Run as `npm run dailies -- LAST_DATE [GAME…]`.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { DailyTable } from '../../src/daily/puzzles';
import { GAMES, parseGameId } from '../../src/games/catalogue';
import { explain } from '../../src/i18n/explain';
import { addDays, isDate, localDate } from '../../src/play/calendar';
import { chooseEntry, extendTable } from './daily-table';

/** Somewhere it may be two dates later than here, and a link to the day after that opens. */
const DAYS_OPEN_AHEAD = 3;

function refuse(reason: string): never {
  console.error(reason);
  process.exit(2);
}

const [last = '', ...ids] = process.argv.slice(2);
if (!isDate(last)) refuse('Give the last date to write, as in: npm run dailies -- 2029-12-31');
const named = ids.map(parseGameId).map((game) => (game.ok ? game.value : refuse(explain(game.reason))));
const lastOpen = addDays(localDate(Date.now()), DAYS_OPEN_AHEAD);

for (const game of named.length > 0 ? named : GAMES.filter(({ dailies }) => dailies)) {
  const { first } = game.dailies ?? refuse(`${game.id} declares no dailies.`);
  const file = new URL(`../../src/games/${game.family.id}/dailies/${game.id}.json`, import.meta.url);
  mkdirSync(new URL('.', file), { recursive: true });
  const published = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as DailyTable) : [];
  let { length } = published;
  // Written after each entry, so that a run which is stopped can be taken up again.
  for (const table of extendTable(published, { first, last, lastOpen }, chooseEntry.bind(null, game))) {
    writeFileSync(file, `[\n${table.map((entry) => JSON.stringify(entry)).join(',\n')}\n]\n`);
    length = table.length;
  }
  console.log(`${game.id}: ${length - published.length} dates added, ${length} in all`);
}
