import type { Face } from '../../core/card';
import type { Sight } from '../../core/view';
import { heightOf } from '../../solver/cards';

/*
 * A card is `rank * 4 + suit`, with ranks from 0, and `suit` is `colour * 2 + twin`. The face-up cards of a pile
 * descend in alternating colours, so one number holds them: a bit for each rank, a bit for which twin of its
 * colour each is, and a bit for the colour that an ace would have.
 */
export const PILES = 7;
export const KING = 12;
const RANKS = 0x1fff;
const TWINS = 13;
const COLOUR = 26;

/*
 * After its piles, a table has its foundations, which of the known stock is left, how much of that is waste, and
 * how often a plan has turned the waste over.
 */
export const HOME = 7;
export const LEFT = 8;
export const WASTE = 9;
export const RECYCLES = 10;
export const TABLE = 11;

const SUIT_NUMBERS = { C: 0, S: 1, D: 2, H: 3 };

export const cardNumber = ({ rank, suit }: Face): number => (rank - 1) * 4 + SUIT_NUMBERS[suit];

export const pileOfCard = (card: number): number =>
  (1 << (card >> 2)) | ((card & 1) << (TWINS + (card >> 2))) | ((((card >> 1) ^ (card >> 2)) & 1) << COLOUR);

export const cardAt = (pile: number, rank: number): number =>
  rank * 4 + (((pile >> COLOUR) ^ rank) & 1) * 2 + ((pile >> (TWINS + rank)) & 1);

export const topRank = (pile: number): number => 31 - Math.clz32(pile & -pile);
export const headRank = (pile: number): number => 31 - Math.clz32(pile & RANKS);
export const topCard = (pile: number): number => cardAt(pile, topRank(pile));

const upTo = (rank: number): number => ((2 << rank) - 1) * (1 + (1 << TWINS));

/** The cards of a pile up to a rank, and the pile without them. */
export const runUpTo = (pile: number, rank: number): number => pile & (upTo(rank) | (1 << COLOUR));
export const pileAbove = (pile: number, rank: number): number =>
  headRank(pile) === rank ? 0 : pile & ~upTo(rank);

export const takes = (pile: number, run: number): boolean =>
  pile !== 0 && (pile ^ run) >> COLOUR === 0 && topRank(pile) === headRank(run) + 1;

export const goesHome = (home: number, card: number): boolean => heightOf(home, card & 3) === card >> 2;

/** As the rules' `isSpent` has it. */
export function isSpent(home: number, card: number): boolean {
  const other = (card & 2) ^ 2;
  return card < 8 || Math.min(heightOf(home, other), heightOf(home, other + 1)) >= card >> 2;
}

/** What stays the same until a new card shows. */
export interface Setting {
  readonly draw: number;
  /** The face-down cards of each pile. */
  readonly hidden: readonly number[];
  /** The waste from its bottom and then, if it is known, the stock from its top. */
  readonly pack: readonly number[];
  readonly unseenInStock: number;
  /** How many more times the waste may be turned over, which may be Infinity. */
  readonly passesLeft: number;
}

export const passesLeftOn = (table: Int32Array, { passesLeft }: Setting): number =>
  passesLeft - table[RECYCLES]!;

/** The pile whose top card is about to turn, or -1. */
export function turningPile(table: Int32Array, { hidden }: Setting): number {
  for (let pile = 0; pile < PILES; pile++) if (table[pile] === 0 && hidden[pile]! > 0) return pile;
  return -1;
}

/** The set of piles in which one move would turn a card. */
export function readyToTurn(table: Int32Array, { hidden }: Setting): number {
  let ready = 0;
  for (let from = 0; from < PILES; from++) {
    const pile = table[from]!;
    if (hidden[from] === 0) continue;
    const head = headRank(pile);
    let moves = topRank(pile) === head && goesHome(table[HOME]!, topCard(pile));
    for (let to = 0; to < PILES && !moves; to++)
      moves = head === KING ? table[to] === 0 : takes(table[to]!, pile);
    if (moves) ready |= 1 << from;
  }
  return ready;
}

/** Fills in a table, and returns its setting. */
export function readSight(sight: Sight, draw: number, table: Int32Array): Setting {
  const hidden: number[] = [];
  let [waste, stock, unseenInStock]: [number[], number[], number] = [[], [], 0];
  table.fill(0);
  for (const { kind, unseen, faces } of sight) {
    const cards = faces.map(cardNumber);
    if (kind === 'pile')
      table[hidden.push(unseen) - 1] = cards.reduce((pile, card) => pile | pileOfCard(card), 0);
    else if (kind === 'foundation') table[HOME]! += cards.length << (4 * ((cards[0] ?? 0) & 3));
    else if (kind === 'waste') waste = cards;
    else [stock, unseenInStock] = [cards.reverse(), unseen];
  }
  const pack = waste.concat(stock);
  table[LEFT] = (1 << pack.length) - 1;
  table[WASTE] = waste.length;
  const passesLeft = sight.find(({ kind }) => kind === 'stock')?.passesLeft ?? 0;
  return { draw, hidden, pack, unseenInStock, passesLeft };
}

/** The known cards of the stock and waste that are left on a table, and how soon each can be played. */
export class Pack {
  size = 0;
  /** For each card in order: its place in the setting's pack, and the uses of the stock that bring it up, or -1. */
  readonly index = new Int8Array(24);
  readonly uses = new Int8Array(24);
  /** 1 for a card that comes up only in the next pass. */
  readonly recycles = new Int8Array(24);

  read(table: Int32Array, setting: Setting): void {
    const { draw, unseenInStock } = setting;
    const passes = passesLeftOn(table, setting) > 0 ? 2 : 1;
    let size = 0;
    for (let left = table[LEFT]!; left !== 0; left &= left - 1) {
      this.uses[size] = -1;
      this.index[size++] = 31 - Math.clz32(left & -left);
    }
    this.size = size;
    for (let waste = table[WASTE]!, uses = 0, ends = 0; ends < passes; uses++) {
      if (waste > 0 && this.uses[waste - 1] === -1) {
        this.uses[waste - 1] = uses;
        this.recycles[waste - 1] = ends;
      }
      if (unseenInStock > 0) return;
      if (waste === size) ends++;
      waste = waste === size ? 0 : Math.min(size, waste + draw);
    }
  }
}
