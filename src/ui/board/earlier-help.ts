import { t } from '../../i18n/t';
import type { MidEnd } from '../../play/mid-end';
import { MODES } from '../../play/modes';
import { follow } from '../kit/follow';
import type { Notices } from '../kit/notices';

/** Tells the player, before they spend a try on it, that a daily or a challenge can now only be an assisted win. */
export function warnOfEarlierHelp(play: MidEnd, notices: Notices): void {
  follow(
    () => {
      const { id, status, assisted } = play.record.value;
      const isNews = play.isGivenAway.value && MODES[play.mode.value].remembersHelp;
      return isNews && status !== 'won' && !assisted && id;
    },
    (isDue) => {
      if (isDue) notices.show('earlier help', { text: t.help.givenAway() });
      else notices.clear('earlier help');
    },
  );
}
