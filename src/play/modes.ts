import type { Origin } from './record';

/** What sets one way of playing apart. The mid-end and the help policy read this, and never a mode's name. */
export interface Mode {
  /** Whether the attempt is stored as a game. A puzzle logs its own tries, and gives its own help. */
  readonly isSaved: boolean;
  /** Whether it is in the statistics and the history, and counts as having won its deal. */
  readonly isCounted: boolean;
  /** `by-terms` leaves it to the race's players. */
  readonly undo: 'always' | 'by-terms' | 'never';
  /**
   * What a hint or a solution does. `marks` makes the game an assisted one, and `asks-first` does so only once
   * the player agrees. `off-in-contest` refuses while the game is played beside its standings, and marks otherwise.
   */
  readonly help: 'marks' | 'asks-first' | 'off-in-contest' | 'never';
  /** Whether a hint, a solution or a review of the deal, at any earlier time, makes a win an assisted one. */
  readonly remembersHelp: boolean;
  /** Whether Play again is another attempt in this mode, or free play at the same deal. */
  readonly again: 'same' | 'free';
  /** What its address must name to open it again. The game's bare page is enough for free play. */
  readonly address: 'game' | 'puzzle' | 'attempt';
  /** Where one wrong move ends a try, a tap must not choose a card's place for the player. */
  readonly selectsFirst?: true;
  /** Whether the clock runs on however long the player thinks, as it does for their rivals. */
  readonly neverIdles?: true;
}

/** A stored attempt's mode is its origin. */
export type ModeName = Origin['kind'] | 'lesson' | 'puzzle';

// prettier-ignore
export const MODES: Readonly<Record<ModeName, Mode>> = {
  free:      { isSaved: true,  isCounted: true,  undo: 'always',   help: 'marks',          remembersHelp: false, again: 'same', address: 'game' },
  daily:     { isSaved: true,  isCounted: true,  undo: 'always',   help: 'asks-first',     remembersHelp: true,  again: 'same', address: 'puzzle' },
  race:      { isSaved: true,  isCounted: true,  undo: 'by-terms', help: 'off-in-contest', remembersHelp: true,  again: 'free', address: 'attempt', neverIdles: true },
  challenge: { isSaved: true,  isCounted: true,  undo: 'always',   help: 'off-in-contest', remembersHelp: true,  again: 'same', address: 'attempt' },
  practice:  { isSaved: true,  isCounted: false, undo: 'always',   help: 'marks',          remembersHelp: false, again: 'same', address: 'attempt' },
  lesson:    { isSaved: false, isCounted: false, undo: 'never',    help: 'never',          remembersHelp: false, again: 'same', address: 'game' },
  puzzle:    { isSaved: false, isCounted: false, undo: 'always',   help: 'never',          remembersHelp: false, again: 'same', address: 'game', selectsFirst: true },
};

export const modeOf = ({ origin }: { readonly origin: Origin }): Mode => MODES[origin.kind];
