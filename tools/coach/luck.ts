import { chanceFrom } from '../../src/coach/odds';
import type { Effort } from '../../src/coach/planner';
import { seeded } from '../../src/coach/random';
import { bestOf, weigh, type Mind } from '../../src/coach/weigh';
import { applyMove } from '../../src/core/moves';
import { stockFeedsWaste, type Position } from '../../src/core/position';
import type { Line, Rules } from '../../src/core/rules';
import { hasShownStock, sightOf, viewOf } from '../../src/core/view';
import { dealtAgain } from './practice';

const FALLS = 8;
/** A deal onto the piles is most of the luck in its game. */
const FALLS_OF_DEAL = 20;

/**
 * For each move, how much better the cards that it showed were than others that might have come. That is nothing on
 * average, however poorly a glance judges. So a result less its luck has the same mean, and far less noise.
 */
export function luckIn(rules: Rules, mind: Mind, line: Line, effort: Effort, seed: number): number[] {
  const random = seeded(seed);
  let knowsStock = false;
  const glance = (position: Position): number => {
    if (rules.isWon(position)) return 1;
    const sight = sightOf(position, knowsStock || hasShownStock(position));
    return chanceFrom(bestOf(weigh(mind, sight, effort).options).logOdds);
  };
  return line.moves.map((move, at) => {
    const [before = [], after = []] = line.positions.slice(at);
    knowsStock ||= hasShownStock(before);
    if (viewOf(line, at + 1).moves.length > 0) return 0;
    const sight = sightOf(before, knowsStock);
    const falls = move.kind === 'stock' && !stockFeedsWaste(before) ? FALLS_OF_DEAL : FALLS;
    let others = 0;
    for (let fall = 0; fall < falls; fall++)
      others += glance(applyMove(rules, dealtAgain(rules, sight, random), move));
    return glance(after) - others / falls;
  });
}
