import { modeOf, MODES, type ModeName } from './modes';
import type { GameRecord } from './record';

/*
 * The one policy on help. Every way to a hint, a solution, a par or a review asks here whether it may be shown,
 * whether the player must agree first, and whether it marks the game.
 */

export type Help = 'hint' | 'solution' | 'indicator' | 'par' | 'review';

export type HelpRefusal =
  | { readonly code: 'already-won' | 'racing' | 'no-moves' }
  | { readonly code: 'off-in-contest'; readonly mode: ModeName };

export interface Permission {
  /** Why it may not be shown. */
  readonly refusal?: HelpRefusal;
  /** Whether the player must agree first. */
  readonly asks: boolean;
  /** Whether showing it makes the game, or after a review the deal's next win, an assisted one. */
  readonly marks: boolean;
}

/** What this device knows of a deal, apart from any one attempt at it. */
export interface DealStanding {
  /** Whether the player is racing it, in any tab. */
  readonly isRaced: boolean;
  /** Whether it has been reviewed, and not won since. */
  readonly isReviewed: boolean;
}

export interface TableSituation extends DealStanding {
  readonly mode: ModeName;
  readonly record: GameRecord;
  /** Whether the game is being played beside the standings of its race or challenge. */
  readonly isInContest: boolean;
}

const FREELY: Permission = { asks: false, marks: false };

const refused = (refusal: HelpRefusal): Permission => ({ ...FREELY, refusal });

function judgeAdvice({ mode, record, isRaced, isInContest }: TableSituation): Permission {
  const { help } = MODES[mode];
  if (help === 'never' || (help === 'off-in-contest' && isInContest))
    return refused({ code: 'off-in-contest', mode });
  if (record.status === 'won') return refused({ code: 'already-won' });
  if (isRaced) return refused({ code: 'racing' });
  return { asks: help === 'asks-first' && !record.assisted, marks: true };
}

/** Nothing is marked yet. The review's own page decides that, since a link can open it too. */
function judgeLeavingForReview({ mode, record, isReviewed }: TableSituation): Permission {
  if (record.cursor === 0) return refused({ code: 'no-moves' });
  const isAtStake = record.status === 'playing' && !record.assisted && !isReviewed;
  return { asks: isAtStake && MODES[mode].warnsOfReview, marks: false };
}

/** For help with the game on the table. */
export function judgeHelp(help: Help, situation: TableSituation): Permission {
  if (help === 'par') return situation.isRaced ? refused({ code: 'racing' }) : FREELY;
  if (help === 'review') return judgeLeavingForReview(situation);
  const permission = judgeAdvice(situation);
  // Before a move, the indicator says no more than the header does.
  const isHarmless = help === 'indicator' && situation.record.cursor === 0;
  return isHarmless ? { ...permission, marks: false } : permission;
}

export interface ReviewSituation extends DealStanding {
  /** This device's attempts at the deal. */
  readonly records: readonly GameRecord[];
  /** Whether the deal is the puzzle of a date that is open. */
  readonly isDaily: boolean;
}

/** For a review, however it was reached. It gives nothing away of a deal that the player has won. */
export function judgeReview({ records, isDaily, isRaced, isReviewed }: ReviewSituation): Permission {
  if (isRaced) return refused({ code: 'racing' });
  if (records.some((record) => modeOf(record).isCounted && record.status === 'won')) return FREELY;
  const hasMedalAtStake = isDaily || records.some((record) => modeOf(record).help === 'asks-first');
  return { asks: hasMedalAtStake && !isReviewed, marks: true };
}

/** A review marks one win of its deal, and a win that does not count leaves the mark for the next. */
export const usesUpReview = (mode: ModeName, { status }: GameRecord): boolean =>
  status === 'won' && MODES[mode].isCounted;
