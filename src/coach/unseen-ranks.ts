import { KING } from '../core/card';
import type { Rules } from '../core/rules';
import type { Sight } from '../core/view';

/** For each rank, how many of its cards have yet to be seen. A planner asks too often to list them with `unseenFaces`. */
export function unseenRanks({ decks, suits }: Rules, sight: Sight): Int8Array {
  const unseen = new Int8Array(KING + 1).fill(decks * suits.length, 1);
  for (const { faces } of sight) for (const { rank } of faces) unseen[rank]!--;
  return unseen;
}
