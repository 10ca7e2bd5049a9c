import { KING } from '../../core/card';
import { peaksCleared, rowsCleared } from '../../core/clearing';
import { cardsIn, isEmpty, placeAt, placesOf, wouldRecycle, type Position } from '../../core/position';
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

const sumOfFirst = (bonuses: readonly number[], count: number): number =>
  bonuses.slice(0, count).reduce((sum, bonus) => sum + bonus, 0);

const endOf = ({ positions }: Line): Position => positions.at(-1) ?? [];

function forChains({ each, more, peaks }: Extract<Points, { for: 'chains' }>, line: Line): number {
  let [total, chain] = [sumOfFirst(peaks, peaksCleared(endOf(line))), 0];
  for (const { kind } of line.moves) {
    if (kind === 'stock') chain = 0;
    else total += each + more * chain++;
  }
  return total;
}

type Scoring = Pick<Rules, 'points' | 'pointsForWin' | 'leadsWithPoints'>;

export function scoringOf(points: Points, foundations: number): Scoring {
  const leading = (count: (line: Line) => number): Scoring => ({ points: count, leadsWithPoints: true });
  switch (points.for) {
    case 'plays':
      return { points: forPlays.bind(null, points) };
    case 'runs':
      return {
        points: (line) =>
          forRuns(
            line.moves.length,
            placesOf(endOf(line), 'foundation').filter((place) => !isEmpty(place)).length,
          ),
        pointsForWin: (moves) => forRuns(moves, foundations),
      };
    case 'stake': {
      const balance = (cardsHome: number): number => points.perCard * cardsHome - points.price;
      return {
        ...leading((line) => balance(cardsIn(endOf(line), 'foundation').length)),
        pointsForWin: () => balance(foundations * KING),
      };
    }
    case 'removals':
      return leading(
        (line) =>
          points.each * line.moves.filter(({ kind }) => kind === 'carry').length +
          sumOfFirst(points.rows, rowsCleared(endOf(line))),
      );
    case 'chains':
      return leading(forChains.bind(null, points));
    case 'cards-left':
      return leading(
        (line) => cardsIn(endOf(line), 'pile').length || 0 - cardsIn(endOf(line), 'stock').length,
      );
  }
}
