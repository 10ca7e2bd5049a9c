import { clamp, type Size } from './geometry';

export const CARD_ASPECT = 1.4;

/** Narrower cards have one large suit; wider ones have pips and court figures. */
const DETAILED_FROM = 64;

/** A strip can be read if it has this share of the card's width, and this many pixels. */
export const READABLE_SHARE = 0.17;
export const READABLE_PIXELS = 13;

export interface CardMetrics extends Size {
  readonly detailed: boolean;
  readonly radius: number;
  /** The strip that holds the rank and suit at full size. */
  readonly indexHeight: number;
  /** The size of the rank's type, as a share of that strip. */
  readonly indexFill: number;
  /** The most of a covered card that is ever shown: all that lies above its picture. */
  readonly widestStrip: number;
  /** The thinnest strip whose index can still be read. */
  readonly readableStrip: number;
}

/** Large indices take the room of the pips and court figures. */
export function cardMetrics(width: number, largeIndices = false): CardMetrics {
  const detailed = width >= DETAILED_FROM && !largeIndices;
  const usual = detailed ? Math.max(26, width * 0.34) : Math.min(30, width * 0.6);
  const indexHeight = largeIndices ? clamp(38, width * 0.46, width * 0.68) : usual;
  return {
    width,
    height: Math.round(width * CARD_ASPECT),
    detailed,
    radius: Math.max(3, width * 0.085),
    indexHeight,
    indexFill: largeIndices ? 1.02 : 0.84,
    widestStrip: Math.max(indexHeight, detailed ? 0 : Math.min(35, width * 0.73)),
    readableStrip: clamp(width * READABLE_SHARE, largeIndices ? 17 : READABLE_PIXELS, indexHeight),
  };
}

/** Gaps shrink to a hairline on a phone, where every pixel of width goes to the cards. */
export const gapShare = (pitch: number): number => clamp((pitch - 25) / 550, 0.04, 0.11);

export function widthToFit(room: number, columns: number): number {
  const share = gapShare(room / columns);
  return room / (columns * (1 + share) + share);
}
