import { t } from '../../i18n/t';
import { find } from '../kit/elements';
import type { Parts } from './parts';

export function followIndicator({ help, notices }: Parts): void {
  const mark = find('#indicator', HTMLElement);
  let announced: string | undefined;
  help.indicator.subscribe((indication) => {
    mark.hidden = indication === undefined;
    if (indication === undefined) return;
    const verdict = t.help.indicator[indication]();
    mark.dataset['verdict'] = indication;
    mark.textContent = verdict;
    if (indication === 'checking' || indication === announced) return;
    notices.addAnnouncement(t.help.indicatorSaid({ verdict }));
    announced = indication;
  });
}
