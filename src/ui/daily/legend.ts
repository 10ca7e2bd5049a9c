import { goalsOf } from '../../daily/medals';
import type { Puzzle } from '../../daily/puzzles';
import type { Game } from '../../games/catalogue';
import { labels } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { briefName } from '../features/game-choices';
import { fill, find } from '../kit/elements';

/** The moves that each medal takes in one daily. Without that, only the other signs are explained. */
export function showLegend(daily: (Puzzle & { readonly game: Game }) | undefined): void {
  const legend = find('#legend', HTMLElement);
  const goals = daily ? goalsOf(daily.game, daily.origin) : [];
  fill(legend, { for: daily ? labels(briefName(t, daily.game), t.daily.date(daily.origin)) : '' });
  for (const item of legend.querySelectorAll<HTMLElement>('[data-goal]')) {
    const goal = goals.find(({ medal }) => medal === item.dataset['goal']);
    item.hidden = !goal;
    if (goal) fill(item, { most: t.daily.atMost(goal) });
  }
}
