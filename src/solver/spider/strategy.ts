import { cardsIn, type Position } from '../../core/position';
import { beam } from '../search/beam';
import { bestFirst } from '../search/best-first';
import { scatter, unpackMove, type Outcome } from '../search/space';
import type { Finding, Strategies, Strategy } from '../strategy';
import { PILES, SpiderSpace } from './space';
import { FOUR_SUITS, ONE_SUIT, TWO_SUITS, type Weights } from './weights';

const FIRST_WIDTH = 20;
const WIDENING = 2;
/** After a beam fails, an attempt to prove the position lost may see this many states for each of its width. */
const PROOF_EFFORT = 100;

/** A wider beam with the same taste tends to fail in the same way, so each attempt's differs a little. */
function varied(weights: Weights, attempt: number): Weights {
  if (attempt === 0) return weights;
  const nudge = (salt: number, most: number): number => scatter(attempt * 8 + salt) % (most + 1);
  return {
    ...weights,
    offSuit: weights.offSuit + nudge(0, 5),
    base: weights.base + nudge(1, 6),
    kingBase: weights.kingBase + nudge(2, 4),
    foresight: weights.foresight + nudge(3, 2),
  };
}

function* search(
  weights: Weights,
  position: Position,
  allBytes: number,
): Generator<Finding | undefined, void> {
  // The last attempt's arrays linger while the next one's grow.
  const mostBytes = allBytes / 2;
  const stages = 1 + cardsIn(position, 'stock').length / PILES;
  let limit = Infinity;
  let widest = Infinity;
  for (let attempt = 0, width = FIRST_WIDTH; widest >= FIRST_WIDTH; attempt++) {
    const space = new SpiderSpace(position, varied(weights, attempt), 'promising');
    let outcome: Outcome | 'dry' = yield* beam(space, position, { width, stages, limit, mostBytes });
    if (outcome === 'gave up') widest = Math.floor(width * 0.7);
    if (outcome === 'dry' && limit === Infinity) {
      const options = { greed: 1, thrift: 4, mostStates: width * PROOF_EFFORT, mostBytes };
      outcome = yield* bestFirst(new SpiderSpace(position, weights, 'all'), position, options);
    }
    if (outcome === 'exhausted') {
      yield 'lost';
      return;
    }
    if (typeof outcome !== 'string') limit = outcome.length;
    yield typeof outcome === 'string' ? undefined : outcome.map(unpackMove);
    width = Math.min(widest, width * WIDENING);
  }
}

export const spiderStrategy = (weights: Weights): Strategy => ({ search: search.bind(null, weights) });

export const spiderStrategies: Strategies = {
  'spider-1': spiderStrategy(ONE_SUIT),
  'spider-2': spiderStrategy(TWO_SUITS),
  'spider-4': spiderStrategy(FOUR_SUITS),
};
