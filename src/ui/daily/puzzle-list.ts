import type { Progress } from '../../daily/progress';
import { streaksOf } from '../../daily/streak';
import type { Game } from '../../games/catalogue';
import { t } from '../../i18n/t';
import type { CalendarDate } from '../../play/calendar';
import { shareDaily } from '../features/medals/share-daily';
import { cloneTemplate, find } from '../kit/elements';
import type { Say } from '../kit/share';
import { gameAddress } from '../shell/addresses';
import { hereAndNow } from '../shell/today';
import { badgeOf, stateWords } from './calendar';

/** One game's row among today's puzzles. Its Share tells of the `streak` in all games. */
export function puzzleRow(
  game: Game,
  today: CalendarDate,
  progress: Progress,
  streak: number,
  say: Say,
): HTMLElement {
  const day = progress.get(today);
  const isGivenUp = day && !day.best && !day.isPlaying;
  const name = t.games.name[game.id]();
  const days = streaksOf([progress], hereAndNow()).current;
  const row = cloneTemplate('puzzle', {
    name,
    state: stateWords(day),
    streak: days > 1 ? t.daily.inARow({ days }) : '',
    verb: day ? t.board.resume() : t.board.play(),
  });
  find('a', HTMLAnchorElement, row).href = gameAddress(game, { daily: today, ...(isGivenUp && { play: 1 }) });
  find('.medal', HTMLElement, row).dataset['medal'] = badgeOf(day);
  const share = find('button', HTMLButtonElement, row);
  share.setAttribute('aria-label', t.daily.share({ game: name }));
  if (day?.best) share.addEventListener('click', shareDaily.bind(null, game, today, day.best, streak, say));
  (day?.best ? find('[data-field="verb"]', HTMLElement, row) : share).remove();
  return row;
}
