import { effect } from '@preact/signals-core';
import type { Note } from '../../core/analysis';
import type { ReviewQuestion } from '../../core/question';
import { explain } from '../../i18n/explain';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { Analyst } from '../../review/analyst';
import { Cursor } from '../../review/cursor';
import type { ReadLink } from '../../review/link';
import { ReviewStore } from '../../storage/review-store';
import { bindCommands } from '../board/commands';
import { openSolver } from '../board/solver';
import { controlsOf } from '../kit/actions';
import { fill, find } from '../kit/elements';
import { openSheet } from '../kit/sheets';
import type { App } from '../shell/app';
import { clock } from '../shell/device';
import { followFindings } from './findings';
import type { Parts } from './parts';
import { suggestDeal } from './paste-sheet';
import { followReplay } from './replay';
import { followTransport } from './transport';
import { offerWaysOut } from './ways-out';

async function analyse({ link, analyst, notices }: Parts, store: ReviewStore): Promise<void> {
  const solver = openSolver<ReviewQuestion, Note>(link.game);
  const hasLasted = await analyst.run({
    load: () => store.get(link),
    save: (notes) => store.put(link, notes, clock.date()),
    ask: (question, onProgress) => solver.ask({ purpose: 'review', question, onProgress }),
  });
  solver.close();
  const actions = { [t.review.tryAgain()]: location.reload.bind(location) };
  if (!hasLasted) notices.show('solver', { text: t.review.solverStopped(), actions });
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
export function showReview(link: ReadLink, isMarked: boolean, { notices, database }: App): void {
  const parts = { link, notices, analyst: new Analyst(link), cursor: new Cursor(link) };
  const named = { game: t.games.name[link.game.id](), deal: link.deal };
  find('main', HTMLElement).dataset['view'] = 'game';
  fill(document, { 'full-name': t.review.name(named), fault: faultIn(link) });
  suggestDeal(link);
  notices.announce(sentences(t.review.nameSaid(named), faultIn(link), isMarked && t.review.marked()));
  notices.onFocusLost = (): void => controlsOf('play')[0]?.focus();
  effect(() => {
    const marked = isMarked && parts.analyst.analysis.firstLost > 0 && t.review.marked();
    fill(document, { caveat: sentences(marked, link.game.family.hidesCards && t.review.knowsHiddenCards()) });
  });
  bindCommands({
    menu: openSheet.bind(null, 'menu'),
  });
  for (const view of [followReplay, followTransport, followFindings, offerWaysOut]) view(parts);
  void analyse(parts, new ReviewStore(database));
}
