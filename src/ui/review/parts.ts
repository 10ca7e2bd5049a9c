import type { Move } from '../../core/rules';
import type { Cursor } from '../../review/cursor';
import type { ReadLink } from '../../review/link';
import type { Notices } from '../kit/notices';

/** What the views of this screen follow. */
export interface Parts {
  readonly link: ReadLink;
  readonly cursor: Cursor;
  readonly notices: Notices;
}

/** What is said and shown of one position: the move that was played from it, and the critic's. */
export interface Caption {
  readonly played?: Move | undefined;
  readonly playedWords: string;
  readonly advised?: Move | undefined;
  readonly advisedWords: string;
}

/** A critic's own moves from a position of the game, and what to say if it has none. */
export interface CriticsLine {
  readonly tokens: readonly string[];
  readonly whyNone: string;
}

/** Whoever judges the game: the solver or the coach. An effect that asks one anything follows its findings. */
export interface Critic {
  /** From 0 to 1. */
  readonly progress: () => number;
  readonly story: () => string;
  readonly caveat?: () => string;
  /** Whether the review could help the player to win the deal. */
  readonly givesAway: () => boolean;
  /** For the cursor's position, which is one of the game's own and is not won. */
  readonly caption: () => Caption;
  readonly lineFrom: (at: number) => CriticsLine;
  readonly branchName: (values: { turn: number }) => string;
  /** Keeps its marks on the items of the list of moves. */
  readonly followMarks: (items: readonly HTMLElement[]) => void;
  /** Resolves to whether its worker lasted to the end. */
  readonly run: () => Promise<boolean>;
}
