import type { DealFacts } from '../core/question';
import type { Game } from '../games/catalogue';

export interface Par extends Pick<DealFacts, 'verdict'> {
  /** Undefined while the solver may still shorten it, and in a game with hidden cards, where that is no fair rival. */
  readonly moves: number | undefined;
  /** Only a proved par is the fewest. */
  readonly isProved: boolean;
  /** Whether the solver has said all that it will. */
  readonly settled: boolean;
}

export const hasPar = ({ adviser }: Game): boolean => adviser === 'solver';

/** A daily has its `published` par. Any other deal has the solver's. */
export function parOf(game: Game, { verdict, line, optimal, settled }: DealFacts, published?: number): Par {
  const shown = (moves: number): number | undefined => (hasPar(game) ? moves : undefined);
  if (published !== undefined)
    return { verdict: 'winnable', moves: shown(published), isProved: game.provesPar, settled: true };
  const moves = settled && verdict === 'winnable' ? shown(line.length) : undefined;
  return { verdict, moves, isProved: optimal, settled };
}

export interface Comparison extends Pick<Par, 'isProved'> {
  /** With help, a win is only `under` par. It has not `beaten` it. */
  readonly code: 'over' | 'level' | 'under' | 'beaten';
  readonly by: number;
  /** Whether the player did, without help, what the solver could not better. */
  readonly isTriumph: boolean;
}

/** How a win compares with par, if there is one. */
export function compareWithPar(
  { moves: par, isProved }: Par,
  moves: number,
  assisted: boolean,
): Comparison | undefined {
  if (par === undefined) return undefined;
  const over = moves - par;
  const code = over > 0 ? 'over' : over === 0 ? 'level' : assisted ? 'under' : 'beaten';
  return {
    code,
    isProved,
    by: Math.abs(over),
    isTriumph: !assisted && (over < 0 || (over === 0 && isProved)),
  };
}
