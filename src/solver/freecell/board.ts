import type { Position } from '../../core/position';
import { autoplayRank, homesIn, numberOf, oneMoreOf, rankOf, suitOf } from '../cards';
import { countOf, packMove, scatter, secondWord, sourceOf, targetOf } from '../search/space';

/* Places are numbered as in the position. The first foundation stands for all four. */
export const CELLS = 4;
export const HOME = 4;
export const FIRST_PILE = 8;
export const PLACES = 16;

/* After the hash come the foundations, the moves so far that went elsewhere, and then two arrays of bytes. */
const HOMES = 2;
const DETOURS = 3;
const TOPS = 4;
const UNDER = TOPS + PLACES / 4;
export const WORDS = UNDER + 56 / 4;

/** What a card lies on, when that is not a card. */
const BASE = 0;
const CELL = 1;

/** The hash adds up what each card lies on, so the order of the piles and of the cells does not matter. */
const FIRST_HASH = Int32Array.from({ length: 64 * 64 }, (_, pair) => scatter(pair + 1));
const SECOND_HASH = FIRST_HASH.map(secondWord);

/** One FreeCell state, laid open to be read and changed. */
export class Board {
  readonly #words = new Int32Array(WORDS);
  /** The top card of each place, or 0. */
  readonly tops = new Uint8Array(this.#words.buffer, 4 * TOPS, PLACES);
  /** For each card on the table, the one under it. */
  readonly under = new Uint8Array(this.#words.buffer, 4 * UNDER);
  /** When set, it is told each move and its first card, those of autoplay included. */
  onMove: ((move: number, card: number) => void) | undefined;

  get homes(): number {
    return this.#words[HOMES]!;
  }

  get detours(): number {
    return this.#words[DETOURS]!;
  }

  load(states: Int32Array, at: number): void {
    const words = this.#words;
    for (let word = 0; word < WORDS; word++) words[word] = states[at + word]!;
  }

  save(into: Int32Array, at: number): void {
    const words = this.#words;
    for (let word = 0; word < WORDS; word++) into[at + word] = words[word]!;
  }

  /** Takes up a position, and makes its safe moves. */
  lay(position: Position): void {
    this.#words.fill(0);
    this.#words[HOMES] = homesIn(position);
    position.forEach(({ kind, cards }, place) => {
      for (const card of kind === 'foundation' ? [] : cards.map(numberOf)) this.#put(card, card, place);
    });
    this.#autoplay();
  }

  /** Makes a move, and the safe ones that it sets off. */
  play(move: number): void {
    if (targetOf(move) !== HOME) this.#words[DETOURS]!++;
    this.#move(move);
    this.#autoplay();
  }

  #move(move: number): void {
    const { tops, under } = this;
    const from = sourceOf(move);
    const top = tops[from]!;
    let head = top;
    for (let count = countOf(move); count > 1; count--) head = under[head]!;
    this.onMove?.(move, head);
    this.#hash(head, -1);
    tops[from] = from < CELLS ? 0 : under[head]!;
    if (targetOf(move) === HOME) this.#words[HOMES]! += oneMoreOf(suitOf(head));
    else this.#put(head, top, targetOf(move));
  }

  #put(head: number, top: number, place: number): void {
    this.under[head] = place < CELLS ? CELL : this.tops[place]! || BASE;
    this.tops[place] = top;
    this.#hash(head, 1);
  }

  #hash(card: number, sign: number): void {
    const pair = 64 * card + this.under[card]!;
    this.#words[0]! += sign * FIRST_HASH[pair]!;
    this.#words[1]! += sign * SECOND_HASH[pair]!;
  }

  /** In the order of the game's own autoplay: always the first place that has a safe card. */
  #autoplay(): void {
    for (let place = 0; place < PLACES; place++) {
      const card = this.tops[place]!;
      if (card === 0 || rankOf(card) !== autoplayRank(this.homes, suitOf(card))) continue;
      this.#move(packMove(place, HOME, 1));
      place = -1;
    }
  }
}
