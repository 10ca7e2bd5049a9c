import type { Position } from '../core/position';
import type { Line, Move } from '../core/rules';
import type { ModeName } from './modes';
import type { GameRecord } from './record';

/** A way along the line, or a change of status, that involves no new move. */
export type Travel = 'undone' | 'redone' | 'restarted' | 'went-back' | 'given-up' | 'taken-up';

/** What last happened on the table. Views animate, announce and make their sounds from this. */
export type Change =
  | {
      readonly kind: 'opened';
      /** `first` is the page's own, and `chosen` is a deal that the player asked for by its number. */
      readonly how: 'first' | 'new' | 'again' | 'chosen' | 'resumed';
    }
  | {
      readonly kind: 'moved';
      readonly move: Move;
      readonly before: Position;
      /** The table as the move left it, before anything that it set off. */
      readonly landed: Position;
    }
  | { readonly kind: Travel; readonly before: Position }
  /** Another tab or device has played on. */
  | { readonly kind: 'caught-up' };

/** The game on the table at one moment. */
export interface Snapshot {
  readonly mode: ModeName;
  readonly record: GameRecord;
  readonly line: Line;
  readonly position: Position;
  readonly change: Change;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly canGiveUp: boolean;
  readonly isClockRunning: boolean;
}

/** Whether a change is the player's own doing on this table, rather than a game that arrived from elsewhere. */
export const isPlayed = ({ kind }: Change): boolean => kind !== 'opened' && kind !== 'caught-up';
