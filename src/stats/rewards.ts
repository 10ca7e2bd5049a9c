import { resultOfMonth, type MonthResult } from '../daily/streak';
import type { Summary } from '../play/summary';
import { standingsOf, type Achievement } from './achievements';
import { careerOf, type Records } from './career';

/* What a win adds to the records, which may or may not have it yet. */

const without = ({ id }: Summary, games: readonly Summary[]): Summary[] =>
  games.filter((game) => game.id !== id);

/** Those that the other games leave to be earned. */
export const openBefore = (win: Summary, records: Records): Achievement[] =>
  standingsOf(careerOf({ ...records, games: without(win, records.games) })).flatMap(
    ({ achievement, isEarned }) => (isEarned ? [] : achievement),
  );

/** The rarest first. */
export const achievementsFrom = (
  win: Summary,
  records: Records,
  open = openBefore(win, records),
): Achievement[] =>
  standingsOf(careerOf({ ...records, games: [win, ...without(win, records.games)] }), open)
    .flatMap(({ achievement, isEarned }) => (isEarned ? achievement : []))
    .reverse();

/** The month of a daily, if its trophy is new. Another win for a date that was won already adds nothing. */
export function trophyFrom(win: Summary, history: readonly Summary[]): MonthResult | undefined {
  if (win.origin.kind !== 'daily') return undefined;
  const dates = new Set(
    without(win, history).flatMap(({ origin, outcome }) =>
      origin.kind === 'daily' && outcome === 'won' ? origin.date : [],
    ),
  );
  if (dates.has(win.origin.date)) return undefined;
  const month = resultOfMonth(dates.add(win.origin.date), win.origin.date);
  return month.isJustEarned ? month : undefined;
}
