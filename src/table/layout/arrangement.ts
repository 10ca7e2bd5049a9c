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

/** Where the places stand. It depends on the kinds of place and the room, never on the cards. */
export interface Arrangement {
  readonly size: Size;
  readonly card: CardMetrics;
  readonly gap: number;
  /** The room that each place has: a pile's whole lane, or the extent of a fanned stock or waste. */
  readonly boxes: readonly (Box & Corner)[];
  readonly clearing?: Clearing;
}

export interface Preferences {
  readonly largeIndices?: boolean;
  readonly mirrored?: boolean;
}
