import type { DealFacts } from '../core/question';
import type { Game } from '../games/catalogue';

export interface Par extends Pick<DealFacts, 'verdict' | 'settled'> {
  readonly moves: number;
  /** Only a `proved` par is the fewest. A `provisional` one waits for its proof, and the `solver`'s has none. */
  readonly kind: 'proved' | 'provisional' | 'solver';
}

const kindOf = (game: Game, isOptimal: boolean): Par['kind'] =>
  isOptimal ? 'proved' : game.provesPar ? 'provisional' : 'solver';

/** A daily has its `published` par. Any other deal has the solver's. */
export const parOf = (game: Game, { verdict, line, optimal, settled }: DealFacts, published?: number): Par =>
  published === undefined
    ? { verdict, moves: line.length, kind: kindOf(game, optimal), settled }
    : { verdict: 'winnable', moves: published, kind: kindOf(game, game.provesPar), settled: true };

export interface Comparison extends Pick<Par, 'kind'> {
  /** With help, a win is only `under` par. It has not `beaten` it. */
  readonly code: 'over' | 'level' | 'under' | 'beaten';
  readonly by: number;
  /** Whether the player did, without help, what the solver could not better. */
  readonly isTriumph: boolean;
}

/** How a win compares with par, if there is one. */
export function compareWithPar(
  { verdict, moves: par, kind }: Par,
  moves: number,
  assisted: boolean,
): Comparison | undefined {
  if (verdict !== 'winnable') return undefined;
  const over = moves - par;
  const code = over > 0 ? 'over' : over === 0 ? 'level' : assisted ? 'under' : 'beaten';
  return {
    code,
    kind,
    by: Math.abs(over),
    isTriumph: !assisted && (over < 0 || (over === 0 && kind === 'proved')),
  };
}
