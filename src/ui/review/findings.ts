import { effect } from '@preact/signals-core';
import type { Analysis } from '../../core/analysis';
import type { Game } from '../../games/catalogue';
import { worded } from '../../i18n/explain';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { branchOf, type Branch } from '../../review/cursor';
import { hasTurningPoint, outlookAt, storyOf } from '../../review/story';
import { bindActions } from '../kit/actions';
import { fill, find } from '../kit/elements';
import { followCosts } from './costs-panel';
import { MoveList } from './move-list';
import type { Parts } from './parts';

/** A longer one is only the player's own moves, not yet improved on, and too slow to list at every step. */
const LONGEST_LINE = 400;

function followStory({ link: { game, line }, analyst, cursor }: Parts): void {
  const isWon = game.rules.isWon(line.positions.at(-1) ?? []);
  effect(() => {
    const { progress } = analyst.analysis;
    find('#analysing', HTMLElement).hidden = progress === 1;
    find('progress', HTMLProgressElement).value = progress;
    fill(document, {
      progress: t.review.analysing({ percent: Math.floor(progress * 100) }),
      story: sentences(...storyOf(analyst.analysis, isWon).map((telling) => worded(t.review.story, telling))),
    });
  });
  const run = (): void => {
    cursor.goTo(analyst.analysis.lastWinnable);
  };
  bindActions({ 'turning-point': { run, isShown: () => hasTurningPoint(analyst.analysis) } });
}

function markCosts(items: readonly HTMLElement[], { provesPar }: Game, analysis: Analysis): void {
  const { losingMove, firstLost } = analysis;
  items.forEach((item, move) => {
    const cost = provesPar ? analysis.costOf(move) : undefined;
    if (cost !== undefined && item.dataset['cost'] !== String(cost)) item.dataset['cost'] = String(cost);
    item.classList.toggle('losing', move === losingMove);
    item.classList.toggle('hopeless', move >= firstLost);
    if (move === losingMove) fill(item, { cost: t.review.lostMark() });
    else if (typeof cost === 'number' && cost > 0) fill(item, { cost: `+${cost}` });
  });
}

function followMoves({ link, analyst, cursor }: Parts): void {
  const list = new MoveList('moves', cursor.goTo);
  list.show(link.line);
  effect(() => {
    markCosts(list.items, link.game, analyst.analysis);
  });
  effect(() => {
    list.mark(cursor.inGame, !cursor.branch);
  });
}

function followSolversLine({ link, analyst, cursor }: Parts): void {
  let listed: Branch | undefined;
  const list = new MoveList('solution', (made) => {
    cursor.goTo(made, listed);
  });
  effect(() => {
    const [{ analysis }, { made, inGame, branch }] = [analyst, cursor];
    const tokens =
      branch?.tokens ?? (analysis.movesLeft(inGame) <= LONGEST_LINE ? analysis.lineFrom(inGame) : []);
    if (listed?.from !== inGame || listed.tokens.join() !== tokens.join()) {
      listed = branchOf(link, inGame, tokens);
      list.show(listed, inGame);
    }
    const isWon = link.game.rules.isWon(link.line.positions[inGame] ?? []);
    const whyNone = worded(t.review.position, isWon ? { code: 'won' } : outlookAt(analysis, inGame));
    fill(document, { 'no-solution': tokens.length > 0 ? '' : whyNone });
    list.mark(made, branch !== undefined);
  });
}

/** All that stands beside the table: the story of the game, its moves, and the solver's. */
export function followFindings(parts: Parts): void {
  followStory(parts);
  followMoves(parts);
  followSolversLine(parts);
  if (parts.link.game.provesPar) followCosts(parts);
}
