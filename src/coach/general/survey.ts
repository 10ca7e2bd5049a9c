import { KING } from '../../core/card';
import type { Sight } from '../../core/view';
import type { Board } from '../../solver/general/board';
import { BLANK, FACE, FACE_DOWN, IN_ORDER, rankOf, suitOf } from '../../solver/general/shape';

/* A card's prospect is what it waits for before it can be put on another, plus the moves that must come first. */
const NOTHING = 0;
const PACK = 32;
const UNSEEN = 64;
const GAP = 96;
const NEVER = 128;
const UNKNOWN = 255;

export const PROSPECTS = 14;

/** Prospects in a few classes, for the network. */
export function classOf(prospect: number): number {
  const moves = prospect & 31;
  if (prospect < PACK) return Math.min(3, moves);
  return prospect >= NEVER ? PROSPECTS - 1 : 1 + 3 * (prospect >> 5) + Math.min(2, moves);
}

const END = 255;

/** Where the cards in sight lie on a board, which ones are unseen, and what each waits for. */
export class Survey {
  /** By face. */
  readonly unseen = new Int8Array(64);
  /** By where a card lies: its place, and how many runs lie above its own. */
  readonly placeOf = new Uint8Array(128);
  readonly runsAbove = new Uint8Array(128);
  readonly #board: Board;
  /** The cards of each face are chained, from `first` through `next`. */
  readonly #first = new Uint8Array(64);
  readonly #next = new Uint8Array(128);
  readonly #prospects = new Uint8Array(128);
  #hasGap = false;

  constructor(board: Board) {
    this.#board = board;
  }

  /** Notes the cards that are unseen. They stay the same until a plan shows one. */
  begin(sight: Sight): void {
    const { shape } = this.#board;
    shape.copiesOf.forEach((copies, suit) =>
      this.unseen.fill(copies, (suit << 4) + 1, (suit << 4) + 1 + KING),
    );
    for (const { faces } of sight) for (const face of faces) this.unseen[shape.codeOf(face)]!--;
  }

  read(): void {
    const { shape, cards, starts } = this.#board;
    for (let face = 0; face < 64; face++) this.#first[face] = END;
    this.#hasGap = false;
    for (let place = 0; place <= shape.packPlace; place++) {
      if (place < shape.piles && starts[place] === starts[place + 1]) this.#hasGap = true;
      for (let at = starts[place + 1]! - 1, runs = 0; at >= starts[place]!; at--) {
        const card = cards[at]! & FACE;
        this.placeOf[at] = place;
        this.runsAbove[at] = runs;
        this.#prospects[at] = UNKNOWN;
        this.#next[at] = this.#first[card]!;
        this.#first[card] = at;
        if (!this.isInOrder(at)) runs++;
      }
    }
  }

  isInOrder(at: number): boolean {
    const { shape, cards, starts } = this.#board;
    const under = at > starts[this.placeOf[at]!]! ? cards[at - 1]! : FACE_DOWN;
    return under < FACE_DOWN && shape.links[under * 64 + cards[at]!] === IN_ORDER;
  }

  /** The best prospect that any of a card's parents offers. */
  prospectOf(at: number): number {
    if (this.#prospects[at] !== UNKNOWN) return this.#prospects[at]!;
    const { shape, cards } = this.#board;
    const card = cards[at]!;
    if (card === BLANK) return UNSEEN;
    // A card that comes to wait for itself waits for ever.
    this.#prospects[at] = NEVER;
    const isKing = rankOf(card) === (shape.gapRank || KING) && !shape.wraps;
    let best = isKing ? (this.#hasGap ? NOTHING : GAP) : NEVER;
    if (this.#board.homeFor(card) >= 0 && this.runsAbove[at] === 0) best = NOTHING;
    for (const parent of shape.parents[card]!) best = Math.min(best, this.prospectOn(at, parent));
    return (this.#prospects[at] = best);
  }

  prospectOn(at: number, parent: number): number {
    const { shape, starts } = this.#board;
    let best = this.unseen[parent]! > 0 ? UNSEEN : NEVER;
    for (let other = this.#first[parent]!; other !== END; other = this.#next[other]!) {
      const place = this.placeOf[other]!;
      const isOwn = place === this.placeOf[at];
      const isTop = other === starts[place + 1]! - 1;
      if (place >= shape.piles) best = Math.min(best, PACK);
      else if (isOwn && other === at - 1) continue;
      else if (isOwn && other < at && !shape.liftsAny) best = Math.min(best, GAP + 2);
      else if (isTop) best = Math.min(best, isOwn ? GAP + 1 : NOTHING);
      else if (shape.liftsAny) best = Math.min(best, this.prospectOf(other + 1) + 1);
      else best = Math.min(best, this.isInOrder(other + 1) ? GAP + 1 : this.runsAbove[other]!);
    }
    return Math.min(best, NEVER);
  }

  /** The same, for the parent of its own suit. */
  prospectInSuit(at: number): number {
    const card = this.#board.cards[at]!;
    const own = this.#board.shape.parents[card]!.find((parent) => suitOf(parent) === suitOf(card));
    return own === undefined ? GAP : this.prospectOn(at, own);
  }
}
