import { t } from '../../i18n/t';
import { MODES } from '../../play/modes';
import { bindActions } from '../kit/actions';
import type { Parts } from './parts';

/** Few games end in a challenge, so what makes the link is fetched at the press. */
export function offerChallenge(parts: Parts): void {
  const { play, notices } = parts;
  const run = async (): Promise<void> => {
    const link = await import('./challenge-link').catch(() => undefined);
    if (link) await link.challengeWithWin(parts);
    else notices.say(t.site.notFetched());
  };
  bindActions({ challenge: { run, keepsSheet: true, isShown: () => MODES[play.mode.value].isCounted } });
}
