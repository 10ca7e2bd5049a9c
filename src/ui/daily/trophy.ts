import type { MonthResult } from '../../daily/streak';
import { t } from '../../i18n/t';
import { cloneTemplate, fill, find } from '../kit/elements';

/** A month's cup and its days won. The medal on the cup tells its metal without colour. */
export function showTrophy(within: ParentNode, result: MonthResult): void {
  const { trophy, next, month } = result;
  const cup = find('.trophy', HTMLElement, within);
  cup.dataset['medal'] = find('.medal', HTMLElement, cup).dataset['medal'] = trophy ?? '';
  fill(within, {
    'trophy-month': t.daily.month({ date: month }),
    'trophy-name': trophy ? t.daily.trophy({ trophy }) : t.daily.noTrophy(),
    'trophy-days': t.daily.daysOfMonth(result),
    'trophy-next': next ? t.daily.nextTrophy(next) : '',
  });
}

/** Each month leads to its own calendar. */
export function showCabinet(months: readonly MonthResult[], turnTo: (month: string) => void): void {
  const shelves = months.map((result) => {
    const shelf = cloneTemplate('shelf');
    showTrophy(shelf, result);
    find('button', HTMLElement, shelf).addEventListener('click', turnTo.bind(null, result.month));
    return shelf;
  });
  find('#cabinet ol', HTMLElement).replaceChildren(...shelves);
}
