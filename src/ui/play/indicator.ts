import { t } from '../../i18n/t';
import { percentOf } from '../../review/chances';
import { find } from '../kit/elements';
import type { Parts } from './parts';

export function followIndicator({ help, notices }: Parts): void {
  const mark = find('#indicator', HTMLElement);
  let announced: string | undefined;
  help.indicator.subscribe((indication) => {
    mark.hidden = indication === undefined;
    if (indication === undefined) return;
    const isChance = typeof indication === 'number';
    const verdict = isChance
      ? t.coach.chance({ percent: percentOf(indication) })
      : t.help.indicator[indication]();
    mark.dataset['verdict'] = isChance ? 'chance' : indication;
    mark.textContent = verdict;
    if (indication === 'checking' || verdict === announced) return;
    notices.addAnnouncement(
      isChance ? t.kit.headingSaid({ heading: verdict }) : t.help.indicatorSaid({ verdict }),
    );
    announced = verdict;
  });
}
