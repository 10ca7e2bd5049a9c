import type { Game } from '../games/catalogue';
import type { GameRecord } from '../play/record';

/** Best first. */
export const MEDALS = ['perfect', 'gold', 'silver', 'bronze', 'won'] as const;

export type Medal = (typeof MEDALS)[number];

/** Percent over par. An unproved par is set by a solver that sees the face-down cards, so it allows more. */
const ALLOWANCES: Record<'proved' | 'unproved', Record<Medal, number>> = {
  proved: { perfect: 0, gold: 10, silver: 25, bronze: 50, won: Infinity },
  unproved: { perfect: 0, gold: 25, silver: 50, bronze: 100, won: Infinity },
};

export const allowance = (game: Game, medal: Medal): number =>
  ALLOWANCES[game.provesPar ? 'proved' : 'unproved'][medal];

export const mostMovesFor = (game: Game, medal: Medal, par: number): number =>
  Math.floor((par * (100 + allowance(game, medal))) / 100);

export interface Score {
  readonly moves: number;
  readonly par: number;
  readonly assisted: boolean;
}

export const medalOf = (game: Game, { moves, par, assisted }: Score): Medal =>
  MEDALS.find((medal) => !assisted && moves <= mostMovesFor(game, medal, par)) ?? 'won';

/** Whether help from the solver would cost this game a medal. */
export const hasMedalAtStake = ({ origin, assisted }: GameRecord): boolean =>
  origin.kind === 'daily' && !assisted;
