import type { Move } from '../core/rules';
import type { Sight } from '../core/view';
import type { Facts } from './network';

/** How hard to think, counted in work so that every device thinks alike. */
export interface Effort {
  /** The positions that a search may visit. */
  readonly positions: number;
  /** How many ways to turn each card, or to use the stock, the network weighs. */
  readonly endings: number;
}

/** A guide's costs are whole numbers, and so many of them stand for one unit of log-odds lost. */
export const GUIDE_STEPS = 1000;

/** Where a search's plans end. The numbers name positions of that search, and last until the next. */
export interface Endings {
  /** `shows`: each brings a new card. The others have one ending: a win, a tidier table, more points in a game
   * that cannot be won, or the table as it is. */
  readonly kind: 'shows' | 'wins' | 'tidies' | 'salvages' | 'stuck';
  /** The endings of a group turn the same card, or all use the stock. */
  readonly groups: readonly (readonly number[])[];
}

/** One game's search over what the player can see. */
export interface Planner {
  /** How many different facts `describe` can give. */
  readonly factCount: number;
  search(sight: Sight, effort: Effort): Endings;
  /** The ending of no moves: a table with a card about to turn, or else with the stock about to be used. */
  standStill(sight: Sight): number;
  describe(node: number, facts: Facts): void;
  /** The costs that add up to what the search's guide makes of an ending, if it has a guide. */
  describeToGuide?(node: number, facts: Facts): void;
  /** The chance that is worth giving up to be spared the moves to an ending. */
  tollOf(node: number): number;
  movesTo(node: number): Move[];
  /** A plan that shows a card, without the moves that can as well wait until it is seen. */
  essentials?(plan: readonly Move[], sight: Sight): readonly Move[];
}
