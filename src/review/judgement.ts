import type { Analysis, Cost } from '../core/analysis';
import { parseMove } from '../core/notation';
import type { Position } from '../core/position';
import { isSameMove, type Move } from '../core/rules';
import type { Game } from '../games/catalogue';

/** What the solver makes of the move that was played from one position. */
export interface Judgement {
  /** Nothing unless it is proved. */
  readonly cost: Cost | undefined;
  /** The solver's move, where that differs. */
  readonly advised: Move | undefined;
}

export function judgeMove(
  { rules, provesPar }: Game,
  analysis: Analysis,
  {
    made,
    position,
    nextMove: played,
  }: { readonly made: number; readonly position: Position; readonly nextMove: Move | undefined },
): Judgement {
  const proved = provesPar && made < analysis.firstLost ? analysis.costOf(made) : undefined;
  // That a move led into a lost position is not held against it, unless the one before could be won.
  const cost = made === analysis.losingMove ? 'lost' : proved === 'lost' ? undefined : proved;
  const [token] = analysis.lineFrom(made);
  const best = token === undefined ? undefined : parseMove(rules, position, token);
  const differs = best?.ok && !(played && isSameMove(best.value, played));
  return { cost, advised: differs ? best.value : undefined };
}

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
