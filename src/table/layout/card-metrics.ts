import { clamp, type Size } from './geometry';

export const CARD_ASPECT = 1.4;

/** Narrower cards have one large suit; wider ones have pips and court figures. */
const DETAILED_FROM = 64;

export interface CardMetrics extends Size {
  readonly detailed: boolean;
  readonly radius: number;
  /** The strip that holds the rank and suit at full size. */
  readonly indexHeight: number;
  /** The most of a covered card that is ever shown: all that lies above its picture. */
  readonly widestStrip: number;
  /** The thinnest strip whose index can still be read. */
  readonly readableStrip: number;
}

export function cardMetrics(width: number): CardMetrics {
  const detailed = width >= DETAILED_FROM;
  const indexHeight = detailed ? Math.max(26, width * 0.34) : Math.min(30, width * 0.6);
  return {
    width,
    height: Math.round(width * CARD_ASPECT),
    detailed,
    radius: Math.max(3, width * 0.085),
    indexHeight,
    widestStrip: detailed ? indexHeight : Math.min(35, width * 0.73),
    readableStrip: clamp(width * 0.17, 13, indexHeight),
  };
}
