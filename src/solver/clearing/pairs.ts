import { KING } from '../../core/card';
import { partnerRank } from '../../core/clearing';
import { cardsIn, stockOf, type Position } from '../../core/position';
import { ones } from '../cards';
import { ONE_OF_RANK, Removals } from './removals';
import { firstOf, Spread } from './spread';
import { NEVER, STOCK, stepOf, WASTE, type ClearingSpace, type Entries } from './steps';

/** How much a draw counts against a step, beside a removal that is still to be made. */
const ORDER_OF_DRAW = 1;
const ORDER_OF_REMOVAL = 4;

/**
 * Pyramid. A state's second word has a bit for each card of the pack, which is the waste and then the stock. One step
 * draws to any card of it and clears that card.
 */
export class PairSpace implements ClearingSpace {
  readonly start: ClearingSpace['start'];
  readonly #removals: Removals;
  readonly #pack: number[];
  readonly #passes: number;
  readonly #keepsLost: boolean;
  /** The cards that are left in the pack of the state that is being expanded, and their ranks as `Removals` counts them. */
  readonly #left = new Int8Array(32);
  #spare = 0;
  #entries!: Entries;

  /** With `keepsLost` it also offers the steps that cannot win. `removals` may be those of an earlier table of the game. */
  constructor(position: Position, keepsLost = false, removals?: Removals) {
    const spread = new Spread(position);
    const waste = cardsIn(position, 'waste');
    this.#removals = removals ?? new Removals(spread);
    this.#pack = [...waste, ...cardsIn(position, 'stock').reverse()].map(({ rank }) => rank);
    this.#passes = 1 + (stockOf(position)?.passesLeft ?? 0);
    this.#keepsLost = keepsLost;
    this.start = [spread.low, 2 ** this.#pack.length - 1, waste.length];
  }

  expand(table: number, pack: number, time: number, entries: Entries): void {
    const {
      ofRank,
      partners,
      spread: { places },
    } = this.#removals;
    const [ranks, left] = [this.#pack, this.#left];
    let size = 0;
    this.#entries = entries;
    this.#spare = 0;
    for (let bits = pack; bits !== 0; bits &= bits - 1)
      this.#spare += ONE_OF_RANK[ranks[(left[size++] = firstOf(bits))]!]!;
    const free = this.#removals.freeIn(table);

    // A king has to go anyway, and is no use to any other card.
    const king = free & ofRank[KING]!;
    if (king !== 0) {
      this.#add(table ^ (king & -king), pack, time, stepOf(0, places[firstOf(king)]), 0);
      return;
    }
    for (let cards = free; cards !== 0; cards &= cards - 1) {
      const card = firstOf(cards);
      for (let others = partners[card]! & cards; others !== 0; others &= others - 1)
        this.#add(
          table ^ (1 << card) ^ (others & -others),
          pack,
          time,
          stepOf(0, places[card], places[firstOf(others)]),
          0,
        );
    }

    let pass = (time / (size + 1)) | 0;
    let turned = time - pass * (size + 1);
    // After a draw, the waste's card could as well have been taken from the stock.
    if (turned > 0) this.#addUses(table, pack, free, left[turned - 1]!, pass * size + turned - 1, 0, WASTE);
    // A card is better taken now than in the next pass, so once round is enough.
    for (let draws = 0; draws <= size; draws++, turned++) {
      if (turned === size) {
        if (++pass === this.#passes) return;
        turned = -1;
        continue;
      }
      const card = left[turned]!;
      this.#addUses(table, pack, free, card, pass * size + turned, draws, STOCK);
      // To clear a king takes no longer than to draw it.
      if (ranks[card] === KING) return;
      const under = turned > 0 ? left[turned - 1]! : -1;
      if (under < 0 || ranks[under] !== partnerRank(ranks[card]!)) continue;
      const used = ONE_OF_RANK[ranks[card]!]! + ONE_OF_RANK[ranks[under]]!;
      this.#add(
        table,
        pack ^ (1 << card) ^ (1 << under),
        pass * (size - 1) + turned - 1,
        stepOf(draws, STOCK, WASTE),
        used,
      );
    }
  }

  /** The ways to clear one card of the pack: by itself, or with a free card of the table. */
  #addUses(
    table: number,
    pack: number,
    free: number,
    card: number,
    time: number,
    draws: number,
    place: number,
  ): void {
    const { ofRank, spread } = this.#removals;
    const rank = this.#pack[card]!;
    if (rank === KING) this.#add(table, pack ^ (1 << card), time, stepOf(draws, place), 0);
    for (let others = free & ofRank[partnerRank(rank)]!; others !== 0; others &= others - 1) {
      const step = stepOf(draws, place, spread.places[firstOf(others)]);
      this.#add(table ^ (others & -others), pack ^ (1 << card), time, step, ONE_OF_RANK[rank]!);
    }
  }

  #add(table: number, pack: number, time: number, step: number, used: number): void {
    const bound = this.#keepsLost ? ones(table) : this.#removals.fewest(table, this.#spare - used);
    if (bound < NEVER)
      this.#entries.add(
        table,
        pack,
        time,
        step,
        bound,
        ORDER_OF_REMOVAL * bound + ORDER_OF_DRAW * (step & 255),
      );
  }
}
