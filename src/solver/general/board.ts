import { KING } from '../../core/card';
import { cardsIn, placesOf, stockOf, type Place, type Position } from '../../core/position';
import { packMove, scatter, secondWord, sourceOf, STOCK_MOVE, targetOf } from '../search/space';
import { safeMoveOn } from './safe-moves';
import { BLANK, depthOf, FACE, FACE_DOWN, HOME, IN_ORDER, rankOf, suitOf, type Shape } from './shape';

/* After the hash come the moves so far, the cards in the waste, and the passes left. The rest is bytes. */
const MOVES = 2;
const WASTE = 3;
const PASSES = 4;
const BYTES = 5;

/** A key for each card at each depth of a place. */
const FIRST_KEYS = Int32Array.from({ length: 128 * 128 }, (_, index) => scatter(index + 1));
const SECOND_KEYS = FIRST_KEYS.map(secondWord);

export const NOTHING_SHOWN = -1;

/** One position of any game of piles, laid open to be read and changed. */
export class Board {
  readonly shape: Shape;
  /** Whether a card in a cell goes on its parent as soon as it can, as `safe-moves.ts` explains. */
  readonly emptiesCells: boolean;
  readonly words: Int32Array;
  /** The cards of every place, one place after another, each from the bottom. The pack is in the order of drawing. */
  readonly cards: Uint8Array;
  /** Where each place begins among the cards, and so where the one before it ends. */
  readonly starts: Uint8Array;
  /** For each suit, the heights of its foundations, highest first. */
  readonly heights: Uint8Array;
  /** Since the board was loaded: a bit for each place that has changed, and the first place that has shown a blank. */
  changed = 0;
  shown = NOTHING_SHOWN;
  /** When set, it is told each move before it is made, the safe ones included. */
  onMove: ((move: number) => void) | undefined;

  constructor(shape: Shape, emptiesCells = false) {
    this.emptiesCells = emptiesCells;
    const [heights, starts] = [shape.goal === 'cards' ? 4 * shape.copies : 0, shape.packPlace + 2];
    this.shape = shape;
    this.words = new Int32Array(BYTES + Math.ceil((heights + starts + shape.cardCount) / 4));
    this.heights = new Uint8Array(this.words.buffer, 4 * BYTES, heights);
    this.starts = new Uint8Array(this.words.buffer, 4 * BYTES + heights, starts);
    this.cards = new Uint8Array(this.words.buffer, 4 * BYTES + heights + starts);
  }

  get moves(): number {
    return this.words[MOVES]!;
  }

  /** How many of the pack's cards have been drawn. */
  get waste(): number {
    return this.words[WASTE]!;
  }

  get passesLeft(): number {
    return this.words[PASSES]!;
  }

  get cardsLeft(): number {
    return this.starts[this.shape.packPlace + 1]!;
  }

  sizeOf(place: number): number {
    return this.starts[place + 1]! - this.starts[place]!;
  }

  /** 0 if the place is empty. */
  topOf(place: number): number {
    return this.sizeOf(place) > 0 ? this.cards[this.starts[place + 1]! - 1]! : 0;
  }

  /** How many of a suit's cards have gone to each of its foundations. */
  leastHome(suit: number): number {
    return this.heights[(suit + 1) * this.shape.copies - 1]!;
  }

  /** An index into `heights`, or -1 if no foundation takes the card. */
  homeFor(card: number): number {
    const { copies, goal } = this.shape;
    if (goal !== 'cards') return -1;
    for (let home = suitOf(card) * copies, end = home + copies; home < end; home++)
      if (this.heights[home] === rankOf(card) - 1) return home;
    return -1;
  }

  /** A pile that the stock has yet to deal on is not like the others. */
  isDealtOn(pile: number): boolean {
    return this.shape.draw === 0 && pile < this.sizeOf(this.shape.packPlace);
  }

  /** How many uses of an endless stock bring a card of the pack to the top of the waste, or -1 if none do. */
  usesTo(depth: number): number {
    const { draw, packPlace } = this.shape;
    const { waste } = this;
    const size = this.sizeOf(packPlace);
    const wanted = depth + 1;
    if (wanted >= waste && ((wanted - waste) % draw === 0 || wanted === size))
      return Math.ceil((wanted - waste) / draw);
    return wanted % draw === 0 ? Math.ceil((size - waste) / draw) + 1 + wanted / draw : -1;
  }

