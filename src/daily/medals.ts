import type { Game } from '../games/catalogue';
import { mostForPerfect, type DailyTerms } from '../play/record';

/** Best first. */
export const MEDALS = ['perfect', 'gold', 'silver', 'bronze', 'won'] as const;

export type Medal = (typeof MEDALS)[number];

const METALS = ['gold', 'silver', 'bronze'] as const;

type Allowances = Record<(typeof METALS)[number], number>;

/** Percent over what fair play takes. */
const OVER_FAIR_PLAY: Allowances = { gold: 0, silver: 25, bronze: 50 };

/** Percent over par. Where the solver that sets it sees cards that the player cannot, more is allowed. */
const OVER_PAR: Record<Game['adviser'], Allowances> = {
  solver: { gold: 10, silver: 25, bronze: 50 },
  coach: { gold: 25, silver: 50, bronze: 100 },
};

/** A medal, with the most moves that earn it. */
export interface Goal {
  readonly medal: Medal;
  readonly most: number;
}

export function goalFor(game: Game, terms: DailyTerms, medal: keyof Allowances): Goal {
  const allowances =
    terms.fairMoves === undefined ? (game.dailies?.allowances ?? OVER_PAR[game.adviser]) : OVER_FAIR_PLAY;
  return { medal, most: Math.floor(((terms.fairMoves ?? terms.par) * (100 + allowances[medal])) / 100) };
}

/** Best first, and without one that allows no more moves than a better one. */
export function goalsOf(game: Game, terms: DailyTerms): Goal[] {
  const perfect: Goal = { medal: 'perfect', most: mostForPerfect(terms) };
  const goals = [perfect, ...METALS.map((medal) => goalFor(game, terms, medal))];
  return goals.filter(({ most }, at) => most > (goals[at - 1]?.most ?? -1));
}

export interface Score extends DailyTerms {
  readonly moves: number;
  readonly assisted: boolean;
}

export const medalOf = (game: Game, score: Score): Medal =>
  goalsOf(game, score).find(({ most }) => !score.assisted && score.moves <= most)?.medal ?? 'won';

/** The next medal that fewer moves would earn. */
export const nextGoal = (game: Game, score: Score): Goal | undefined =>
  goalsOf(game, score).findLast(({ most }) => most < score.moves);
