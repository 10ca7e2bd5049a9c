import { heightOf } from '../../solver/cards';
import { FactNumbers, type Facts } from '../network';
import { cardAt, goesHome, headRank, HOME, KING, PILES, topRank, WASTE, type Setting } from './table';
import {
  AT_HOME,
  COVERED,
  eitherOffers,
  FREE,
  hasPlace,
  IN_REACH,
  IN_RUN,
  isWanted,
  locate,
  offer,
  ON_HIDDEN,
  ON_NOTHING,
  OUT_OF_REACH,
  pack,
  parentOf,
  place,
  UNSEEN,
  wayHome,
} from './whereabouts';

/** Each pair of parents, then a king without a gap and with one. */
const PARENTS = 15 + 2;
/** Three parts of the first pass, with a card about to turn or not, then six by the cards that are hidden. */
export const STAGES_OF_GAME = 12;

const numbers = new FactNumbers();
const CARD_RANK = numbers.block(6, 13);
const CARD_WAYS = numbers.block(5, PARENTS, 4);
const TOP_CARD = numbers.block(13, 2);
const TOP_WAY_HOME = numbers.block(4, 2);
const PILE_HEAD = numbers.block(6, 13);
const PILE_BRIDGE = numbers.block(7, 7);
const PILE_LENGTH = numbers.block(6, 4);
const TURNING = numbers.block(6);
const WAITING = numbers.block(13, 3);
const PACK_CARD = numbers.block(3, 3, 4, 2);
const HIDDEN = numbers.block(22);
const PACK_SIZE = numbers.block(25);
const UNSEEN_STOCK = numbers.block(25, 2);
const GAPS = numbers.block(3, 3, 3);
const PLAYABLE = numbers.block(5, 3);
const HEIGHT = numbers.block(14);
const NEW_CARD_MOVES = numbers.block(8);
const NEW_CARD_TAKES = numbers.block(8);
const STAGE = numbers.block(2, STAGES_OF_GAME);
export const FACT_COUNT = numbers.size;

const { min, max } = Math;

/** How a run could be moved: at once, by 1 or 2 known cards, by cards out of reach, by an unseen card, or not. */
function bridgeOf(head: number, hasGap: boolean): number {
  for (let card = head, steps = 0, isBlocked = false; ; steps++) {
    const parent = parentOf(card);
    const isKing = card >> 2 === KING;
    if (isKing ? hasGap : eitherOffers(parent, FREE)) return isBlocked ? 3 : min(steps, 2);
    if (isKing) return 6;
    if (!eitherOffers(parent, IN_REACH)) {
      if (!eitherOffers(parent, OUT_OF_REACH)) return eitherOffers(parent, UNSEEN) ? 4 : 5;
      isBlocked = true;
    }
    card = parent;
  }
}

function describeCards(home: number, gaps: number, facts: Facts): void {
  let [unseen, moves, wanted, buriedKings, otherKings] = [0, 0, 0, 0, 0];
  for (let card = 0; card < 52; card++) {
    const where = place[card]!;
    if (where === AT_HOME) continue;
    const rank = card >> 2;
    facts.add(CARD_RANK + where * 13 + rank);
    if (where === IN_RUN) continue;
    const low = min(offer[parentOf(card)]!, offer[parentOf(card) + 1]!);
    const high = max(offer[parentOf(card)]!, offer[parentOf(card) + 1]!);
    const parents = rank === KING ? 15 + min(gaps, 1) : (high * (high + 1)) / 2 + low;
    facts.add(CARD_WAYS + (where * PARENTS + parents) * 4 + wayHome[card]!);
    if (rank === KING && where === ON_HIDDEN) buriedKings++;
    else if (rank === KING && where !== ON_NOTHING) otherKings++;
    if (where !== UNSEEN) continue;
    unseen++;
    if (hasPlace(card, home, gaps > 0)) moves++;
    if (isWanted(card)) wanted++;
  }
  facts.add(GAPS + (min(gaps, 2) * 3 + min(buriedKings, 2)) * 3 + min(otherKings, 2));
  facts.add(NEW_CARD_MOVES + min(7, ((moves * 8) / max(unseen, 1)) | 0));
  facts.add(NEW_CARD_TAKES + min(7, ((wanted * 12) / max(unseen, 1)) | 0));
}

