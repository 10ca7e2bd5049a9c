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
