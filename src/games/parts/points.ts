import { isEmpty, placeAt, placesOf, wouldRecycle } from '../../core/position';
import type { Line, Rules } from '../../core/rules';
import type { Points } from '../declaration';

const forRuns = (moves: number, runs: number): number => 500 - moves + 100 * runs;

/**
 * A recycle takes no more than there is. A card taken back from a foundation is owed in full, or taking it
 * back at 0 and sending it home again would gain points.
 */
function forPlays(
  { freeRecycles, fine }: Extract<Points, { for: 'plays' }>,
  { moves, positions }: Line,
): number {
  let total = 0;
  let recycles = 0;
  moves.forEach((move, turn) => {
    const position = positions[turn] ?? [];
    if (move.kind === 'carry') {
      const { kind, cards, faceDown } = placeAt(position, move.from);
      if (placeAt(position, move.to).kind === 'foundation') total += 10;
      else if (kind === 'waste') total += 5;
      if (kind === 'foundation') total -= 15;
      if (faceDown > 0 && faceDown === cards.length - move.count) total += 5;
    } else if (wouldRecycle(position) && ++recycles > freeRecycles)
      total -= Math.min(fine, Math.max(0, total));
  });
  return Math.max(0, total);
}

export const scoringOf = (points: Points, foundations: number): Pick<Rules, 'points' | 'pointsForWin'> =>
  points.for === 'plays'
    ? { points: forPlays.bind(null, points) }
    : {
        points: ({ moves, positions }) =>
          forRuns(
            moves.length,
            placesOf(positions.at(-1) ?? [], 'foundation').filter((place) => !isEmpty(place)).length,
          ),
        pointsForWin: (moves) => forRuns(moves, foundations),
      };
