import type { Game } from '../../../games/catalogue';
import { t } from '../../../i18n/t';
import type { CalendarDate } from '../../../play/calendar';
import { shareLines, type Say } from '../../kit/share';
import { fullLink, gameAddress } from '../../shell/addresses';

type Result = Parameters<typeof t.dailyShare.result>[0]['result'] & Readonly<Record<'moves' | 'par', number>>;

/** Shares a date's best result. */
export function shareDaily(game: Game, date: CalendarDate, result: Result, streak: number, say: Say): void {
  const over = result.moves - result.par;
  const side = over > 0 ? 'over' : over < 0 ? 'under' : 'level';
  const lines = [
    t.dailyShare.heading({ game: t.games.name[game.id](), date }),
    t.dailyShare.result({ result, par: result.par, side, by: Math.abs(over) }),
    ...(streak > 0 ? [t.dailyShare.streak({ days: streak })] : []),
    fullLink(gameAddress(game, { daily: date })),
  ];
  void shareLines(lines, say);
}
