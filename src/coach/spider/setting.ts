import { KING, SUITS } from '../../core/card';
import type { Rules } from '../../core/rules';
import type { Sight } from '../../core/view';
import { PILES } from './piles';

/** One, two or four suits, each with five to no deals left. */
export const PHASES = 3 * 6;

/** What a search knows besides the piles. */
export interface Setting {
  readonly deals: number;
  readonly phase: number;
  /** By `suit * 16 + rank`, and by rank alone. */
  readonly unseen: Int8Array;
  readonly unseenOfRank: Int8Array;
  readonly unseenCount: number;
}

export function settingOf({ decks, suits }: Rules, sight: Sight): Setting {
  const unseen = new Int8Array(4 * 16);
  const unseenOfRank = new Int8Array(16).fill(decks * suits.length, 1, KING + 1);
  for (const suit of suits)
    for (let rank = 1; rank <= KING; rank++) unseen[SUITS.indexOf(suit) * 16 + rank]! += decks;
  let [deals, unseenCount] = [0, 0];
  for (const place of sight) {
    unseenCount += place.unseen;
    if (place.kind === 'stock') deals = place.unseen / PILES;
    for (const { rank, suit } of place.faces) {
      unseen[SUITS.indexOf(suit) * 16 + rank]!--;
      unseenOfRank[rank]!--;
    }
  }
  return { deals, phase: (new Set(suits).size >> 1) * 6 + deals, unseen, unseenOfRank, unseenCount };
}
