import { heightOf } from '../../solver/cards';
import {
  cardAt,
  goesHome,
  headRank,
  HOME,
  KING,
  Pack,
  passesLeftOn,
  PILES,
  topRank,
  type Setting,
} from './table';

/* Where a card is. The first five are the places from which it still needs somewhere to go. */
export const [UNSEEN, IN_REACH, OUT_OF_REACH, ON_HIDDEN, ON_NOTHING, IN_RUN, AT_HOME] = [0, 1, 2, 3, 4, 5, 6];
/* What a card offers as a parent: the first three places, or else one of these. */
export const [FREE, COVERED] = [3, 4];

export const pack = new Pack();
export const place = new Int8Array(56);
export const offer = new Int8Array(56);
/** 0: next to go home. Otherwise 1, and up to 2 more for unseen cards that must go first. */
export const wayHome = new Int8Array(52);

/** The first of the two cards that a card may lie on, and of the two that may lie on it. */
export const parentOf = (card: number): number => ((card + 4) & ~1) ^ 2;
const childOf = (card: number): number => ((card - 4) & ~1) ^ 2;

export const eitherOffers = (first: number, wanted: number): boolean =>
  offer[first] === wanted || offer[first + 1] === wanted;

/** Fills in all of the above for a table. */
export function locate(table: Int32Array, setting: Setting): void {
  place.fill(UNSEEN);
  offer.fill(UNSEEN);
  pack.read(table, setting);
  const hasPassLeft = passesLeftOn(table, setting) > 0;
  for (let at = 0; at < pack.size; at++) {
    const card = setting.pack[pack.index[at]!]!;
    const comesUp = pack.uses[at]! >= 0 || (hasPassLeft && (at + 1) % setting.draw === 0);
    place[card] = offer[card] = comesUp ? IN_REACH : OUT_OF_REACH;
  }
  for (let index = 0; index < PILES; index++) {
    const pile = table[index]!;
    if (pile === 0) continue;
    const top = topRank(pile);
    const head = headRank(pile);
    for (let rank = top; rank <= head; rank++) {
      const card = cardAt(pile, rank);
      place[card] = rank < head ? IN_RUN : setting.hidden[index]! > 0 ? ON_HIDDEN : ON_NOTHING;
      offer[card] = rank === top ? FREE : COVERED;
    }
  }
  for (let suit = 0; suit < 4; suit++) {
    const height = heightOf(table[HOME]!, suit);
    for (let rank = 0, unseen = 0; rank <= KING; rank++) {
      const card = rank * 4 + suit;
      wayHome[card] = rank === height ? 0 : 1 + Math.min(unseen, 2);
      if (rank < height) [place[card], offer[card]] = [AT_HOME, COVERED];
      else if (place[card] === UNSEEN) unseen++;
    }
  }
}

export const hasPlace = (card: number, home: number, hasGap: boolean): boolean =>
  goesHome(home, card) || (card >> 2 === KING ? hasGap : eitherOffers(parentOf(card), FREE));

export const isWanted = (card: number): boolean =>
  card >= 4 && (place[childOf(card)] === ON_HIDDEN || place[childOf(card) + 1] === ON_HIDDEN);
