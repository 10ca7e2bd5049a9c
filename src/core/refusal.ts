import type { Face } from './card';
import type { RunMention, TargetMention } from './mention';
import type { Place } from './position';

/** The rules that can forbid a move. The term `rule` in each catalogue puts them in words. */
export type Rule =
  | 'takesNoCards'
  | 'foundationsInOrder'
  | 'alreadyHome'
  | 'noStock'
  | 'isCovered'
  | 'isCleared'
  | 'needsHigher'
  | 'needsHigherOfSuit'
  | 'needsHigherOfOtherColour'
  | 'nothingOnAce'
  | 'kingNeedsAce'
  | 'cellHoldsOne'
  | 'notAlternating'
  | 'notInSuit'
  | 'oneAtATime'
  | 'suitInOrder'
  | 'suitFromFirstRank'
  | 'staysHome'
  | 'onlyKing'
  | 'stockAndWasteEmpty'
  | 'stockEmpty'
  | 'noPassLeft'
  | 'fillGapsFirst'
  | 'finishedRunStays'
  | 'runGoesByItself';

/** Why a move is illegal. */
export type Refusal =
  | { readonly code: 'already-won' | 'no-cards' | 'face-down' }
  | { readonly code: 'place-empty' | 'one-card-only' | 'already-there'; readonly place: Place }
  | { readonly code: 'too-few-cards'; readonly place: Place; readonly count: number }
  | { readonly code: 'cannot-lift'; readonly run: RunMention; readonly rule: Rule }
  | {
      readonly code: 'cannot-land';
      readonly run: RunMention;
      readonly target: TargetMention;
      readonly rule: Rule;
    }
  | {
      readonly code: 'no-room';
      readonly run: RunMention;
      readonly target: TargetMention;
      readonly count: number;
      readonly most: number;
      readonly toEmpty: boolean;
    }
  | { readonly code: 'not-thirteen' | 'not-next' | 'no-wrap'; readonly card: Face; readonly other: Face }
  | { readonly code: 'needs-partner'; readonly card: Face; readonly partner: Pick<Face, 'rank'> }
  | { readonly code: 'not-in-play'; readonly card: Face }
  | { readonly code: 'cannot-deal'; readonly rule: Rule };
