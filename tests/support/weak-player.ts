import { seeded } from '../../src/coach/random';
import { stepOf } from '../../src/core/autoplay';
import { dealPosition } from '../../src/core/deal';
import type { Line, Move, Rules } from '../../src/core/rules';
import { sensibleMoves } from '../../src/hints/guess';

/** How often it makes the second or third tidiest move, and not the first. */
const SLIPS = 0.2;

/** The game of a player who looks one move ahead, and now and then overlooks the best that it could see. */
export function weakGame(rules: Rules, deal: number, mostMoves: number): Line {
  const random = seeded(deal);
  const [moves, positions] = [[] as Move[], [dealPosition(rules, deal)]];
  while (moves.length < mostMoves) {
    const position = positions.at(-1)!;
    const choices = sensibleMoves(rules, position, positions);
    const move = choices[random() < SLIPS ? 1 + Math.floor(2 * random()) : 0] ?? choices[0];
    if (!move) break;
    const step = stepOf(rules, position, move, true);
    moves.push(...step.moves);
    positions.push(...step.reached);
  }
  return { moves, positions };
}
