import type { Place, Position } from '../../core/position';

/** The row of a pile that has a spot, from 0 at the back. Any other pile begins in row 0. */
export const rowOf = (position: Position, { spot }: Place): number =>
  new Set(position.flatMap((other) => (spot && other.spot && other.spot.y < spot.y ? other.spot.y : [])))
    .size;
