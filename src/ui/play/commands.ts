import { t } from '../../i18n/t';
import type { MidEnd } from '../../play/mid-end';
import { bindCommands } from '../board/commands';
import { bindActions } from '../kit/actions';
import { rulesAddress } from '../shell/addresses';
import type { App } from '../shell/app';
import type { Surroundings } from './surroundings';

/** What this screen's commands do, apart from the board's own. The surroundings are nothing if they could not be fetched. */
export function bindPlayCommands(
  play: MidEnd,
  { notices, settings }: App,
  arriving: Promise<Surroundings | undefined>,
): void {
  const awaited = (name: keyof Surroundings) => async (): Promise<void> => {
    const surroundings = await arriving;
    if (surroundings) await surroundings[name]();
    else notices.say(t.site.notFetched());
  };
  const isUnfinished = (): boolean => !play.isWon.value;
  bindCommands({
    hint: { run: awaited('hint'), isEnabled: isUnfinished },
    'new-game': async (): Promise<void> => {
      if (settings.get('simple') && play.canGiveUp.value) await awaited('askForNewGame')();
      else play.newGame();
    },
    menu: awaited('openMenu'),
    solution: { run: awaited('showSolution'), isEnabled: isUnfinished },
    review: awaited('review'),
    games: awaited('chooseGame'),
    'choose-deal': awaited('chooseDeal'),
    'copy-link': awaited('copyLink'),
    rules: { href: () => rulesAddress(play.game.family) },
    keys: awaited('showKeys'),
    settings: awaited('openSettings'),
  });
  bindActions({ 'leave-simple': awaited('askToLeaveSimpleMode') });
}
