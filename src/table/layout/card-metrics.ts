import { clamp, type Size } from './geometry';

export const CARD_ASPECT = 1.4;

/** A table with height to spare has taller cards. */
const TALL_ASPECT = 1.6;

/** In pixels: a narrower card is hard to hit. */
export const FINGER = 42;

/** Narrower cards have one large suit; wider ones have pips and court figures. */
const DETAILED_FROM = 64;

/** A strip can be read if it has this share of the card's width, and this many pixels. */
export const READABLE_SHARE = 0.17;
export const READABLE_PIXELS = 13;

export interface CardMetrics extends Size {
  readonly detailed: boolean;
  /** Whether the courts show their figures, as they also do on narrow cards that are tall. */
  readonly hasFigures: boolean;
  readonly radius: number;
  /** The strip that holds the rank and suit at full size. */
  readonly indexHeight: number;
  /** The size of the rank's type, as a share of that strip. */
  readonly indexFill: number;
  /** All that lies above a card's picture. Only a tall table shows more of a covered card. */
  readonly widestStrip: number;
  /** The thinnest strip whose index can still be read. */
  readonly readableStrip: number;
}

/** Large indices take the room of the pips and court figures. */
export function cardMetrics(width: number, largeIndices = false, isTall = false): CardMetrics {
  const detailed = width >= DETAILED_FROM && !largeIndices;
  const hasFigures = detailed || (isTall && !largeIndices);
  const usual = detailed ? Math.max(26, width * 0.34) : Math.min(30, width * 0.6);
  const indexHeight = largeIndices ? clamp(38, width * 0.46, width * 0.68) : usual;
  return {
    width,
    height: Math.round(width * (isTall ? TALL_ASPECT : CARD_ASPECT)),
    detailed,
    hasFigures,
    radius: Math.max(3, width * 0.085),
    indexHeight,
    indexFill: largeIndices ? 1.02 : 0.84,
    widestStrip: Math.max(indexHeight, hasFigures ? 0 : Math.min(35, width * 0.73)),
    readableStrip: clamp(width * READABLE_SHARE, largeIndices ? 17 : READABLE_PIXELS, indexHeight),
  };
}

/** The most of a covered card that a tall table shows: down to a court's chin. */
export const spreadStrip = ({ widestStrip, width, hasFigures }: CardMetrics): number =>
  widestStrip + width * (hasFigures ? 0.52 : 0.2);

/** A card's width comes in half pixels. */
export const snapped = (width: number): number => Math.max(8, Math.floor(width * 2) / 2);

/** Whether a table is high enough for its cards to be made taller, which gives narrow ones room for a figure. */
export const suitsTallCards = (width: number, { height }: Size): boolean =>
  width < DETAILED_FROM && height > Math.max(520, 10 * width);

/** Gaps shrink to a hairline on a phone, where every pixel of width goes to the cards. */
export const gapShare = (pitch: number): number => clamp((pitch - 25) / 550, 0.04, 0.11);

export function widthToFit(room: number, columns: number): number {
  const share = gapShare(room / columns);
  return room / (columns * (1 + share) + share);
}
