// Appends to the daily tables. Run as `npm run dailies -- LAST_DATE [GAME…]`, where `guest` stands for the guests' table.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { GUEST_CYCLE_DAYS } from '../../src/daily/table';
import { GAMES, parseGameId } from '../../src/games/catalogue';
import { FIRST_DAILY } from '../../src/games/family';
import { explain } from '../../src/i18n/explain';
import { addDays, isDate, localDate, type CalendarDate } from '../../src/play/calendar';
import { chooseEntry, chooseGuest, extendTable } from './daily-table';

/** Somewhere it may be two dates later than here, and a link to the day after that opens. */
const DAYS_OPEN_AHEAD = 3;

function refuse(reason: string): never {
  console.error(reason);
  process.exit(2);
}

const [last = '', ...ids] = process.argv.slice(2);
if (!isDate(last)) refuse('Give the last date to write, as in: npm run dailies -- 2029-12-31');
const named = ids
  .filter((id) => id !== 'guest')
  .map(parseGameId)
  .map((game) => (game.ok ? game.value : refuse(explain(game.reason))));
const lastOpen = addDays(localDate(Date.now()), DAYS_OPEN_AHEAD);

function extend<Row>(
  path: string,
  first: CalendarDate,
  choose: (date: CalendarDate, earlier: readonly Row[]) => Row,
  cycle?: number,
): void {
  const file = new URL(`../../${path}`, import.meta.url);
  mkdirSync(new URL('.', file), { recursive: true });
  const published = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Row[]) : [];
  let { length } = published;
  // Written after each entry, so that a run which is stopped can be taken up again.
  for (const table of extendTable(published, { first, last, lastOpen }, choose, cycle)) {
    writeFileSync(file, `[\n${table.map((entry) => JSON.stringify(entry)).join(',\n')}\n]\n`);
    length = table.length;
  }
  console.log(`${path}: ${length - published.length} dates added, ${length} in all`);
}

for (const game of ids.length > 0 ? named : GAMES.filter(({ dailies }) => dailies)) {
  const { first } =
    game.dailies ?? refuse(`${game.id} declares no dailies. For the guests' table, name guest.`);
  extend(`src/games/${game.family.id}/dailies/${game.id}.json`, first, chooseEntry.bind(null, game));
}
if (ids.length === 0 || ids.includes('guest'))
  extend('src/daily/guests.json', FIRST_DAILY, chooseGuest, GUEST_CYCLE_DAYS);
