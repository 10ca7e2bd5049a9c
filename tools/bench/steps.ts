import { dealPosition } from '../../src/core/deal';
import { legalMoves } from '../../src/core/moves';
import { placeAt, type Position } from '../../src/core/position';
import type { Move, Rules } from '../../src/core/rules';
import { lineOf } from '../../tests/support/games';
import type { Played } from '../coach/played';

export interface Step {
  move: Move;
  before: Position;
  after: Position;
  legal: Move[];
}

export interface Steps {
  won: boolean;
  steps: Step[];
}

export function turns(position: Position, move: Move): boolean {
  if (move.kind !== 'carry') return false;
  const { cards, faceDown } = placeAt(position, move.from);
  return faceDown > 0 && cards.length - move.count === faceDown;
}

export type Listed = Pick<Played, 'deal' | 'won' | 'moves'>;

export const stepsOf = (rules: Rules, played: readonly Listed[]): Steps[] =>
  played
    .filter(({ moves }) => moves !== '')
    .map(({ deal, won, moves: tokens }) => {
      const { moves, positions } = lineOf(rules, dealPosition(rules, deal), tokens);
      const stepAt = (move: Move, at: number): Step => ({
        move,
        before: positions[at]!,
        after: positions[at + 1]!,
        legal: legalMoves(rules, positions[at]!),
      });
      return { won, steps: moves.map(stepAt) };
    });
