import { cardsIn, type Position } from '../../core/position';
import type { Move, Rules } from '../../core/rules';
import type { Finding, Strategy } from '../strategy';
import { ChainSpace } from './chains';
import { PairSpace } from './pairs';
import { Seeker } from './seeker';
import { Spread } from './spread';
import { NEVER, spellOut } from './steps';

/** The search is complete, so it decides every position and proves every par. Its table is a cache, and needs no more. */
const MOST_BYTES = 80_000_000;

/** What the bits of a state have room for. */
const [MOST_IN_PACK, MOST_ON_TABLE] = [30, 36];

export const canBePacked = (rules: Rules, position: Position): boolean =>
  rules.clears === 'pairs'
    ? cardsIn(position, 'stock').length + cardsIn(position, 'waste').length <= MOST_IN_PACK
    : new Spread(position).ranks.length <= MOST_ON_TABLE;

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
