import type { Game } from '../../games/catalogue';
import type { SettingsStore } from '../../storage/settings';
import { buttonsFor, onActions } from '../kit/elements';
import type { Messages } from '../kit/notices';
import { reviewAddress, reviewOf } from '../shell/review-address';
import type { Controller } from '../../play/mid-end';

interface Parts {
  readonly game: Game;
  readonly controller: Controller;
  readonly messages: Messages;
  readonly settings: SettingsStore;
}

export const PRACTICE = 'This is practice, so it is not in your statistics.';

/** A game that is still on is not made an assisted one without a word. The review itself asks about a daily. */
function goToReview({ game, controller, messages, settings }: Parts): void {
  const { record } = controller.live.session;
  const go = location.assign.bind(location, reviewAddress(reviewOf(game, record)));
  const isAtStake =
    record.status === 'playing' &&
    record.origin.kind === 'free' &&
    !record.assisted &&
    !settings.isReviewed(record);
  if (record.cursor === 0) messages.say('There are no moves to review yet.');
  else if (!isAtStake) go();
  else {
    messages.show('remark', {
      text: 'If you review a deal before you win it, the win counts as assisted.',
      actions: { 'Review anyway': go },
    });
  }
}

/** The way from the table to a review, and what practice that comes back from one needs. */
export function wireReview(parts: Parts): void {
  const { controller, messages } = parts;
  const isPractice = (): boolean => controller.live.session.record.origin.kind === 'practice';
  onActions({ review: goToReview.bind(null, parts) });
  if (isPractice()) messages.say(PRACTICE);
  controller.follow(() => {
    for (const button of buttonsFor('challenge')) button.hidden = isPractice();
  });
}
