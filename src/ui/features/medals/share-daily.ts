import { goalFor } from '../../../daily/medals';
import type { DailyResult } from '../../../daily/progress';
import type { Game } from '../../../games/catalogue';
import { t } from '../../../i18n/t';
import type { CalendarDate } from '../../../play/calendar';
import { shareLines, type Say } from '../../kit/share';
import { fullLink, gameAddress } from '../../shell/addresses';

/** Par knew the hidden cards, so where there are any the reader is told what Gold takes. */
function resultLines(game: Game, result: DailyResult): string[] {
  if (game.adviser === 'coach')
    return [t.daily.result({ best: result }), t.play.nextGoal(goalFor(game, result, 'gold'))];
  const over = result.moves - result.par;
  const side = over > 0 ? 'over' : over < 0 ? 'under' : 'level';
  return [t.dailyShare.result({ result, par: result.par, side, by: Math.abs(over) })];
}

/** Shares a date's best result. */
export function shareDaily(
  game: Game,
  date: CalendarDate,
  result: DailyResult,
  streak: number,
  say: Say,
): void {
  const lines = [
    t.dailyShare.heading({ game: t.games.name[game.id](), date }),
    ...resultLines(game, result),
    ...(streak > 0 ? [t.dailyShare.streak({ days: streak })] : []),
    fullLink(gameAddress(game, { daily: date })),
  ];
  void shareLines(lines, say);
}
