import { capitalise, plural } from '../core/words';
import { gameName, type Game } from '../games/catalogue';
import { longDate, type CalendarDate } from '../play/calendar';
import { MEDALS, mostMovesFor, type Medal } from './medals';
import type { DailyResult, DayProgress } from './progress';

export const medalName = (medal: Medal): string => capitalise(medal);

export const resultWords = ({ medal, moves, assisted }: DailyResult): string =>
  `${medalName(medal)}${assisted ? ' with help' : ''}, ${plural(moves, 'move')}`;

export function stateWords(day: DayProgress | undefined): string {
  if (!day) return 'Not played';
  if (day.best) return resultWords(day.best);
  return day.isPlaying ? 'In progress' : 'Given up';
}

/** What would earn the next medal up, if there is one. */
export function nextGoal(game: Game, { medal, par, assisted }: DailyResult): string {
  const next = MEDALS[MEDALS.indexOf(medal) - 1];
  if (!next) return '';
  return `${medalName(next)} takes ${mostMovesFor(game, next, par)} moves or fewer${assisted ? ', with no help' : ''}.`;
}

/** It gives away neither a move nor the deal's number. */
export function resultToShare(
  game: Game,
  date: CalendarDate,
  result: DailyResult,
  streak: number,
  link: string,
): string {
  const over = result.moves - result.par;
  const margin = over === 0 ? '' : ` (${over > 0 ? '+' : ''}${over})`;
  return [
    `${gameName(game)} · Daily puzzle · ${longDate(date)}`,
    `${resultWords(result)} against par ${result.par}${margin}`,
    `Streak: ${plural(streak, 'day')}`,
    link,
  ].join('\n');
}
