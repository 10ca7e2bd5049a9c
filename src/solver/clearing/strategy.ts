import type { Position } from '../../core/position';
import type { Rules } from '../../core/rules';
import type { Finding, Strategy } from '../strategy';
import { ChainSpace } from './chains';
import { PairSpace } from './pairs';
import { lengthOf, Seeker } from './seeker';
import { NEVER, spellOut } from './steps';

/** The search is complete, so it decides every position and proves every par. Its table is a cache, and needs no more. */
const MOST_BYTES = 80_000_000;

/** For any game that clears its table. */
export function clearingStrategy(rules: Rules): Strategy {
  const seekerFor = (position: Position, mostBytes: number): Seeker =>
    new Seeker(
      rules.clears === 'pairs' ? new PairSpace(position) : new ChainSpace(rules, position),
      Math.min(MOST_BYTES, mostBytes),
    );
  return {
    *search(position, mostBytes): Generator<Finding | undefined, void> {
      const seeker = seekerFor(position, mostBytes);
      let steps = yield* seeker.seek();
      const end = steps ? 'shortest' : 'lost';
      for (; steps; steps = yield* seeker.seek(lengthOf(steps) - 1)) yield spellOut(rules, position, steps);
      yield end;
    },
    prover: (_, mostBytes) =>
      function* (position, limit) {
        const seeker = seekerFor(position, mostBytes);
        let best: number[] | undefined;
        for (
          let steps = yield* seeker.seek(Math.min(limit, NEVER) - 1);
          steps;
          steps = yield* seeker.seek(lengthOf(steps) - 1)
        )
          best = steps;
        return best && spellOut(rules, position, best);
      },
  };
}
