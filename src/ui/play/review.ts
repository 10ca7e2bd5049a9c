import { worded } from '../../i18n/explain';
import { t } from '../../i18n/t';
import { formatReviewLink, reviewOf } from '../../review/link';
import { reviewAddress } from '../shell/addresses';
import type { Parts } from './parts';

export function goToReview({ play, notices }: Parts): void {
  const { refusal } = play.permission('review');
  if (refusal) notices.say(worded(t.help.refusal, refusal));
  else location.assign(reviewAddress(formatReviewLink(reviewOf(play.game, play.record.value))));
}
