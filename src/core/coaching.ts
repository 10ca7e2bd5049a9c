import type { DealId } from './deal';
import type { Reason } from './reason';
import type { Move } from './rules';
import type { View } from './view';

/* What goes to the coach's worker and what comes back. */

export interface CoachAdvice {
  /** The moves that it would make before it sees another card. It has none if it sees nothing useful. */
  readonly plan: readonly Move[];
  readonly reason: Reason;
  /** Its estimate that it would win from here, from 0 to 1. */
  readonly chance: number;
}

/** How the coach did on a deal, without undo. */
export interface CoachResult {
  readonly won: boolean;
  readonly moves: number;
}

/** What the coach makes of the position after `at` moves of a game. */
export interface Remark extends CoachAdvice {
  readonly at: number;
  /** If the move that was played from here showed new cards, the chance after it and before they were seen. */
  readonly blindChance?: number;
}

/** A deal's number goes only to the dealer in the worker, who shows the coach no more than a view. */
export type CoachQuestion =
  | { readonly kind: 'advice'; readonly view: View }
  | { readonly kind: 'result' | 'grade'; readonly deal: DealId }
  /** Its remarks come one at a time. */
  | { readonly kind: 'review'; readonly deal: DealId; readonly moves: readonly string[] };

export interface CoachReplies {
  readonly advice: CoachAdvice;
  readonly result: CoachResult;
  readonly grade: number;
  readonly review: Remark;
}
