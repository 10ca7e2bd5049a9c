import type { Position } from '../../core/position';
import { cardsAway } from '../cards';
import { decide, takeTurns, type Decision } from '../search/deciding';
import type { Search } from '../search/space';
import { Widening } from '../search/widening';
import type { Finding, Strategies } from '../strategy';
import { KlondikeSpace } from './space';
import { DRAW_ONE, DRAW_THREE, QUICK } from './weights';

/** What cannot be won in draw 1 cannot be won in draw 3, and there are far fewer states to show it by. */
function* prove(draw: 1 | 3, position: Position, mostBytes: number): Search<Decision> {
  if (draw === 3 && (yield* prove(1, position, mostBytes)) === 'lost') return 'lost';
  return yield* decide(new KlondikeSpace(position, draw, QUICK), position, { mostBytes });
}

function* search(draw: 1 | 3, position: Position, mostBytes: number): Generator<Finding | undefined, void> {
  const weights = draw === 1 ? DRAW_ONE : DRAW_THREE;
  const spaceFor = (limit: number): KlondikeSpace => new KlondikeSpace(position, draw, weights, limit);
  const beams = new Widening(spaceFor, position, mostBytes / 2);
  const [beam, proof] = [beams.firstWin(), prove(draw, position, mostBytes / 2)];
  // The first beam wins most deals, and in far fewer moves than the proof would, so it starts.
  const found = yield* takeTurns([beam, beam, beam, ...Array<typeof proof>(9).fill(proof)]);
  if (found === 'lost') yield found;
  else if (found) yield* beams.shorten(found, cardsAway(position));
}

export const klondikeStrategies: Strategies = {
  'klondike-1': { search: search.bind(null, 1) },
  'klondike-3': { search: search.bind(null, 3) },
};
