import { cardsIn, placesOf, type Position } from '../../core/position';
import { kindOf, LOWEST_KING } from '../cards';
import {
  countOf,
  packMove,
  scatter,
  secondWord,
  sourceOf,
  targetOf,
  type Children,
  type Space,
} from '../search/space';
import { Detours, segmentsOf, type Segment } from './detours';

export const CELLS = 4;
const PLACES = CELLS + 8;

/* After the hash, a state has its index into the detours, and then a word for each place. */
const DETOUR_INDEX = 2;
const FIRST_PLACE = 3;

/* All but a pile's last run is as it was dealt, so one word describes it. A cell is a run of one card. */
const placeWord = (breaks: number, head: number, top: number): number => (breaks << 10) | (head << 5) | top;
const breaksIn = (word: number): number => word >> 10;
const headIn = (word: number): number => (word >> 5) & 31;
const topIn = (word: number): number => word & 31;

/** Piles with no break are interchangeable, and so are cells. */
function hashOf(place: number, word: number): number {
  const identity = place < CELLS ? 1 : breaksIn(word) > 0 ? place : 2;
  return scatter(word | (identity << 16));
}

/**
 * SpiderCells, scored by a bound on the moves left that is never too high. Each break and each full cell
 * takes a move. So does each detour, and each king in a cell, beyond those that today's empty piles absorb:
 * it costs either a stay in a cell or the emptying of a pile.
 */
export class SpiderCellsSpace implements Space {
  readonly words = FIRST_PLACE + PLACES;
  readonly #cells: number;
  readonly #segments: Segment[][];
  readonly #detours: Detours;

  /** With fewer than four `cells`, the rest are never used. */
  constructor(position: Position, cells = CELLS) {
    this.#cells = cells;
    this.#segments = placesOf(position, 'pile').map(segmentsOf);
    const inCells = cardsIn(position, 'cell').map(kindOf);
    this.#detours = new Detours(this.#segments, inCells);
  }

  get bytes(): number {
    return this.#detours.bytes;
  }

  pack(position: Position, into: Int32Array, at: number): void {
    into.fill(0, at, at + this.words);
    position.forEach((held, place) => {
      const segments = segmentsOf(held);
      const last = segments.at(-1);
      if (last) this.#put(into, at, place, placeWord(segments.length - 1, last.head, last.top));
    });
  }

  expand(states: Int32Array, at: number, children: Children): void {
    const places = at + FIRST_PLACE;
    let sure = 0;
    let shortage = 0;
    let freeCell = -1;
    let freePile = -1;
    /** A bit for each kind that some pile would take. */
    let wanted = 0;
    for (let place = PLACES - 1; place >= 0; place--) {
      const word = states[places + place]!;
      if (place >= CELLS) {
        sure += breaksIn(word);
        if (word !== 0) wanted |= 1 << (topIn(word) - 2);
        else {
          freePile = place;
          shortage--;
        }
      } else if (word !== 0) {
        sure++;
        if (topIn(word) >= LOWEST_KING) shortage++;
      } else if (place < this.#cells) freeCell = place;
    }
    const index = states[at + DETOUR_INDEX]!;
    const detours = this.#detours.at(index);
    // Splitting a run never lowers the bound.
    const maySplit = sure + Math.max(0, shortage + detours) <= children.ceiling;
    children.count = 0;

    for (let from = 0; from < PLACES; from++) {
      const word = states[places + from]!;
      if (word === 0) continue;
      const head = headIn(word);
      const top = topIn(word);
      const inCell = from < CELLS;
      const isBase = !inCell && breaksIn(word) === 0;
      for (let kind = head; kind >= (maySplit ? top : head); kind -= 2) {
        const builds = (wanted >> kind) & 1;
        const toPile = freePile >= 0 && !(isBase && kind === head);
        const toCell = freeCell >= 0 && !inCell && kind === top;
        if (!builds && !toPile && !toCell) continue;
        const king = kind >= LOWEST_KING ? 1 : 0;
        // The two parts of the bound once the cards are lifted.
        const left = kind === head && !isBase ? sure - 1 : sure;
        let short = shortage + detours;
        if (kind === head) {
          if (inCell) short -= king;
          else if (isBase) short--;
          else short = shortage + this.#detours.at(index - this.#detours.strides[from - CELLS]!);
        }
        const count = (kind - top) / 2 + 1;
        for (let to = CELLS; builds && to < PLACES; to++) {
          if (topIn(states[places + to]!) === kind + 2)
            children.add(packMove(from, to, count), left + Math.max(0, short));
        }
        if (toPile) children.add(packMove(from, freePile, count), left + Math.max(0, short + 1));
        if (toCell) children.add(packMove(from, freeCell, 1), left + 1 + Math.max(0, short + king));
      }
    }
  }

  apply(states: Int32Array, at: number, move: number, into: Int32Array, intoAt: number): void {
    for (let word = 0; word < this.words; word++) into[intoAt + word] = states[at + word]!;
    const from = sourceOf(move);
    const source = states[at + FIRST_PLACE + from]!;
    const target = states[at + FIRST_PLACE + targetOf(move)]!;
    const top = topIn(source);
    const lifted = top + 2 * (countOf(move) - 1);
    let left = 0;
    if (lifted < headIn(source)) left = source - top + lifted + 2;
    else if (breaksIn(source) > 0) {
      const under = this.#segments[from - CELLS]![breaksIn(source) - 1]!;
      left = placeWord(breaksIn(source) - 1, under.head, under.top);
    }
    this.#put(into, intoAt, from, left);
    this.#put(
      into,
      intoAt,
      targetOf(move),
      target === 0 ? placeWord(0, lifted, top) : target - topIn(target) + top,
    );
  }

  #put(states: Int32Array, at: number, place: number, word: number): void {
    const old = states[at + FIRST_PLACE + place]!;
    const gone = hashOf(place, old);
    const come = hashOf(place, word);
    states[at]! += come - gone;
    states[at + 1]! += secondWord(come) - secondWord(gone);
    if (place >= CELLS)
      states[at + DETOUR_INDEX]! += (breaksIn(word) - breaksIn(old)) * this.#detours.strides[place - CELLS]!;
    states[at + FIRST_PLACE + place] = word;
  }
}
