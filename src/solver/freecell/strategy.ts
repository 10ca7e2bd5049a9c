import type { Position } from '../../core/position';
import { cardsAway } from '../cards';
import { decide, restarts, takeTurns } from '../search/deciding';
import type { Search } from '../search/space';
import { Widening } from '../search/widening';
import type { Finding, Strategies } from '../strategy';
import { FreeCellSpace } from './space';
import { QUICK, THRIFTY } from './weights';

/** Most deals are won within this many states. */
const SHORT_SEARCH = 192;

function* search(position: Position, mostBytes: number): Generator<Finding | undefined, void> {
  const proof = decide(new FreeCellSpace(position, QUICK), position, {
    mostBytes,
    statesPerSlice: SHORT_SEARCH,
  });
  const others = restarts((weights) => new FreeCellSpace(position, weights), QUICK, position, SHORT_SEARCH);
  const found = yield* takeTurns([proof, others]);
  if (found === 'lost') yield found;
  else {
    const beams = new Widening((limit) => new FreeCellSpace(position, THRIFTY, limit), position, mostBytes);
    yield* beams.shorten(found, cardsAway(position));
  }
}

/** The grades are one cell or none, two, and more. */
function* grade(position: Position, mostBytes: number): Search<number | undefined> {
  for (const cells of [1, 2]) {
    const found = yield* decide(new FreeCellSpace(position, QUICK, Infinity, cells), position, { mostBytes });
    if (found !== 'lost') return found && cells - 1;
  }
  return 2;
}

export const freeCellStrategies: Strategies = { freecell: { search, grade } };
