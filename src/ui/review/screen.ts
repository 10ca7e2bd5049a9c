import { effect } from '@preact/signals-core';
import { numberOf } from '../../core/deal';
import { explain } from '../../i18n/explain';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { Cursor } from '../../review/cursor';
import type { ReadLink } from '../../review/link';
import { bindCommands } from '../board/commands';
import { controlsOf } from '../kit/actions';
import { fill, find } from '../kit/elements';
import { openSheet } from '../kit/sheets';
import type { App } from '../shell/app';
import { coachCritic } from './coach-critic';
import { followFindings } from './findings';
import type { Critic, Parts } from './parts';
import { suggestDeal } from './paste-sheet';
import { followReplay } from './replay';
import { solverCritic } from './solver-critic';
import { followTransport } from './transport';
import { offerWaysOut } from './ways-out';

const CRITICS = { solver: solverCritic, coach: coachCritic };

async function analyse({ notices }: Parts, critic: Critic): Promise<void> {
  const actions = { [t.review.tryAgain()]: location.reload.bind(location) };
  if (!(await critic.run())) notices.show('solver', { text: t.review.stopped(), actions });
}

function faultIn({ problem, moves }: ReadLink): string {
  if (!problem) return '';
  return sentences(
    explain(problem),
    problem.code !== 'no-such-move' &&
      problem.code !== 'review-too-long' &&
      t.review.keptMoves({ moves: moves.length }),
  );
}

/** `isMarked` if the review gives away a deal that the player has yet to win. */
export function showReview(link: ReadLink, isMarked: boolean, app: App): void {
  const { notices } = app;
  const parts = { link, notices, cursor: new Cursor(link) };
  const named = { game: t.games.name[link.game.id](), deal: numberOf(link.deal) };
  find('main', HTMLElement).dataset['view'] = 'game';
  fill(document, { 'full-name': t.review.name(named), fault: faultIn(link) });
  suggestDeal(link);
  notices.announce(sentences(t.review.nameSaid(named), faultIn(link), isMarked && t.review.marked()));
  notices.onFocusLost = (): void => controlsOf('play')[0]?.focus();
  const critic = CRITICS[link.game.adviser](parts, app);
  effect(() => {
    const marked = isMarked && critic.givesAway() && t.review.marked();
    fill(document, {
      caveat: sentences(link.reading && t.review.reading[link.reading](), marked, critic.caveat?.()),
    });
  });
  bindCommands({
    menu: openSheet.bind(null, 'menu'),
  });
  for (const view of [followReplay, followTransport, followFindings, offerWaysOut]) view(parts, critic);
  void analyse(parts, critic);
}
