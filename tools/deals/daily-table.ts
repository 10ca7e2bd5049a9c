import { createHash } from 'node:crypto';
import { coachFor } from '../../src/coach/coaches';
import { playOut } from '../../src/coach/dealer';
import { dealPosition } from '../../src/core/deal';
import { PAR_SLICES } from '../../src/core/question';
import { CYCLE_DAYS, entryFor, type DailyTable, type Entry, type GuestEntry } from '../../src/daily/table';
import { GAMES, type Game } from '../../src/games/catalogue';
import { addDays, weekday, type CalendarDate } from '../../src/play/calendar';
import { atOnce } from '../../src/solver/solve';
import { quickWin, solveByWork } from './quick-deals';

/** Seven digits, so that New game, which keeps to six, never deals a daily ahead of its date. */
const LOWEST_DEAL = 1_000_000;
const DEAL_COUNT = 9_000_000;

/** A par that takes longer to prove would keep a phone's first hint waiting. */
const PROOF_SLICES = 400;

/** For a guest that hides cards, whose par only keeps Perfect within reach. */
const ROUGH_PAR_SLICES = 30;

/** From this date, fair play sets the medals of the games that hide cards. It always has for guests. */
export const FIRST_FAIR_DATE = '2027-03-01';

const hashOf = (text: string): number => createHash('sha256').update(text).digest().readUInt32BE();

function* dealsFor(game: Game, date: CalendarDate, used: readonly number[]): Generator<number, never> {
  for (let attempt = 0; ; attempt++) {
    const deal = LOWEST_DEAL + (hashOf(`${game.id} ${date} ${attempt}`) % DEAL_COUNT);
    if (!used.includes(deal)) yield deal;
  }
}

/** A game whose solver proves par and gives the grades runs from the easiest on Monday to the hardest on Sunday. The others take any grade. */
function suits(game: Game, deal: number, date: CalendarDate): boolean {
  const win = quickWin(game, deal);
  const grade = Math.floor((weekday(date) * (game.grades.length - 1)) / 6);
  const risesInWeek = game.provesPar && game.adviser === 'solver';
  return win !== undefined && (!risesInWeek || win.grade === grade);
}

/** The solver has replayed the line that gives it. Nothing if it should have been proved, and was not. */
function parOf(game: Game, deal: number, slices = PAR_SLICES): number | undefined {
  const { moves, optimal } = solveByWork(game, {
    position: dealPosition(game.rules, deal),
    findMs: Infinity,
    shortenMs: Infinity,
    shortenSlices: game.provesPar ? PROOF_SLICES : slices,
  });
  return optimal || !game.provesPar ? moves.length : undefined;
}

/** The moves that the coach takes, if it wins. */
export function coachWin(game: Game, deal: number): number | undefined {
  const { won, moves } = atOnce(playOut(coachFor(game), dealPosition(game.rules, deal)));
  return won ? moves.length : undefined;
}

/** What the coach took, or else what it usually takes. Either way, a win in so many moves is known. */
export function fairMovesOf({ id, dailies }: Game, par: number, coachMoves: number | undefined): number {
  if (!dailies?.usualMoves) throw new Error(`${id} hides cards, so its dailies must declare usualMoves.`);
  return coachMoves ?? Math.max(par, dailies.usualMoves);
}

/** The same on every machine. */
export function chooseEntry(game: Game, date: CalendarDate, earlier: DailyTable): Entry {
  const deals = dealsFor(
    game,
    date,
    earlier.map(([deal]) => deal),
  );
  for (;;) {
    const deal = deals.next().value;
    const par = suits(game, deal, date) ? parOf(game, deal) : undefined;
    if (par === undefined) continue;
    const isFair = game.adviser === 'coach' && date >= FIRST_FAIR_DATE;
    return isFair ? [deal, par, fairMovesOf(game, par, coachWin(game, deal))] : [deal, par];
  }
}

/** The games of the families that have no dailies of their own. */
export const GUEST_GAMES = GAMES.filter(({ family }) => family.games.every(({ dailies }) => !dailies));

/** The game that has waited longest, so a new one joins in at once. Those that wait alike are shuffled. */
function nextGuest(earlier: readonly GuestEntry[]): Game {
  const lastDay = ({ id }: Game): number => earlier.findLastIndex(([game]) => game === id);
  return GUEST_GAMES.reduce((a, b) => ((lastDay(a) - lastDay(b) || hashOf(a.id) - hashOf(b.id)) < 0 ? a : b));
}

/** A guest may be new to its player, so if it hides cards it is a deal that the coach wins. */
export function chooseGuest(date: CalendarDate, earlier: readonly GuestEntry[]): GuestEntry {
  const game = nextGuest(earlier);
  if (game.adviser === 'solver')
    return [
      game.id,
      ...chooseEntry(
        game,
        date,
        earlier.map(([, ...entry]) => entry),
      ),
    ];
  const deals = dealsFor(
    game,
    date,
    earlier.map(([, deal]) => deal),
  );
  for (;;) {
    const deal = deals.next().value;
    const fairMoves = suits(game, deal, date) && coachWin(game, deal);
    const par = fairMoves && parOf(game, deal, ROUGH_PAR_SLICES);
    if (par) return [game.id, deal, Math.min(par, fairMoves), fairMoves];
  }
}

/**
 * Yields the table, which begins at `first`, after each entry that it appends, up to the date `last`. A date up to `lastOpen` has
 * been on offer as a repeat of an earlier one, and stays that.
 */
export function* extendTable<Row>(
  published: readonly Row[],
  { first, last, lastOpen }: Record<'first' | 'last' | 'lastOpen', CalendarDate>,
  choose: (date: CalendarDate, earlier: readonly Row[]) => Row,
  cycle = CYCLE_DAYS,
): Generator<readonly Row[]> {
  let table = published;
  for (let date = addDays(first, table.length); date <= last; date = addDays(date, 1)) {
    const hasCome = date <= lastOpen && published.length >= cycle;
    const repeat = hasCome ? entryFor(published, first, date, cycle) : undefined;
    yield (table = [...table, repeat ?? choose(date, table)]);
  }
}
