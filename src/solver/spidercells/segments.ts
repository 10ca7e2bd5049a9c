import type { Place } from '../../core/position';
import { kindOf } from '../cards';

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
