import type { Game } from '../../src/games/catalogue';
import type { Aim } from '../../src/core/aim';

export interface Kind {
  readonly game: Game['id'];
  readonly goal: Aim | 'only-move';
  /** The fewest moves and the most. The maker takes each length in turn. */
  readonly lengths: readonly [number, number];
  readonly count: number;
  /** With more room than this, a puzzle is only bookkeeping. */
  readonly mostEmptyPiles?: number;
  /** Whether the table hides cards that do not matter. Such a kind takes any of its lengths that a deal offers. */
  readonly hidesCards?: true;
  /** How often a player who picks among the moves that look best may solve it. Few choices leave more to luck. */
  readonly mostLuck?: number;
  /** Only these may be solved by the obvious move at each step. */
  readonly isForBeginners?: true;
}

/** What the set is made of. To add puzzles, add a kind at the end. A count includes those since retired. */
// prettier-ignore
export const KINDS: readonly Kind[] = [
  { game: 'spidercells', goal: 'win',        lengths: [2, 3],   count: 4, isForBeginners: true },
  { game: 'freecell',    goal: 'empty-pile', lengths: [2, 3],   count: 2, isForBeginners: true },
  { game: 'spider-2',    goal: 'finish-run', lengths: [2, 3],   count: 2, isForBeginners: true },
  { game: 'spidercells', goal: 'win',        lengths: [3, 8],   count: 200 },
  { game: 'spidercells', goal: 'win',        lengths: [9, 20],  count: 190 },
  { game: 'spidercells', goal: 'empty-pile', lengths: [3, 8],   count: 140 },
  { game: 'freecell',    goal: 'only-move',  lengths: [1, 1],   count: 40 },
  { game: 'freecell',    goal: 'empty-pile', lengths: [3, 8],   count: 160 },
  { game: 'freecell',    goal: 'only-move',  lengths: [1, 1],   count: 70 },
  // All retired as chores. A kind's place in the list decides its deals, so this one stays.
  { game: 'freecell',    goal: 'win',        lengths: [28, 42], count: 50 },
  { game: 'spider-1',    goal: 'finish-run', lengths: [3, 7],   count: 70, mostEmptyPiles: 3 },
  { game: 'spider-2',    goal: 'finish-run', lengths: [3, 10],  count: 100, mostEmptyPiles: 3 },
  { game: 'spider-4',    goal: 'finish-run', lengths: [4, 12],  count: 50, mostEmptyPiles: 3 },
  { game: 'pyramid',     goal: 'win',        lengths: [6, 14],  count: 150, hidesCards: true, mostLuck: 0.5 },
  { game: 'tripeaks',    goal: 'longest-chain', lengths: [5, 6],  count: 60, hidesCards: true, mostLuck: 0.3 },
  { game: 'tripeaks',    goal: 'longest-chain', lengths: [7, 10], count: 90, hidesCards: true, mostLuck: 0.3 },
  { game: 'klondike-1',  goal: 'turn-card',  lengths: [3, 7],   count: 50, hidesCards: true, mostLuck: 0.4 },
  { game: 'klondike-3',  goal: 'turn-card',  lengths: [3, 7],   count: 100, hidesCards: true, mostLuck: 0.4 },
  { game: 'klondike-1',  goal: 'turn-card',  lengths: [3, 7],   count: 13, hidesCards: true, mostLuck: 0.4 },
  { game: 'klondike-3',  goal: 'turn-card',  lengths: [3, 7],   count: 22, hidesCards: true, mostLuck: 0.4 },
];
