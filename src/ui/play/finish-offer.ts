import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { follow } from '../kit/follow';
import type { Parts } from './parts';

/** Offers to finish a game that is sure. Once closed, the offer comes only with a hint, until the next game. */
export function offerFinish({ play, help: { finish, hints }, notices, settings }: Parts): void {
  let [isDeclined, isRedrawing] = [false, false];
  play.change.subscribe(({ kind }) => {
    if (kind === 'opened') isDeclined = false;
  });
  follow(
    // A hint has its own Finish, and there is no room for two notices on a phone.
    () => (hints.reply.value ? undefined : finish.offer.value),
    (offer) => {
      isRedrawing = true;
      notices.clear('finish');
      isRedrawing = false;
      if (!offer || isDeclined) return;
      // Simple mode shows no scores, so there is nothing to weigh against help.
      const hasCost = offer === 'assists' && !settings.get('simple');
      notices.show('finish', {
        text: sentences(t.hint.isSure(), hasCost && t.hint.finishAssists()),
        actions: { [t.hint.finish()]: finish.start },
        // The player may yet say no to a daily's question.
        outlastsActions: true,
        isAboutCards: true,
        onGone: () => {
          isDeclined ||= !isRedrawing;
        },
      });
    },
  );
}
