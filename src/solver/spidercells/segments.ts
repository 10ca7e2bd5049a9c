import { isRed, KING, type Face } from '../../core/card';
import type { Place } from '../../core/position';

/**
 * Only rank and colour matter, and a run alternates colours. So a card's kind is twice its rank, plus
 * which of the two possible chains it belongs to, and it goes on the kind that is two higher.
 */
export const kindOf = ({ rank, suit }: Face): number => 2 * rank + ((rank + Number(isRed(suit))) & 1);

export const LOWEST_KING = 2 * KING;

/** A stretch of a pile that is one run: the kinds of its highest card and of its lowest. */
export interface Segment {
  readonly head: number;
  readonly top: number;
}

/** Bottom to top. There is a break between each two. */
export function segmentsOf(pile: Place): Segment[] {
  const segments: Segment[] = [];
  for (const kind of pile.cards.map(kindOf)) {
    const continued = segments.at(-1)?.top === kind + 2 ? segments.pop() : undefined;
    segments.push({ head: continued?.head ?? kind, top: kind });
  }
  return segments;
}