  mayUseStock(): boolean {
    const { draw, piles, packPlace, needsFullPiles, isEndless } = this.shape;
    if (this.sizeOf(packPlace) === 0) return false;
    if (draw > 0) return isEndless || this.waste < this.sizeOf(packPlace) || this.passesLeft > 0;
    // Gaps hold up a deal, unless there are too few cards to fill them.
    if (needsFullPiles && this.starts[piles]! >= piles)
      for (let pile = 0; pile < piles; pile++) if (this.sizeOf(pile) === 0) return false;
    return true;
  }

  isWon(): boolean {
    const { shape, cards, starts } = this;
    if (shape.goal !== 'order') return this.cardsLeft === 0;
    for (let pile = 0; pile < shape.piles; pile++)
      for (let at = starts[pile]! + 1; at < starts[pile + 1]!; at++)
        if (shape.links[(cards[at - 1]! & FACE) * 64 + (cards[at]! & FACE)] !== IN_ORDER) return false;
    return this.cardsLeft === starts[shape.piles];
  }

  load(states: Int32Array, at: number): void {
    const { words } = this;
    for (let word = 0; word < words.length; word++) words[word] = states[at + word]!;
    this.changed = 0;
    this.shown = NOTHING_SHOWN;
  }

  /** Writes the state with its hash. */
  save(into: Int32Array, at: number): void {
    const { words } = this;
    this.#hash();
    for (let word = 0; word < words.length; word++) into[at + word] = words[word]!;
  }

  /** Takes up a position as it is. */
  lay(position: Position): void {
    const { shape, words, heights } = this;
    const codesOf = ({ cards, faceDown }: Place): number[] =>
      cards.map(
        (card, depth) => shape.codeOf(card) | (depth < Math.min(faceDown, cards.length - 1) ? FACE_DOWN : 0),
      );
    const waste = cardsIn(position, 'waste');
    const places = [
      ...placesOf(position, 'pile').map(codesOf),
      placesOf(position, 'cell').flatMap(codesOf),
      placesOf(position, 'reserve').flatMap(codesOf),
      [...waste, ...cardsIn(position, 'stock').reverse()].map((card) => shape.codeOf(card)),
    ];
    words.fill(0);
    words[WASTE] = waste.length;
    words[PASSES] = shape.isEndless ? 0 : (stockOf(position)?.passesLeft ?? 0);
    places.forEach((codes, place) => {
      this.cards.set(codes, this.starts[place]);
      this.starts[place + 1] = this.starts[place]! + codes.length;
    });
    // A foundation that a suit does not have counts as finished.
    for (let home = 0; home < heights.length; home++)
      if (home % shape.copies < shape.copies - shape.copiesOf[Math.floor(home / shape.copies)]!)
        heights[home] = KING;
    if (shape.goal === 'cards')
      for (const card of cardsIn(position, 'foundation')) heights[this.homeFor(shape.codeOf(card))]!++;
    this.changed = 0;
    this.shown = places.findIndex((codes, place) => place !== shape.packPlace && codes.at(-1) === BLANK);
  }

  /** Makes a move, and the safe ones that it sets off. */
  play(move: number): void {
    // A run goes to the cells a card at a time.
    if (targetOf(move) === this.shape.cellPlace && sourceOf(move) < this.shape.piles)
      for (let depth = this.sizeOf(sourceOf(move)) - 1; depth > depthOf(move); depth--)
        this.#make(packMove(sourceOf(move), targetOf(move), depth));
    this.#make(move);
    this.playSafeMoves();
  }

  /** They stop at a blank, since the card that it stands for may change them. */
  playSafeMoves(): void {
    for (let move; this.shown === NOTHING_SHOWN && (move = safeMoveOn(this));) this.#make(move);
  }

