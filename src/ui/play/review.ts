import { worded } from '../../i18n/explain';
import { t } from '../../i18n/t';
import { formatReviewLink, reviewOf } from '../../review/link';
import { reviewAddress } from '../shell/addresses';
import type { Parts } from './parts';

export function goToReview({ play, notices }: Parts): void {
  const { refusal, asks } = play.permission('review');
  const go = location.assign.bind(
    location,
    reviewAddress(formatReviewLink(reviewOf(play.game, play.record.value))),
  );
  if (refusal) notices.say(worded(t.help.refusal, refusal));
  else if (asks)
    notices.show('remark', { text: t.help.reviewCosts(), actions: { [t.help.reviewAnyway()]: go } });
  else go();
}
