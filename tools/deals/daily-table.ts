import { createHash } from 'node:crypto';
import { dealPosition } from '../../src/core/deal';
import { CYCLE_DAYS, entryFor, type DailyTable, type Entry } from '../../src/daily/puzzles';
import type { Game } from '../../src/games/catalogue';
import { addDays, weekday, type CalendarDate } from '../../src/play/calendar';
import { PAR_SLICES } from '../../src/core/question';
import { quickWin, solveByWork } from './quick-deals';

/** Seven digits, so that New game, which keeps to six, never deals a daily ahead of its date. */
const LOWEST_DEAL = 1_000_000;
const DEAL_COUNT = 9_000_000;

/** A par that takes longer to prove would keep a phone's first hint waiting. */
const PROOF_SLICES = 400;

/** A game whose solver proves par and gives the grades runs from the easiest on Monday to the hardest on Sunday. The others take any grade. */
function suits(game: Game, deal: number, date: CalendarDate): boolean {
  const win = quickWin(game, deal);
  const grade = Math.floor((weekday(date) * (game.grades.length - 1)) / 6);
  const risesInWeek = game.provesPar && game.adviser === 'solver';
  return win !== undefined && (!risesInWeek || win.grade === grade);
}

/** The same on every machine. The solver has replayed the line that gives the par. */
export function chooseEntry(game: Game, date: CalendarDate, earlier: DailyTable): Entry {
  for (let attempt = 0; ; attempt++) {
    const hash = createHash('sha256').update(`${game.id} ${date} ${attempt}`).digest();
    const deal = LOWEST_DEAL + (hash.readUInt32BE() % DEAL_COUNT);
    if (earlier.some(([used]) => used === deal) || !suits(game, deal, date)) continue;
    const { moves, optimal } = solveByWork(game, {
      position: dealPosition(game.rules, deal),
      findMs: Infinity,
      shortenMs: Infinity,
      shortenSlices: game.provesPar ? PROOF_SLICES : PAR_SLICES,
    });
    if (optimal || !game.provesPar) return [deal, moves.length];
  }
}

/**
 * Yields the table, which begins at `first`, after each entry that it appends, up to the date `last`. A date up to `lastOpen` has
 * been on offer as a repeat of an earlier one, and stays that.
 */
export function* extendTable(
  published: DailyTable,
  { first, last, lastOpen }: Record<'first' | 'last' | 'lastOpen', CalendarDate>,
  choose: (date: CalendarDate, earlier: DailyTable) => Entry,
): Generator<DailyTable> {
  let table = published;
  for (let date = addDays(first, table.length); date <= last; date = addDays(date, 1)) {
    const hasCome = date <= lastOpen && published.length >= CYCLE_DAYS;
    yield (table = [...table, hasCome ? entryFor(published, first, date) : choose(date, table)]);
  }
}
