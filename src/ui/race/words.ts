import { formatDuration } from '../../i18n/figures';
import { labels } from '../../i18n/joining';
import { t } from '../../i18n/t';
import type { Terms } from '../../race/document';
import { gameOf, type Round } from '../../race/room';
import { leadersOf, type Row, type Standing } from '../../race/standings';

export const shownName = ({ name }: { readonly name: string }): string => name || t.race.nameless();

/** So that a name written from right to left does not pull the sentence along. */
export const isolated = (name: string): string =>
  /[\u0590-\u08FF]/.test(name) ? `\u2068${name}\u2069` : name;

/** What wins a round. */
export const goalName = ({ timed = false }: Pick<Terms, 'timed'>): string => t.race.goal({ timed });

export function roundName(round: Round): string {
  const game = gameOf(round);
  const name = t.race.roundName({ round: round.round, game: game ? t.games.name[game.id]() : round.game });
  return labels(name, goalName(round));
}

/** The figure that a player is ranked by. */
export const resultOf = ({ seconds, moves }: Standing): string =>
  seconds === undefined ? t.games.moveCount({ moves }) : formatDuration(seconds * 1000);

/** Who is ahead, as a sentence needs to know it. Nothing if nobody has finished. */
export function mentionLeaders(rows: readonly Row[]): Parameters<typeof t.race.headline.won>[0] | undefined {
  const leaders = leadersOf(rows);
  const [first = '', second = ''] = leaders.map(shownName).map(isolated);
  if (!leaders[0]) return undefined;
  const [{ isOwn, moves }, count] = [leaders[0], leaders.length];
  return { leaders: { count, isOwn, first, second, others: count - 1 }, isPlural: count > 1 || isOwn, moves };
}

/** Who has won a round that is over, and with what. */
export function winnerWords(rows: readonly Row[]): string {
  const [leaders, [best]] = [mentionLeaders(rows), leadersOf(rows)];
  const { won, finishedFirst, nobody } = t.race.headline;
  if (!leaders || !best) return nobody();
  return best.seconds === undefined ? won(leaders) : finishedFirst({ ...leaders, time: resultOf(best) });
}
