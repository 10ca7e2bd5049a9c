import { dealPosition } from '../../src/core/deal';
import type { Position } from '../../src/core/position';
import { WORKER_BYTES, type Answer } from '../../src/core/question';
import { replay } from '../../src/core/replay';
import type { Move } from '../../src/core/rules';
import { safeMove } from '../../src/core/autoplay';
import { applyMove } from '../../src/core/moves';
import type { Game } from '../../src/games/catalogue';
import { strategyOf } from '../../src/solver/solve';
import { spiderStrategy } from '../../src/solver/spider/strategy';
import { TWO_SUITS } from '../../src/solver/spider/weights';
import { solveByWork } from '../deals/quick-deals';

/** A position, and the moves that lead to it from its deal. */
export interface Stage {
  readonly from: readonly Move[];
  readonly start: Position;
}

/** The solver knows the face-down cards and leaves them till late. This turns them first, as a person would. */
const TURNS_CARDS_FIRST = spiderStrategy({ ...TWO_SUITS, faceDown: 90, offSuit: 30, foresight: 0 });

const MOST_SLICES = 60;

/** The positions of a game that wins the deal, or none if no win is soon found. */
export function stagesOf(game: Game, deal: number): Stage[] {
  let start = dealPosition(game.rules, deal);
  const strategy = game.family.id === 'spider' ? TURNS_CARDS_FIRST : strategyOf(game, start);
  let slices = 0;
  for (const line of strategy.search(start, WORKER_BYTES)) {
    if (++slices > MOST_SLICES) break;
    if (typeof line !== 'object') continue;
    return line.map((move, made) => {
      const stage = { from: line.slice(0, made), start };
      start = applyMove(game.rules, start, move);
      return stage;
    });
  }
  return [];
}

/** No card is hidden, and none is about to go home by itself. */
export const isOpen = ({ rules }: Game, position: Position): boolean =>
  position.every(({ faceDown }) => faceDown === 0) && !safeMove(rules, position);

export const judge = (game: Game, position: Position, shortenMs = 0): Answer =>
  solveByWork(game, { position, findMs: MOST_SLICES, shortenMs });

export const winFrom = (game: Game, position: Position): readonly Move[] =>
  replay(game.rules, position, judge(game, position, 6).moves).moves;

/** A stage that could be a puzzle, with its solution. */
export interface Found extends Stage {
  readonly line: readonly Move[];
}
