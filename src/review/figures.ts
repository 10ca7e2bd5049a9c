import type { Analysis, Cost } from '../core/analysis';

export interface Moment {
  readonly move: number;
  readonly cost: Cost;
}

/** The moves whose cost is proved, up to the one that lost the game. What was played after that is not judged. */
export function judgedMoves(analysis: Analysis): Moment[] {
  return analysis.moves.flatMap((_, move) => {
    const cost = move <= analysis.lastWinnable ? analysis.costOf(move) : undefined;
    return cost === undefined ? [] : { move, cost };
  });
}

export const movesWasted = (moments: readonly Moment[]): number =>
  moments.reduce((sum, { cost }) => sum + (cost === 'lost' ? 0 : cost), 0);

/** The percentage of moves that cost nothing. Only a faultless game gets 100. */
export const accuracy = (moments: readonly Moment[]): number =>
  Math.floor((100 * moments.filter(({ cost }) => cost === 0).length) / moments.length);

const weightOf = ({ cost }: Moment): number => (cost === 'lost' ? Number.MAX_SAFE_INTEGER : cost);

/** The three worst, the earliest first among equals. */
export const costliest = (moments: readonly Moment[]): Moment[] =>
  moments
    .filter(({ cost }) => cost !== 0)
    .sort((a, b) => weightOf(b) - weightOf(a))
    .slice(0, 3);
