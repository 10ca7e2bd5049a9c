import type { DealId } from './deal';
import type { Drawback } from './explain/drawback';
import type { Reason } from './explain/reason';
import type { Carry, Move } from './rules';
import type { View } from './view';

/* What goes to the coach's worker and what comes back. */

export interface CoachAdvice {
  /** The moves that it would make before it sees another card. It has none if it sees nothing useful. */
  readonly plan: readonly Move[];
  readonly reason: Reason;
  /** Its estimate that it would win from here, from 0 to 1. */
  readonly chance: number;
  /** Whether the table is one that no deal comes to, where that figure means nothing. */
  readonly isUnrated?: true;
}

/** Why a hint passes over the obvious move. With `isClose` it is about as good, for all its drawback. */
export type Objection = (Drawback | { readonly code: 'comes-later' | 'can-wait' | 'as-good' | 'loses' }) & {
  readonly isClose?: boolean;
};

/** How a later hint compares with the first. `no-other` is the first again. */
export type Standing =
  | { readonly code: 'as-good' | 'no-other' }
  | { readonly code: 'weaker'; readonly drawback: Drawback }
  | { readonly code: 'longer'; readonly more: number };

/** The next best plan. */
export interface Alternative extends Pick<CoachAdvice, 'plan' | 'reason'> {
  readonly standing: Standing;
}

/** How the coach did on a deal, without undo. */
export interface CoachResult {
  readonly won: boolean;
  readonly moves: number;
}

/** What the coach makes of the position after `at` moves of a game. */
export interface Remark extends CoachAdvice {
  readonly at: number;
  /** Whether the move that was played from here is no mistake, whatever the estimate does next. */
  readonly isBlameless?: boolean;
  /** If that move showed new cards: the chance before they were seen, and the one that their luck is measured from. */
  readonly blind?: { readonly chance: number; readonly expected: number };
}

/** A deal's number goes only to the dealer in the worker, who shows the coach no more than a view. */
export type CoachQuestion =
  | { readonly kind: 'advice'; readonly view: View }
  | { readonly kind: 'objection'; readonly view: View; readonly move: Carry }
  | { readonly kind: 'alternative'; readonly view: View; readonly shown: readonly Move[] }
  | { readonly kind: 'result' | 'grade'; readonly deal: DealId }
  /** Its remarks come one at a time. */
  | { readonly kind: 'review'; readonly deal: DealId; readonly moves: readonly string[] };

export interface CoachReplies {
  readonly advice: CoachAdvice;
  readonly objection: Objection;
  readonly alternative: Alternative | null;
  readonly result: CoachResult;
  readonly grade: number | null;
  readonly review: Remark;
}
