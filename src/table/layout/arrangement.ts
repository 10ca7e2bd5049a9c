import type { CardMetrics } from './card-metrics';
import type { Box, Corner, Size } from './geometry';

/** What only the table of a clearing game has. */
export interface Clearing {
  /** How far each row lies below the last, and so how much of a covered card shows. */
  readonly step: number;
  /** How much larger the stock and the waste are than the other cards. */
  readonly scale: number;
  /** The Draw button, where a press on the stock means its top card. */
  readonly draw: Box | undefined;
  /** The room for a few words beside the stock, and beside the waste. */
  readonly stockNote: Box;
  readonly wasteNote: Box;
}

/** The foot of a tall table that has a stock. */
export interface Tray {
  /** The piles and the notices stay above this line. */
  readonly top: number;
  /** How much larger the stock and the waste are than the other cards. */
  readonly scale: number;
  readonly isOnRight: boolean;
  /** The room for a few words beside the waste. */
  readonly note: Box;
}

/** Where the places stand. It depends on the kinds of place and the room, never on the cards. */
export interface Arrangement {
  readonly size: Size;
  readonly card: CardMetrics;
  readonly gap: number;
  /** The room that each place has: a pile's whole lane, or the extent of a fanned stock or waste. */
  readonly boxes: readonly (Box & Corner)[];
  readonly clearing?: Clearing;
  readonly tray?: Tray | undefined;
}

export interface Preferences {
  readonly largeIndices?: boolean;
  readonly mirrored?: boolean;
  /** In pixels from the foot: the room that a notice has taken. No card lies there, but for those of a tray. */
  readonly taken?: number;
}
