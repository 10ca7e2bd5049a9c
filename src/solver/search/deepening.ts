import type { Position } from '../../core/position';
import { Children, sourceOf, targetOf, type Outcome, type Search, type Space } from './space';
import type { StateTable } from './state-table';

const STATES_PER_SLICE = 8192;

type Probe = 'failed' | 'won' | 'paused';

/**
 * IDA*: the shortest win of fewer than `limit` moves, or `exhausted` if there is none. It asks three things
 * of the space: scores never exceed the moves that are really left, moves are listed in the order of their
 * sources, and two moves that share no place can be made in either order.
 *
 * `needs` has, for each state that has been searched, a number of moves that it is known to need. That holds
 * wherever a search began, so searches of one space can share it.
 */
export function* deepen(
  space: Space,
  position: Position,
  limit: number,
  needs: StateTable,
): Search<Exclude<Outcome, 'gave up'>> {
  const { words } = space;
  const places = position.length;
  const states = new Int32Array((limit + 1) * words);
  /** For each depth and source, a bit for each target that already failed when tried earlier in the line. */
  const tried = new Int32Array((limit + 1) * places);
  const childrenAt: Children[] = [];
  const line: number[] = [];
  let slice = 0;
  space.pack(position, states, 0);

  function noteTried(depth: number, from: number, to: number): void {
    const here = depth * places;
    const untouched = ~((1 << from) | (1 << to));
    for (let source = 0; source < places; source++) {
      tried[here + places + source] = source < from ? untouched : tried[here + source]! & untouched;
    }
    tried[here + places + from] = tried[here + places + to] = 0;
  }

  function probe(depth: number, movesLeft: number): Probe {
    const at = depth * words;
    const sliceAtStart = slice--;
    if (sliceAtStart === 0) return 'paused';
    const children = (childrenAt[depth] ??= new Children());
    children.ceiling = movesLeft - 1;
    space.expand(states, at, children);
    const { count, moves, scores } = children;
    for (let child = 0; child < count; child++) {
      const move = moves[child]!;
      if (scores[child]! >= movesLeft || (tried[depth * places + sourceOf(move)]! >> targetOf(move)) & 1)
        continue;
      let result: Probe = 'won';
      if (scores[child] !== 0) {
        space.apply(states, at, move, states, at + words);
        if (needs.get(states, at + words) >= movesLeft) continue;
        noteTried(depth, sourceOf(move), targetOf(move));
        result = probe(depth + 1, movesLeft - 1);
      }
      if (result === 'won') line.unshift(move);
      if (result !== 'failed') return result;
    }
    // A state with nothing searched below it is cheaper to see again than to keep.
    if (sliceAtStart - slice > 1) needs.set(states, at, movesLeft + 1);
    return 'failed';
  }

  // A pause unwinds the recursion. The table leads the next probe straight back to where it was.
  for (let moves = 1; moves < limit;) {
    slice = STATES_PER_SLICE;
    const result = probe(0, moves);
    if (result === 'won') return line;
    if (result === 'failed') moves++;
    if (result === 'paused') yield;
  }
  return 'exhausted';
}
