import type { Aim } from '../../src/core/aim';
import { applyMove, applyMoves } from '../../src/core/moves';
import { isEmpty, placesOf, type Position } from '../../src/core/position';
import { WORKER_BYTES } from '../../src/core/question';
import type { Move } from '../../src/core/rules';
import { usefulMoves } from '../../src/core/targets';
import type { Game } from '../../src/games/catalogue';
import { reach } from '../../src/solver/aims/reach';
import { isOpen, judge, stagesOf, type Found } from './stages';

/** The app proves each wrong move wrong while the player waits, so no proof may take more steps than these. */
const mostStepsOf = (game: Game, aim: Aim): number => (aim === 'win' && game.provesPar ? 4 : 1200);

export function shortest(
  game: Game,
  position: Position,
  aim: Aim,
  within: number,
): readonly Move[] | 'none' | 'gave up' {
  const search = reach(game, { position, aim, within }, WORKER_BYTES);
  for (let steps = mostStepsOf(game, aim); steps > 0; steps--) {
    const step = search.next();
    if (step.done) return step.value ?? 'none';
  }
  return 'gave up';
}

/** Whether each first move is judged in time. Later ones have fewer moves left to search. */
export const isQuickToJudge = (game: Game, aim: Aim, { start, line }: Found): boolean =>
  usefulMoves(game.rules, start).every(
    (move) => shortest(game, applyMove(game.rules, start, move), aim, line.length - 1) !== 'gave up',
  );

/** Positions from which an aim takes about this many moves, and leaves a game that can be won. */
export function* withAim(game: Game, deal: number, aim: Aim, length: number): Generator<Found> {
  let failures = 0;
  for (const { from, start } of stagesOf(game, deal).reverse()) {
    if (!isOpen(game, start) || (aim === 'empty-pile' && placesOf(start, 'pile').some(isEmpty))) continue;
    const line = shortest(game, start, aim, length);
    // Further back a win is only further off.
    if ((line === 'none' && aim === 'win') || (line === 'gave up' && ++failures > 1)) return;
    if (typeof line === 'string' || line.length < length - Math.floor(length / 8)) continue;
    if (judge(game, applyMoves(game.rules, start, line)).verdict === 'winnable') yield { from, start, line };
  }
}
