import { heightOf, ones } from '../cards';
import { KINGS, PILES, type Board } from './board';

/* As on the board, a set of cards is a bit for each kind, in a word for each twin. A suit keeps to one word. */
const EVEN = 0x05555554;
const ODD = 0x0aaaaaa8;
const ACES = 0b1100;
/** The kinds of the suits numbered 0 and 1, and of 2 and 3. */
const COLOURS = [0x09999998, 0x06666664];

/** A card's bit in one twin's word. Card 0 stands for none, and is in no set. */
const bitOf = (card: number, twin: number): number => ((card & 1) === twin ? (1 << (card >> 1)) & ~1 : 0);
const holds = (set0: number, set1: number, card: number): boolean =>
  ((card & 1 ? set1 : set0) & bitOf(card, card & 1)) !== 0;

const nextInSuit = (cards: number): number => ((cards & EVEN) << 3) | ((cards & ODD) << 1);
const previousInSuit = (cards: number): number => ((cards & EVEN) >> 1) | ((cards & ODD) >> 3);

const upTo = (homes: number, suit: number): number =>
  COLOURS[suit >> 1]! & ((4 << (2 * heightOf(homes, suit))) - 1);

const heights = new Int32Array(PILES);
const pack = new Int32Array(24);

/**
 * Whether a board in its last pass is lost even by easier rules, in which no move has a cost: a card that has once
 * been on a pile or a foundation counts as there for good, and has room for any card that fits. Only what is in
 * the way now stays so, until it can move. Every real move can be made there no later in the pass.
 */
export function isDeadEnd(board: Board, draw: number): boolean {
  const { homes, dealt } = board;
  const loose0 = board.shown0 & ~board.heads0;
  const loose1 = board.shown1 & ~board.heads1;
  const wasHome0 = upTo(homes, 0) | upTo(homes, 2);
  const wasHome1 = upTo(homes, 1) | upTo(homes, 3);
  let home0 = wasHome0;
  let home1 = wasHome1;
  let { shown0, shown1 } = board;
  let piles = 0;
  for (let pile = 0; pile < PILES; pile++)
    if ((heights[pile] = board.heightOfPile(pile)) > 0) piles |= 1 << pile;
  let count = 0;
  for (let left = board.inPack; left !== 0; left &= left - 1)
    pack[count++] = board.pack[31 - Math.clz32(left & -left)]!;
  // The waste is the start of `pack`, and the stock is from `drawn` on.
  let waste = board.turned;
  let drawn = waste;

  while (piles !== 0 || waste > 0 || drawn < count) {
    // A card that lies on a parent holds it until it can go home.
    const stuck0 = loose0 & ~home0;
    const stuck1 = loose1 & ~home1;
    const either = shown0 | shown1;
    const both = shown0 & shown1;
    const gap = ones(piles) + ones((stuck0 & KINGS) | ((stuck1 & KINGS) >> 2)) < PILES ? KINGS : 0;
    const fits0 = (both >> 2) | ((either >> 2) & ~stuck1) | gap;
    const fits1 = (both >> 2) | ((either >> 2) & ~stuck0) | gap;
    const uncovered = (either & ~((stuck0 | stuck1) << 2)) | (both & ~((stuck0 & stuck1) << 2));
    const next0 = ACES | nextInSuit(home0);
    const next1 = ACES | nextInSuit(home1);
    const before = shown0 + shown1 + home0 + home1;
    const pilesBefore = piles;
    home0 |= next0 & shown0 & uncovered;
    home1 |= next1 & shown1 & uncovered;
    shown0 |= home0 & fits0 & ~previousInSuit(wasHome0 & ~shown0);
    shown1 |= home1 & fits1 & ~previousInSuit(wasHome1 & ~shown1);
    for (let left = piles; left !== 0; left &= left - 1) {
      const pile = 31 - Math.clz32(left & -left);
      const cards = dealt[pile]!;
      const head = cards[heights[pile]! - 1]!;
      if (!holds(fits0 | home0, fits1 | home1, head)) continue;
      const under = --heights[pile]! > 0 ? cards[heights[pile]! - 1]! : 0;
      if (under === 0) piles ^= 1 << pile;
      else if (under & 1) shown1 |= bitOf(under, 1);
      else shown0 |= bitOf(under, 0);
    }
    // No card is drawn while anything else can move.
    const hasMoved = piles !== pilesBefore || shown0 + shown1 + home0 + home1 !== before;
    let top = waste > 0 ? pack[waste - 1]! : 0;
    while (!hasMoved && !holds(fits0 | next0, fits1 | next1, top)) {
      if (drawn === count) return true;
      for (const end = Math.min(count, drawn + draw); drawn < end;) top = pack[waste++] = pack[drawn++]!;
    }
    if (!holds(fits0 | next0, fits1 | next1, top)) continue;
    waste--;
    shown0 |= bitOf(top, 0) & fits0;
    shown1 |= bitOf(top, 1) & fits1;
    home0 |= bitOf(top, 0) & next0;
    home1 |= bitOf(top, 1) & next1;
  }
  return false;
}
