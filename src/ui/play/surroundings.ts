import { loadPuzzle } from '../../daily/puzzles';
import { keepQueueFilled } from '../../hints/deal-search';
import type { DealQueue } from '../../hints/deal-queue';
import { helpFor } from '../../hints/table-help';
import { t } from '../../i18n/t';
import { puzzleOf } from '../../play/address';
import { MODES } from '../../play/modes';
import { mentionAttempt } from '../../play/record';
import { standardForm } from '../../review/solutions/standard-form';
import { DealStore } from '../../storage/deal-store';
import { ReviewStore } from '../../storage/review-store';
import { bindCommands } from '../board/commands';
import { showKeysOf } from '../board/keys';
import { openAdviser } from '../features/adviser';
import { tableSettings } from '../board/table-settings';
import { bindActions } from '../kit/actions';
import { copyText } from '../kit/share';
import { confirmSheet, openSheet } from '../kit/sheets';
import { fullLink, gameAddress, reviewAddress, rulesAddress } from '../shell/addresses';
import { chance } from '../shell/device';
import { syncWhenPaired } from '../features/pairing/start';
import { followBank } from './bank';
import { followDaily } from './daily';
import { dealSheet } from './deal-sheet';
import { offerFinish } from './finish-offer';
import { gamesSheet } from './games-sheet';
import { followHeader } from './header';
import { followHints, followIndicator } from './hint-notices';
import { noteLastGame } from './last-game';
import { followMoment } from './moment';
import { askForNewGame, askToLeaveSimpleMode, followSimpleMode } from './simple-mode';
import { tableMenu } from './table-menu';
import { followOutcome, keepLevel } from './outcome';
import { makeOffers } from './offers';
import type { Parts } from './parts';
import { PlanPreview } from './plan-preview';
import { followPlayback } from './playback';
import { persistOnceInstalled } from '../shell/storage-care';
import { keepNoticesClearOfCards } from '../board/notice-place';
import { worded } from '../../i18n/explain';
import { formatReviewLink, reviewOf } from '../../review/link';

function goToReview({ play, notices }: Parts): void {
  const { refusal } = play.permission('review');
  if (refusal) notices.say(worded(t.help.refusal, refusal));
  else location.assign(reviewAddress(formatReviewLink(reviewOf(play.game, play.record.value))));
}

/** Few games end in a challenge, so what makes the link is fetched at the press. */
function offerChallenge(parts: Parts): void {
  const { play, notices } = parts;
  const run = async (): Promise<void> => {
    const link = await import('../features/challenge/from-win').catch(() => undefined);
    if (link)
      await link.challengeWithWin(parts, play.game, { line: play.line.value, record: play.record.value });
    else notices.say(t.site.notFetched());
  };
  bindActions({ challenge: { run, keepsSheet: true, isShown: () => MODES[play.mode.value].isCounted } });
}

const VIEWS = [
  followHeader,
  followBank,
  followOutcome,
  followMoment,
  followHints,
  followPlayback,
  offerFinish,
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
export function showSurroundings(table: Omit<Parts, 'help' | 'preview'>, queue: DealQueue): void {
  const { play, settings, database } = table;
  const solving = {
    adviser: openAdviser(play.game),
    facts: new DealStore(database),
  };
  const help = helpFor(play, {
    ...solving,
    settings,
    puzzleOn: loadPuzzle.bind(null, play.game),
    reviewsOf: (deal) => new ReviewStore(database).ofDeal(play.game, deal),
    askPlayer: confirmSheet.bind(null, 'daily-help'),
  });
  const parts = { ...table, help, preview: new PlanPreview(table) };
  for (const view of VIEWS) view(parts);
  showKeysOf(play.game);
  keepNoticesClearOfCards();
  persistOnceInstalled(settings);
  syncWhenPaired(parts, () =>
    import('./other-devices').then(({ followOtherDevices }) => followOtherDevices(parts)),
  );
  keepQueueFilled(queue, { ...solving, randomDeal: chance.deal });
  bindCommands({
    solution: { run: help.solution.start, isEnabled: () => !play.isWon.value },
    review: goToReview.bind(null, parts),
    games: gamesSheet(parts),
    'choose-deal': dealSheet(parts),
    'copy-link': copyLink.bind(null, parts),
    'copy-moves': { run: copyMoves.bind(null, parts), isShown: () => play.game.rules.hasPublishedSolutions },
    menu: tableMenu(parts),
    rules: { href: () => rulesAddress(play.game.family) },
    keys: openSheet.bind(null, 'keys'),
    settings: tableSettings(settings),
  });
  bindActions({
    'ask-for-new-game': askForNewGame.bind(null, parts),
    'leave-simple': askToLeaveSimpleMode.bind(null, parts),
  });
}
