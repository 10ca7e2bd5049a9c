import { loadPuzzle } from '../../daily/puzzles';
import { keepQueueFilled } from '../../hints/deal-search';
import type { DealQueue } from '../../hints/deal-queue';
import { helpFor } from '../../hints/table-help';
import { t } from '../../i18n/t';
import { puzzleOf } from '../../play/address';
import { mentionAttempt } from '../../play/record';
import { standardForm } from '../../review/solutions/standard-form';
import { DealStore } from '../../storage/deal-store';
import { openAdviser } from '../board/solver';
import { tableSettings } from '../board/table-settings';
import { bindActions } from '../kit/actions';
import { copyText } from '../kit/share';
import { confirmSheet, openSheet } from '../kit/sheets';
import { fullLink, gameAddress } from '../shell/addresses';
import { chance } from '../shell/device';
import { showInstallSteps } from '../shell/install-steps';
import { syncWhenPaired } from '../shell/pairing';
import { offerChallenge } from './challenge';
import { followDaily } from './daily';
import { dealSheet } from './deal-sheet';
import { gamesSheet } from './games-sheet';
import { followHeader } from './header';
import { followHints } from './hint-notices';
import { followIndicator } from './indicator';
import { noteLastGame } from './last-game';
import { askForNewGame, askToLeaveSimpleMode, followSimpleMode } from './simple-mode';
import { tableMenu } from './table-menu';
import { keepLevel } from './level';
import { makeOffers } from './offers';
import { followOutcome } from './outcome';
import type { Parts } from './parts';
import { followPlayback } from './playback';
import { goToReview } from './review';
import { persistOnceInstalled } from '../shell/install-storage';
import { keepNoticesClearOfCards } from '../board/notice-place';

export type Surroundings = Readonly<
  Record<
    | 'hint'
    | 'showSolution'
    | 'review'
    | 'chooseGame'
    | 'chooseDeal'
    | 'copyLink'
    | 'openSettings'
    | 'showKeys'
    | 'openMenu'
    | 'askForNewGame'
    | 'askToLeaveSimpleMode',
    () => unknown
  >
>;

const VIEWS = [
  followHeader,
  followOutcome,
  followHints,
  followPlayback,
  followIndicator,
  followDaily,
  keepLevel,
  offerChallenge,
  makeOffers,
  noteLastGame,
  followSimpleMode,
];

function copyLink({ play, notices }: Parts): Promise<void> {
  const record = play.record.value;
  const link = fullLink(gameAddress(play.game, puzzleOf(record)));
  return copyText(link, notices.say, t.play.linkCopied({ attempt: mentionAttempt(record) }));
}

function copyMoves({ play, notices }: Parts): Promise<void> {
  return copyText(
    standardForm(play.game.rules, play.deal.value, play.line.value),
    notices.say,
    t.play.movesCopied(),
  );
}

/** All that stands round the board: the help, the notices and the sheets. */
export function showSurroundings(table: Omit<Parts, 'help'>, queue: DealQueue): Surroundings {
  const { play, settings, database } = table;
  const solving = {
    adviser: openAdviser(play.game),
    facts: new DealStore(database),
  };
  const help = helpFor(play, {
    ...solving,
    settings,
    puzzleOn: loadPuzzle.bind(null, play.game),
    // Simple mode shows no scores, so there is nothing to weigh against help.
    askPlayer: async (stake) =>
      (settings.get('simple') && stake !== 'medal') ||
      confirmSheet(stake === 'medal' ? 'daily-help' : 'way-back-help'),
  });
  const parts = { ...table, help };
  for (const view of VIEWS) view(parts);
  keepNoticesClearOfCards();
  persistOnceInstalled(settings);
  bindActions({ 'install-steps': showInstallSteps, 'copy-moves': copyMoves.bind(null, parts) });
  syncWhenPaired(parts, () =>
    import('./other-devices').then(({ followOtherDevices }) => followOtherDevices(parts)),
  );
  keepQueueFilled(queue, { ...solving, randomDeal: chance.deal });
  return {
    hint: help.hints.hint,
    showSolution: help.solution.start,
    review: goToReview.bind(null, parts),
    chooseGame: gamesSheet(parts, queue),
    chooseDeal: dealSheet(parts),
    copyLink: copyLink.bind(null, parts),
    openMenu: tableMenu(),
    askForNewGame: askForNewGame.bind(null, parts),
    askToLeaveSimpleMode: askToLeaveSimpleMode.bind(null, parts),
    showKeys: openSheet.bind(null, 'keys'),
    openSettings: tableSettings(settings),
  };
}
