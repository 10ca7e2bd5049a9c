import type { Game } from '../games/catalogue';

/** Best first. */
export const MEDALS = ['perfect', 'gold', 'silver', 'bronze', 'won'] as const;

export type Medal = (typeof MEDALS)[number];

/** Percent over par. Where the solver that sets it sees cards that the player cannot, more is allowed. */
const ALLOWANCES: Record<Game['adviser'], Record<Medal, number>> = {
  solver: { perfect: 0, gold: 10, silver: 25, bronze: 50, won: Infinity },
  coach: { perfect: 0, gold: 25, silver: 50, bronze: 100, won: Infinity },
};

export const allowance = (game: Game, medal: Medal): number =>
  ({ ...ALLOWANCES[game.adviser], ...game.dailies?.allowances })[medal];

const mostMovesFor = (game: Game, medal: Medal, par: number): number =>
  Math.floor((par * (100 + allowance(game, medal))) / 100);

export interface Score {
  readonly moves: number;
  readonly par: number;
  readonly assisted: boolean;
}

export const medalOf = (game: Game, { moves, par, assisted }: Score): Medal =>
  MEDALS.find((medal) => !assisted && moves <= mostMovesFor(game, medal, par)) ?? 'won';

/** The next medal up from a result's, with the most moves that earn it. */
export function nextGoal(
  game: Game,
  { medal, par }: { medal: Medal; par: number },
): { medal: Medal; most: number } | undefined {
  const next = MEDALS[MEDALS.indexOf(medal) - 1];
  return next && { medal: next, most: mostMovesFor(game, next, par) };
}