/** For each rank and colour, how many more cards may need a parent than there are parents in sight. */
function describeWaiting(facts: Facts): void {
  for (let card = 4; card < 4 * KING; card += 2) {
    const parent = parentOf(card);
    let lack = 0;
    for (let twin = 0; twin < 2; twin++) {
      if (place[card + twin] === UNSEEN || place[card + twin] === ON_HIDDEN) lack++;
      if (offer[parent + twin] !== UNSEEN && offer[parent + twin] !== COVERED) lack--;
    }
    if (lack <= 0) continue;
    facts.add(WAITING + (card >> 2) * 3 + (eitherOffers(parent, UNSEEN) ? lack : 0));
  }
}

/** Playing a card from the pack shifts all those after it, so what counts is where the playable ones lie. */
function describePack(table: Int32Array, setting: Setting, gaps: number, facts: Facts): void {
  const home = table[HOME]!;
  let playable = 0;
  for (let at = 0; at < pack.size && setting.draw > 1; at++) {
    const card = setting.pack[pack.index[at]!]!;
    const fits = hasPlace(card, home, gaps > 0);
    const use = fits ? (goesHome(home, card) ? 0 : 1) : isWanted(card) ? 2 : -1;
    const reach = pack.uses[at]! >= 0 ? 1 : 0;
    if (use >= 0) facts.add(PACK_CARD + ((use * 3 + (at % 3)) * 4 + min(playable, 3)) * 2 + reach);
    if (fits && place[card] === IN_REACH) playable++;
  }
  facts.add(PLAYABLE + min(playable, 4) * 3 + (table[WASTE]! % setting.draw));
  facts.add(PACK_SIZE + pack.size + setting.unseenInStock);
}

/** Describes a table on which a card is about to turn or, if none is, new cards are about to be drawn. */
export function describeTable(table: Int32Array, setting: Setting, facts: Facts): void {
  locate(table, setting);
  facts.count = 0;
  let [gaps, turns, hidden] = [0, 0, 0];
  for (let index = 0; index < PILES; index++) if (table[index] === 0 && setting.hidden[index] === 0) gaps++;
  for (let index = 0; index < PILES; index++) {
    const pile = table[index]!;
    const count = setting.hidden[index]!;
    hidden += count;
    if (pile === 0) {
      if (count > 0) facts.add(TURNING + count - (turns = 1));
      continue;
    }
    const [head, top] = [headRank(pile), topRank(pile)];
    facts.add(TOP_CARD + top * 2 + min(count, 1));
    facts.add(TOP_WAY_HOME + wayHome[cardAt(pile, top)]! * 2 + min(count, 1));
    if (count > 0 || head < KING) facts.add(PILE_BRIDGE + count * 7 + bridgeOf(cardAt(pile, head), gaps > 0));
    if (count === 0) continue;
    facts.add(PILE_HEAD + (count - 1) * 13 + head);
    facts.add(PILE_LENGTH + (count - 1) * 4 + min(head - top, 3));
  }
  for (let suit = 0; suit < 4; suit++) facts.add(HEIGHT + heightOf(table[HOME]!, suit));
  facts.add(HIDDEN + hidden);
  facts.add(UNSEEN_STOCK + setting.unseenInStock * 2 + turns);
  describeCards(table[HOME]!, gaps, facts);
  describeWaiting(facts);
  describePack(table, setting, gaps, facts);
  const { draw, unseenInStock } = setting;
  const stage = unseenInStock > 0 ? ((unseenInStock / 9) | 0) * 2 + turns : 6 + min(5, (hidden / 3) | 0);
  facts.stage = (draw > 1 ? STAGES_OF_GAME : 0) + stage;
  facts.add(STAGE + facts.stage);
}
