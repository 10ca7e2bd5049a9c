import { SPIDERCELLS, type Game } from '../../games/catalogue';
import { hasBegun } from '../../play/record';
import type { SettingsStore } from '../../storage/settings';
import { pageAddress } from '../address';
import { buttonsFor, onActions } from '../elements';
import type { Messages } from '../messages';
import { reviewAddress, reviewOf } from '../review-address';
import type { Controller } from './controller';

interface Parts {
  readonly game: Game;
  readonly controller: Controller;
  readonly messages: Messages;
  readonly settings: SettingsStore;
}

export const PRACTICE = 'This is practice, so it is not in your statistics.';

/** The way from the table to a review, and what practice that comes back from one needs. */
export function wireReview({ game, controller, messages }: Parts): void {
  const isPractice = (): boolean => controller.live.session.record.origin.kind === 'practice';
  onActions({
    review: () => {
      const reviewed = reviewOf(game, controller.live.session.record);
      if (reviewed.moves.length > 0) location.assign(reviewAddress(reviewed));
      else messages.say('There are no moves to review yet.');
    },
  });
  if (isPractice()) messages.say(PRACTICE);
  controller.follow(() => {
    for (const button of buttonsFor('challenge')) button.hidden = isPractice();
  });
}

/** On a SpiderCells table that has yet to be played on, until it is taken, closed or played past. */
export function offerLesson({ game, controller, messages, settings }: Parts): void {
  const isPlaying = (): boolean => hasBegun(controller.live.session.record);
  if (game.family !== SPIDERCELLS || settings.values.lessonOffered || isPlaying()) return;
  const open = location.assign.bind(location, pageAddress('lesson/'));
  messages.show('lesson', {
    text: 'New here?',
    actions: { '1-minute lesson': open },
    onGone: settings.set.bind(settings, 'lessonOffered', true, undefined),
  });
  controller.follow(() => {
    if (isPlaying()) messages.clear('lesson');
  });
}
