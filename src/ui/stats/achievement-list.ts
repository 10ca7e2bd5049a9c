import type { ReadonlySignal } from '@preact/signals-core';
import { t } from '../../i18n/t';
import { standingsOf, type Standing } from '../../stats/achievements';
import type { Career } from '../../stats/career';
import { drawBadge, wordsOfBadge } from '../features/achievements/badge';
import { cloneTemplate, fill, find } from '../kit/elements';
import { follow } from '../kit/follow';

function itemFor({ achievement, has, needs, isEarned }: Standing): HTMLElement {
  const progress = has > 0 && !isEarned ? t.achievements.progress({ has, needs }) : '';
  const item = cloneTemplate('achievement', { ...wordsOfBadge(achievement), progress });
  drawBadge(item, achievement);
  return item;
}

/** The earned ones, rarest first, and folded under them the rest, easiest first. */
export function followAchievements(career: ReadonlySignal<Career>): void {
  const section = find('#achievements', HTMLElement);
  const fold = find('#to-earn', HTMLDetailsElement);
  follow(
    () => standingsOf(career.value),
    (standings) => {
      const earned = standings.filter(({ isEarned }) => isEarned).reverse();
      const rest = standings.filter(({ isEarned }) => !isEarned);
      find('ul', HTMLElement, section).replaceChildren(...earned.map(itemFor));
      find('ul', HTMLElement, fold).replaceChildren(...rest.map(itemFor));
      fold.hidden = rest.length === 0;
      fill(section, { earned: t.achievements.progress({ has: earned.length, needs: standings.length }) });
    },
  );
}
