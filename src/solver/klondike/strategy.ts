import type { Position } from '../../core/position';
import { cardsAway } from '../cards';
import { decide, takeTurns, type Decision } from '../search/deciding';
import { depthFirst } from '../search/depth-first';
import type { Search } from '../search/space';
import { Widening } from '../search/widening';
import type { Finding, Strategies, Strategy } from '../strategy';
import { KlondikeSpace } from './space';
import { DRAW_ONE, DRAW_THREE, QUICK, VEGAS_ONE, VEGAS_THREE, type Weights } from './weights';

type Findings = Generator<Finding | undefined, void>;

/** The arrays that a search has outgrown linger, so with this much it stays under 200 MB. */
const MOST_VEGAS_BYTES = 120_000_000;

/** What cannot be won in draw 1 cannot be won in draw 3, and there are far fewer states to show it by. */
function* prove(draw: 1 | 3, position: Position, mostBytes: number): Search<Decision> {
  if (draw === 3 && (yield* prove(1, position, mostBytes)) === 'lost') return 'lost';
  return yield* decide(new KlondikeSpace(position, draw, QUICK), position, { mostBytes });
}

/** What cannot be won with endless passes of draw 1 cannot be won in Vegas, and is far sooner shown so. */
function* proveVegas(draw: 1 | 3, position: Position, mostBytes: number): Search<Decision> {
  const relaxed = position.map((place) =>
    place.kind === 'stock' ? { ...place, passesLeft: Infinity } : place,
  );
  if ((yield* prove(1, relaxed, mostBytes)) === 'lost') return 'lost';
  return yield* depthFirst(new KlondikeSpace(position, draw, QUICK), position, mostBytes);
}

function* search(
  draw: 1 | 3,
  weights: Weights,
  position: Position,
  beamBytes: number,
  proof: Search<Decision>,
): Findings {
  const spaceFor = (limit: number): KlondikeSpace => new KlondikeSpace(position, draw, weights, limit);
  const beams = new Widening(spaceFor, position, beamBytes);
  const beam = beams.firstWin();
  // The first beam wins most deals, and in far fewer moves than the proof would, so it starts.
  const found = yield* takeTurns([beam, beam, beam, ...Array<typeof proof>(9).fill(proof)]);
  if (found === 'lost') yield found;
  else if (found) yield* beams.shorten(found, cardsAway(position));
}

const endless = (draw: 1 | 3, weights: Weights): Strategy => ({
  search: (position, bytes) => search(draw, weights, position, bytes / 2, prove(draw, position, bytes / 2)),
});

const vegas = (draw: 1 | 3, weights: Weights): Strategy => ({
  search: (position, bytes): Findings => {
    const third = Math.min(bytes, MOST_VEGAS_BYTES) / 3;
    return search(draw, weights, position, third, proveVegas(draw, position, 2 * third));
  },
});

export const klondikeStrategies: Strategies = {
  'klondike-1': endless(1, DRAW_ONE),
  'klondike-3': endless(3, DRAW_THREE),
  'klondike-1-vegas': vegas(1, VEGAS_ONE),
  'klondike-3-vegas': vegas(3, VEGAS_THREE),
};
