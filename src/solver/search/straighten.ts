import type { Position } from '../../core/position';
import { Children, type Space } from './space';
import { StateTable } from './state-table';

/** A line without its detours: from each of its states it takes the move that leads furthest along it. */
export function straighten(space: Space, position: Position, line: readonly number[]): number[] {
  const [state, next] = [new Int32Array(space.words), new Int32Array(space.words)];
  const [steps, children] = [new StateTable(), new Children()];
  space.pack(position, state, 0);
  line.forEach((move, made) => {
    space.apply(state, 0, move, state, 0);
    steps.set(state, 0, made + 1);
  });
  const straight: number[] = [];
  space.pack(position, state, 0);
  for (let reached = 0; reached < line.length;) {
    space.expand(state, 0, children);
    const moves = [...children.moves.subarray(0, children.count)];
    const ends = moves.map((move) => {
      space.apply(state, 0, move, next, 0);
      return steps.get(next, 0);
    });
    reached = Math.max(...ends);
    const move = moves[ends.indexOf(reached)]!;
    straight.push(move);
    space.apply(state, 0, move, state, 0);
  }
  return straight;
}
