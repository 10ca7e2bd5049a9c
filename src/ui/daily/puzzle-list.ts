import { plural } from '../../core/words';
import { streaksOf, type Progress } from '../../daily/progress';
import { stateWords } from '../../daily/words';
import { gameName, type Game } from '../../games/catalogue';
import type { CalendarDate } from '../../play/calendar';
import { formatAddress } from '../shell/addresses';
import { cloneTemplate, fill, find } from '../kit/elements';
import type { Messages } from '../kit/notices';
import { shareDaily } from '../board/share-daily';

/** One game's row among today's puzzles. */
export function puzzleRow(
  game: Game,
  today: CalendarDate,
  progress: Progress,
  messages: Messages,
): HTMLElement {
  const row = cloneTemplate('puzzle');
  const day = progress.get(today);
  const { current } = streaksOf(progress, today);
  fill(row, {
    name: gameName(game),
    state: stateWords(day),
    streak: current > 0 ? `Streak: ${plural(current, 'day')}` : '',
    verb: day ? 'Resume' : 'Play',
  });
  find('a', HTMLAnchorElement, row).href = formatAddress(game, { daily: today });
  find('.medal', HTMLElement, row).dataset['medal'] = day?.best?.medal ?? (day ? 'begun' : 'none');
  const share = find('button', HTMLButtonElement, row);
  share.setAttribute('aria-label', `Share ${gameName(game)}`);
  share.addEventListener('click', () => {
    shareDaily(game, today, progress, messages);
  });
  (day?.best ? find('[data-field="verb"]', HTMLElement, row) : share).remove();
  return row;
}
