import { computed, effect } from '@preact/signals-core';
import { t } from '../../i18n/t';
import type { Challenge } from '../../race/challenge';
import { draftChallenge } from '../../race/challenge-draft';
import { ChallengeGame } from '../../race/challenge-game';
import type { Row } from '../../race/standings';
import { formatReviewLink, reviewOf } from '../../review/link';
import { openChallengeSheet } from '../features/challenge/challenge-sheet';
import { bindCommands } from '../board/commands';
import { bindActions } from '../kit/actions';
import { fill, find } from '../kit/elements';
import { openSheet } from '../kit/sheets';
import { reviewAddress } from '../shell/addresses';
import { ContestTable } from './contest-table';
import type { Parts } from './parts';
import { followStandings } from './standings-list';
import { mentionLeaders } from './words';
import { warnOfEarlierHelp } from '../board/earlier-help';

const openVerdict = (): void => void openSheet('verdict');

/** Plays a link's deal, beside the results in the link and in any earlier one for the same deal. */
export async function playChallenge(parts: Parts, linked: Challenge): Promise<void> {
  const { device, challenges, sender, settings, notices } = parts;
  const challenge = await ChallengeGame.open(device, challenges, sender, linked);
  const { play, wins, hasWon, ownWin } = challenge;
  const { game, deal } = linked;
  const table = new ContestTable(parts, 'challenge');
  table.prepare(game);
  table.deal(play, openVerdict);
  play.readyToResume();

  const ownName = ({ state }: Row): string =>
    state === 'playing' && hasWon.value ? t.challenge.thisTry() : t.challenge.you();
  const rows = computed(() =>
    challenge.rows.value.map((row) => (row.isOwn ? { ...row, name: ownName(row) } : row)),
  );
  followStandings(() => ({
    rows: rows.value,
    isLive: false,
    toReview: hasWon.value ? { game, deal } : undefined,
  }));
  effect(() => {
    const leaders = mentionLeaders(rows.value);
    const friend = rows.value.find(({ isOwn }) => !isOwn);
    find('[data-score="to-beat"]', HTMLElement).hidden = !friend;
    fill(document, {
      'to-beat': friend?.moves ?? '',
      'own-result': t.challenge.youTook({ moves: play.moves.value }),
      leaders: leaders ? t.challenge.leaders(leaders) : '',
    });
  });

  const passOn = async (): Promise<void> => {
    const draft = await draftChallenge({ game, deal, wins: wins.value }, ownWin.value, challenges, sender);
    await openChallengeSheet(draft, settings.get('playerName'));
    // The player may have given a name there.
    challenge.signWin();
  };
  bindCommands({
    verdict: { run: openVerdict, isShown: () => play.isWon.value },
    'pass-on': { run: passOn, isShown: () => hasWon.value && !play.isWon.value },
    'other-games': { isShown: () => true },
  });
  bindActions({
    review: () => {
      location.assign(reviewAddress(formatReviewLink(reviewOf(game, play.record.value))));
    },
    'play-again': play.playAgain,
    'challenge-on': { run: passOn, keepsSheet: true },
  });
  warnOfEarlierHelp(play, notices);
  const leaders = mentionLeaders(rows.value);
  if (leaders && play.moves.value === 0) notices.say(t.challenge.opening(leaders));
}
