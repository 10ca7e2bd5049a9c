import { effect } from '@preact/signals-core';
import { t } from '../../i18n/t';
import { branchOf, type Branch } from '../../review/cursor';
import { fill, find } from '../kit/elements';
import { MoveList } from './move-list';
import type { Critic, Parts } from './parts';

function followStory(critic: Critic): void {
  effect(() => {
    const progress = critic.progress();
    find('#analysing', HTMLElement).hidden = progress === 1;
    find('progress', HTMLProgressElement).value = progress;
    fill(document, {
      progress: t.review.analysing({ percent: Math.floor(progress * 100) }),
      story: critic.story(),
    });
  });
}

function followMoves({ link, cursor }: Parts, critic: Critic): void {
  const list = new MoveList('moves', cursor.goTo);
  list.show(link.line);
  critic.followMarks(list.items);
  effect(() => {
    list.mark(cursor.inGame, !cursor.branch);
  });
}

function followCriticsLine({ link, cursor }: Parts, critic: Critic): void {
  let listed: Branch | undefined;
  const list = new MoveList('solution', (made) => {
    cursor.goTo(made, listed);
  });
  effect(() => {
    const { made, inGame, branch } = cursor;
    const { tokens, whyNone } = branch ? { tokens: branch.tokens, whyNone: '' } : critic.lineFrom(inGame);
    if (listed?.from !== inGame || listed.tokens.join() !== tokens.join()) {
      listed = branchOf(link, inGame, tokens);
      list.show(listed, inGame);
    }
    const isWon = link.game.rules.isWon(link.line.positions[inGame] ?? []);
    fill(document, { 'no-solution': tokens.length > 0 ? '' : isWon ? t.review.position.won() : whyNone });
    list.mark(made, branch !== undefined);
  });
}

/** All that stands beside the table: the story of the game, its moves, and the critic's. */
export function followFindings(parts: Parts, critic: Critic): void {
  followStory(critic);
  followMoves(parts, critic);
  followCriticsLine(parts, critic);
}
