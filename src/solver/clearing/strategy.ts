import type { Position } from '../../core/position';
import type { Move, Rules } from '../../core/rules';
import type { Finding, Strategy } from '../strategy';
import { ChainSpace } from './chains';
import { PairSpace } from './pairs';
import { Seeker } from './seeker';
import { NEVER, spellOut } from './steps';

/** The search is complete, so it decides every position and proves every par. Its table is a cache, and needs no more. */
const MOST_BYTES = 80_000_000;

/** Yields each win of fewer than `limit` moves that is shorter than the last, and returns the shortest. */
function* shorterWins(
  rules: Rules,
  position: Position,
  mostBytes: number,
  limit = NEVER,
): Generator<Move[] | undefined, Move[] | undefined> {
  const space = rules.clears === 'pairs' ? new PairSpace(position) : new ChainSpace(rules, position);
  const seeker = new Seeker(space, Math.min(MOST_BYTES, mostBytes));
  let best: Move[] | undefined;
  for (;;) {
    const steps = yield* seeker.seek((best?.length ?? Math.min(limit, NEVER)) - 1);
    if (!steps) return best;
    yield (best = spellOut(rules, position, steps));
  }
}

/** For any game that clears its table. */
export const clearingStrategy = (rules: Rules): Strategy => ({
  *search(position, mostBytes): Generator<Finding | undefined, void> {
    yield (yield* shorterWins(rules, position, mostBytes)) ? 'shortest' : 'lost';
  },
  prover: (_, mostBytes) =>
    function* (position, limit) {
      let best: Move[] | undefined;
      for (const win of shorterWins(rules, position, mostBytes, limit)) {
        if (win) best = win;
        else yield;
      }
      return best;
    },
});
