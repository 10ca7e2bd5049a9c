import { modeOf, MODES, type ModeName } from './modes';
import { mostForPerfect, moveCount, type GameRecord } from './record';

/*
 * The one policy on help. Every way to a hint, a solution, a par or a review asks here whether it may be shown,
 * whether the player must agree first, and whether it marks the game.
 */

/** `way-back` undoes to the last position that can be won. `plain-finish` plays out a win that takes no more thought. */
export type Help = 'hint' | 'solution' | 'way-back' | 'plain-finish' | 'indicator' | 'par' | 'review';

/** What help would cost: a daily's medal, a fair try at a challenge, or a game's record of being won alone. */
export type Stake = 'medal' | 'challenge' | 'game';

export type HelpRefusal =
  | { readonly code: 'already-won' | 'racing' | 'no-moves' }
  | { readonly code: 'off-in-contest'; readonly mode: ModeName };

export interface Permission {
  /** Why it may not be shown. */
  readonly refusal?: HelpRefusal;
  /** What the player must first agree to give up. */
  readonly asks?: Stake | undefined;
  /** Whether showing it makes the game, or after a review the deal's next win, an assisted one. */
  readonly marks: boolean;
}

/** What this device knows of a deal, apart from any one attempt at it. */
export interface DealStanding {
  /** Whether the player is racing it, in any tab. */
  readonly isRaced: boolean;
  /** Whether it has been reviewed, and not won since. */
  readonly isReviewed: boolean;
  /** Whether the player has ever been shown a hint, a solution or a review of it. */
  readonly isShown: boolean;
}

export interface TableSituation extends DealStanding {
  readonly mode: ModeName;
  readonly record: GameRecord;
  /** Whether the game is being played beside the standings of its race or challenge. */
  readonly isInContest: boolean;
}

const FREELY: Permission = { marks: false };

const refused = (refusal: HelpRefusal): Permission => ({ ...FREELY, refusal });

/** Whether a record shows that its player saw how to go on. A daily has no other help before that. */
export const showsHelp = (record: GameRecord): boolean =>
  record.hints > 0 || (record.assisted && modeOf(record).help === 'asks-first');

/** Whether a win would be an assisted one, even with no help from now on. */
export const isGivenAway = (mode: ModeName, { isReviewed, isShown }: DealStanding): boolean =>
  isReviewed || (isShown && MODES[mode].remembersHelp);

function judgeAdvice(help: Help, situation: TableSituation): Permission {
  const { mode, record, isRaced, isInContest } = situation;
  const rule = MODES[mode].help;
  if (rule === 'never' || (rule === 'off-in-contest' && isInContest))
    return refused({ code: 'off-in-contest', mode });
  if (record.status === 'won') return refused({ code: 'already-won' });
  if (isRaced) return refused({ code: 'racing' });
  // Where a medal or a rival counts the moves, even a plain finish may save some.
  if (help === 'plain-finish' && rule === 'marks') return FREELY;
  // Before a move, the indicator says no more than the header does.
  const marks = help !== 'indicator' || record.cursor > 0;
  if (record.assisted || isGivenAway(mode, situation)) return { marks };
  return { asks: rule === 'asks-first' ? 'medal' : undefined, marks };
}

/** For help with the game on the table. A review's own page asks and marks, since a link can open it too. */
export function judgeHelp(help: Help, situation: TableSituation): Permission {
  if (help === 'par') return situation.isRaced ? refused({ code: 'racing' }) : FREELY;
  if (help === 'review') return situation.record.cursor === 0 ? refused({ code: 'no-moves' }) : FREELY;
  return judgeAdvice(help, situation);
}

export interface ReviewSituation extends DealStanding {
  /** This device's attempts at the deal. */
  readonly records: readonly GameRecord[];
  /** Whether the deal is the puzzle of a date that is open. */
  readonly isDaily: boolean;
  /** Whether a challenge link for the deal has been made or opened here. */
  readonly isChallenge: boolean;
}

const isPerfect = (record: GameRecord): boolean =>
  'par' in record.origin &&
  record.status === 'won' &&
  !record.assisted &&
  moveCount(record) <= mostForPerfect(record.origin);

/** What later tries stand to lose, if this is the first that the player sees of how to win the deal. */
function stakeOfLaterTries({ records, isDaily, isChallenge, isShown }: ReviewSituation): Stake | undefined {
  if (isShown || records.some(showsHelp) || records.some(isPerfect)) return undefined;
  const modes = records.map(modeOf);
  if (isDaily || modes.some(({ help }) => help === 'asks-first')) return 'medal';
  return isChallenge || modes.some(({ remembersHelp, again }) => remembersHelp && again === 'same')
    ? 'challenge'
    : undefined;
}

/** For a review, however it was reached. It marks the next win only of a deal that the player has yet to win. */
export function judgeReview(situation: ReviewSituation): Permission {
  if (situation.isRaced) return refused({ code: 'racing' });
  const counted = situation.records.filter((record) => modeOf(record).isCounted);
  const marks = counted.every(({ status }) => status !== 'won');
  const isOn = counted.some(({ status, assisted }) => status === 'playing' && !assisted);
  return {
    asks: stakeOfLaterTries(situation) ?? (marks && isOn && !situation.isReviewed ? 'game' : undefined),
    marks,
  };
}

/** A review marks one win of its deal, and a win that does not count leaves the mark for the next. */
export const usesUpReview = (mode: ModeName, { status }: GameRecord): boolean =>
  status === 'won' && MODES[mode].isCounted;
