import { effect } from '@preact/signals-core';
import type { LineUp } from '../../daily/line-up';
import type { DayProgress, Progress } from '../../daily/progress';
import type { Game } from '../../games/catalogue';
import { labels } from '../../i18n/joining';
import { t } from '../../i18n/t';
import type { CalendarDate } from '../../play/calendar';
import { briefName } from '../features/game-choices';
import { dailyAddress } from '../features/medals/daily-address';
import { shareDaily } from '../features/medals/share-daily';
import { cloneTemplate, fill, find } from '../kit/elements';
import type { Say } from '../kit/share';
import { badgeOf, stateWords } from './calendar';
import { levelOf } from './levels';

interface TodayView extends LineUp {
  readonly today: CalendarDate;
  readonly progress: ReadonlyMap<Game, Progress>;
  /** In all games, which Share tells of. */
  readonly streak: number;
  readonly say: Say;
}

function rowOf(game: Game, day: DayProgress | undefined, { today, streak, say }: TodayView): HTMLElement {
  const name = briefName(t, game);
  const row = cloneTemplate('daily-row', { name, verb: day ? t.board.resume() : t.board.play() });
  find('a', HTMLAnchorElement, row).href = dailyAddress(game, today, day);
  find('.medal', HTMLElement, row).dataset['medal'] = badgeOf(day);
  const share = find('button', HTMLButtonElement, row);
  share.setAttribute('aria-label', t.daily.share({ game: name }));
  if (day?.best) share.addEventListener('click', shareDaily.bind(null, game, today, day.best, streak, say));
  (day?.best ? find('[data-field="verb"]', HTMLElement, row) : share).remove();
  return row;
}

/** Lists today's dailies, and the levels of those that lead. One that comes later leaves its row, and the focus, in place. Returns the way to stop. */
export function showToday(view: TodayView): () => void {
  const { leading, others, today, progress } = view;
  const rows = [...leading, ...others].map((game) => {
    const day = progress.get(game)?.get(today);
    return { game, day, row: rowOf(game, day, view) };
  });
  const elements = rows.map(({ row }) => row);
  find('#dailies', HTMLElement).replaceChildren(...elements.slice(0, leading.length));
  find('#more-dailies ul', HTMLElement).replaceChildren(...elements.slice(leading.length));
  find('#more-dailies', HTMLElement).hidden = others.length === 0;
  return effect(() => {
    for (const { game, day, row } of rows) {
      const level = leading.includes(game) && levelOf(game, today);
      fill(row, {
        state: labels(
          !game.dailies && t.daily.guest(),
          day && stateWords(day),
          level && t.games.grade[level](),
        ),
      });
    }
  });
}
