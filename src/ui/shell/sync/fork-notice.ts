import { numberOf } from '../../../core/deal';
import { t } from '../../../i18n/t';
import type { Deal } from '../../../play/settings';
import type { Notices } from '../../kit/notices';
import { pageAddress } from '../addresses';

export function tellOfForks(notices: Notices, forked: readonly Deal[]): void {
  const [first] = forked;
  if (!first) return;
  notices.show('forked', {
    text: t.data.forked({ count: forked.length, deal: numberOf(first.deal) }),
    actions: { [t.stats.history()]: location.assign.bind(location, `${pageAddress('stats/')}#history`) },
  });
}
