import type { Position } from '../../core/position';
import type { Decision } from './deciding';
import { Children, withRoom, type CostedSpace, type Search } from './space';
import { StateTable } from './state-table';

const STATES_PER_SLICE = 2048;

/** Where passes are limited, a state may be the same as another but for having more of them to come. */
type PassingSpace = CostedSpace & { reserveOf?(states: Int32Array, at: number): number };

/**
 * Decides a game in little memory, but gives up at a win that wanders for more than `longest` moves. It keeps only a hash of each state,
 * with the earliest point of the passes at which it was met, and goes on from it again only when it gets there earlier.
 */
export function* depthFirst(
  space: PassingSpace,
  position: Position,
  mostBytes: number,
  longest = Infinity,
): Search<Decision> {
  const { words } = space;
  const seen = new StateTable();
  const children = new Children();
  const line: number[] = [];
  /** The moves that wait to be tried, each after the depth that it is made from. */
  const open: number[] = [];
  /** The states along the line. */
  let states: Int32Array = new Int32Array(256 * words);
  space.pack(position, states, 0);

  for (let depth = 0, work = 1; ; depth++, work++) {
    const reserve = space.reserveOf?.(states, depth * words) ?? 1;
    if (seen.get(states, depth * words) < reserve) {
      space.expand(states, depth * words, children);
      if (children.count > 0) seen.set(states, depth * words, reserve);
      // Such a space offers a move that scores 0 only from a state that is won already.
      for (let child = children.count - 1; child >= 0; child--) {
        if (children.scores[child] === 0)
          return depth > longest ? undefined : space.spellOut(line.slice(0, depth));
        open.push(depth, children.moves[child]!);
      }
    }
    if (open.length === 0) return 'lost';
    const move = open.pop()!;
    depth = open.pop()!;
    line[depth] = move;
    states = withRoom(states, (depth + 2) * words);
    space.apply(states, depth * words, move, states, (depth + 1) * words);
    if (work % STATES_PER_SLICE > 0) continue;
    if (seen.bytes + states.byteLength + 8 * open.length > mostBytes) return undefined;
    yield;
  }
}