  #make(move: number): void {
    const { shape, words, cards, starts } = this;
    this.onMove?.(move);
    words[MOVES]!++;
    if (move === STOCK_MOVE) {
      if (shape.draw > 0) this.#turnStock();
      else this.#deal();
      return;
    }
    const from = sourceOf(move);
    const to = targetOf(move);
    const depth = depthOf(move);
    if (from === HOME) {
      this.#takeBack(depth, to);
      return;
    }
    const at = starts[from]! + depth;
    if (from === shape.packPlace) {
      if (shape.isEndless) words[MOVES]! += this.usesTo(depth);
      words[WASTE] = depth;
    }
    if (to === HOME) this.heights[this.homeFor(cards[at]!)]!++;
    this.#shift(from, at, from < shape.piles ? starts[from + 1]! - at : 1, to);
    if (from < shape.piles || from === shape.reservePlace) this.#uncover(from);
    if (shape.goal === 'runs' && to < shape.piles) this.#removeRun(to);
  }

  #turnStock(): void {
    const { shape, words, waste } = this;
    const size = this.sizeOf(shape.packPlace);
    if (waste === size) words[PASSES]!--;
    words[WASTE] = waste === size ? 0 : Math.min(size, waste + shape.draw);
    this.changed |= 1 << shape.packPlace;
    if (waste < size && this.cards[this.starts[shape.packPlace]! + waste] === BLANK)
      this.shown = shape.packPlace;
  }

  #deal(): void {
    const { piles, packPlace, goal } = this.shape;
    const count = Math.min(piles, this.sizeOf(packPlace));
    if (this.topOf(packPlace) === BLANK) this.shown = packPlace;
    for (let pile = 0; pile < count; pile++) this.#shift(packPlace, this.starts[packPlace]!, 1, pile);
    if (goal === 'runs') for (let pile = 0; pile < count; pile++) this.#removeRun(pile);
  }

  #takeBack(card: number, to: number): void {
    const { packPlace } = this.shape;
    const at = this.starts[packPlace + 1]!++;
    this.cards[at] = card;
    this.heights[this.heights.lastIndexOf(rankOf(card), (suitOf(card) + 1) * this.shape.copies - 1)]!--;
    this.#shift(packPlace, at, 1, to);
    this.changed |= 1 << HOME;
  }

  /** What follows by itself when cards have left a pile or the reserve. */
  #uncover(place: number): void {
    const { piles, reservePlace } = this.shape;
    const at = this.starts[place + 1]! - 1;
    if (at >= this.starts[place]!) {
      const card = (this.cards[at]! &= FACE);
      if (card === BLANK && this.shown === NOTHING_SHOWN) this.shown = place;
      // A group that is lifted may have lain on a whole run.
      if (this.shape.goal === 'runs' && place < piles) this.#removeRun(place);
    } else if (place < piles && this.sizeOf(reservePlace) > 0) {
      this.#shift(reservePlace, this.starts[reservePlace + 1]! - 1, 1, place);
      this.#uncover(reservePlace);
    }
  }

  #removeRun(pile: number): void {
    const { cards, starts } = this;
    const top = starts[pile + 1]! - 1;
    if (rankOf(cards[top]!) !== 1 || this.sizeOf(pile) < KING) return;
    for (let depth = 1; depth < KING; depth++) if (cards[top - depth] !== cards[top]! + depth) return;
    this.#shift(pile, top + 1 - KING, KING, HOME);
    this.#uncover(pile);
  }

  /** Moves cards to the top of another place, or off the board. The cards in between slide along to make room. */
  #shift(from: number, at: number, count: number, to: number): void {
    const { cards, starts } = this;
    const last = to === HOME ? this.shape.packPlace : to;
    const end = starts[last + 1]!;
    for (let index = 0; index < count; index++) LIFTED[index] = cards[at + index]!;
    if (last >= from) {
      for (let index = at + count; index < end; index++) cards[index - count] = cards[index]!;
      for (let place = from + 1; place <= last; place++) starts[place]! -= count;
      if (to === HOME) starts[last + 1]! -= count;
      else for (let index = 0; index < count; index++) cards[end - count + index] = LIFTED[index]!;
    } else {
      for (let index = at - 1; index >= end; index--) cards[index + count] = cards[index]!;
      for (let place = to + 1; place <= from; place++) starts[place]! += count;
      for (let index = 0; index < count; index++) cards[end + index] = LIFTED[index]!;
    }
    this.changed |= (1 << from) | (1 << to);
  }

  /** The places' hashes are added up, so the order of like piles does not matter. Nor does that of the cells. */
  #hash(): void {
    const { shape, words, cards, starts, waste } = this;
    // Where the passes never end, a waste that is in step with a fresh pass offers just what that pass would.
    const isInStep = shape.isEndless && (waste % shape.draw === 0 || waste === this.sizeOf(shape.packPlace));
    let first = scatter(((isInStep ? 0 : waste) << 8) + this.passesLeft);
    let second = secondWord(first);
    for (let place = 0; place <= shape.packPlace; place++) {
      const step = place === shape.cellPlace ? 0 : 128;
      let one = place >= shape.piles || this.isDealtOn(place) ? place + 1 : 0;
      let other = one;
      for (let at = starts[place]!, end = starts[place + 1]!, row = 0; at < end; at++, row += step) {
        one = (one + FIRST_KEYS[row + cards[at]!]!) | 0;
        other = (other + SECOND_KEYS[row + cards[at]!]!) | 0;
      }
      first = (first + scatter(one)) | 0;
      second = (second + scatter(other)) | 0;
    }
    words[0] = first;
    words[1] = second;
  }
}

const LIFTED = new Uint8Array(128);
