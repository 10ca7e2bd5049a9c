import type { Position } from '../../core/position';
import { beam } from '../search/beam';
import { bestFirst } from '../search/best-first';
import { deepen } from '../search/deepening';
import { unpackMove, type Search } from '../search/space';
import { StateTable } from '../search/state-table';
import type { Finding, Prover, Strategies } from '../strategy';
import { CELLS, SpiderCellsSpace } from './space';

const QUICK_WIN = { greed: 3, thrift: 2, mostStates: Infinity };
/** This finds the shortest line about half of the time, and then the last and longest round of the proof is spared. */
const BEAM_WIDTH = 300;

function proverIn(space: SpiderCellsSpace, mostBytes: number): Prover {
  const needs = new StateTable(mostBytes - space.bytes);
  return function* (position, limit) {
    const shortest = yield* deepen(space, position, limit, needs);
    return shortest === 'exhausted' ? undefined : shortest.map(unpackMove);
  };
}

function* search(position: Position, mostBytes: number): Generator<Finding | undefined, void> {
  const space = new SpiderCellsSpace(position);
  let best = yield* bestFirst(space, position, { ...QUICK_WIN, mostBytes });
  if (best === 'exhausted') yield 'lost';
  if (typeof best === 'string') return;
  yield best.map(unpackMove);
  const shorter = yield* beam(space, position, {
    width: BEAM_WIDTH,
    limit: best.length,
    mostBytes,
  });
  if (typeof shorter !== 'string') yield (best = shorter).map(unpackMove);
  yield yield* proverIn(space, mostBytes)(position, best.length);
  yield 'shortest';
}

/** The grades are one cell or none, two, three and four. */
function* grade(position: Position, mostBytes: number): Search<number | undefined> {
  for (let cells = 1; cells < CELLS; cells++) {
    const outcome = yield* bestFirst(new SpiderCellsSpace(position, cells), position, {
      ...QUICK_WIN,
      mostBytes,
    });
    if (outcome === 'gave up') return undefined;
    if (outcome !== 'exhausted') return cells - 1;
  }
  return CELLS - 1;
}

export const spiderCellsStrategies: Strategies = {
  spidercells: {
    search,
    grade,
    prover: (start, mostBytes) => proverIn(new SpiderCellsSpace(start), mostBytes),
  },
};
