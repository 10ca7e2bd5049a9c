import { FactNumbers, type Facts } from '../../network';
import { describeTable, FACT_COUNT, STAGES_OF_GAME } from '../facts';
import { goesHome, HOME, KING, passesLeftOn, PILES, turningPile, WASTE, type Setting } from '../table';
import { eitherOffers, FREE, hasPlace, isWanted, pack, parentOf, UNSEEN } from '../whereabouts';

/* Vegas has all of Klondike's facts, and these of the passes that run out. */
const numbers = new FactNumbers();
numbers.block(FACT_COUNT);
const PASSES = numbers.block(3, 9);
const COMES_UP = numbers.block(2, 3, 4);
const WASTE_SIZE = numbers.block(16);
const WAY_OUT = numbers.block(3, 2, 4, 3);
const BURIED_RANK = numbers.block(13, 3);
const OVER_LOWER = numbers.block(6);
const BURIED_USE = numbers.block(3, 4);
export const VEGAS_FACT_COUNT = numbers.size;

/** Draw 3's last pass has stages of its own, by the cards that are hidden. They follow all of Klondike's. */
const TO_LAST_PASS = STAGES_OF_GAME / 2;

const { min } = Math;
/** For each suit, a bit for each rank that lies lower in the waste than the card in hand. */
const beneath = new Int32Array(4);

const isBeneath = (card: number): number => (beneath[card & 3]! >> (card >> 2)) & 1;

/** A card goes home, goes on a pile, would hold a run that lies on hidden cards, or is of no use yet. */
const useOf = (card: number, home: number, gaps: number): number =>
  goesHome(home, card) ? 0 : hasPlace(card, home, gaps > 0) ? 1 : isWanted(card) ? 2 : 3;

/** In the last pass the waste is one more pile, whose cards must leave from the top, by way of none beneath them. */
function describeWaste(table: Int32Array, setting: Setting, gaps: number, facts: Facts): void {
  const size = table[WASTE]!;
  const isDrawnOn = turningPile(table, setting) < 0;
  beneath.fill(0);
  for (let at = 0; at < size; at++) {
    const card = setting.pack[pack.index[at]!]!;
    const rank = card >> 2;
    const depth = size - 1 - at + Number(isDrawnOn);
    const parent = parentOf(card);
    const overOwnSuit = Number((beneath[card & 3]! & ((1 << rank) - 1)) !== 0);
    const overParents = rank === KING ? 3 : isBeneath(parent) + isBeneath(parent + 1);
    const hope =
      rank === KING ? min(gaps, 2) : eitherOffers(parent, FREE) ? 2 : Number(eitherOffers(parent, UNSEEN));
    facts.add(WAY_OUT + ((min(depth, 2) * 2 + overOwnSuit) * 4 + overParents) * 3 + hope);
    facts.add(BURIED_RANK + rank * 3 + min((depth / 3) | 0, 2));
    let lower = 0;
    for (let under = 0; under < at; under++) if (setting.pack[pack.index[under]!]! >> 2 < rank) lower++;
    facts.add(OVER_LOWER + min(lower, 5));
    const use = useOf(card, table[HOME]!, gaps);
    if (use < 3) facts.add(BURIED_USE + use * 4 + min(depth, 3));
    beneath[card & 3]! |= 1 << rank;
  }
  facts.add(WASTE_SIZE + min(size, 15));
}

/** Whether each card of a known pack comes up in this pass, in the next or not at all. */
function describePasses(table: Int32Array, setting: Setting, gaps: number, facts: Facts): void {
  const passes = passesLeftOn(table, setting);
  facts.add(PASSES + passes * 9 + Math.ceil((pack.size - table[WASTE]!) / setting.draw));
  for (let at = 0; at < pack.size; at++) {
    const when = pack.uses[at]! < 0 ? 2 : pack.recycles[at]!;
    const use = useOf(setting.pack[pack.index[at]!]!, table[HOME]!, gaps);
    facts.add(COMES_UP + (min(passes, 1) * 3 + when) * 4 + use);
  }
}

export function describeVegasTable(table: Int32Array, setting: Setting, facts: Facts): void {
  describeTable(table, setting, facts);
  let gaps = 0;
  for (let pile = 0; pile < PILES; pile++) if (table[pile] === 0 && setting.hidden[pile] === 0) gaps++;
  const isLastPass = passesLeftOn(table, setting) === 0;
  if (isLastPass) describeWaste(table, setting, gaps, facts);
  if (setting.draw === 1 || setting.unseenInStock > 0) return;
  describePasses(table, setting, gaps, facts);
  if (isLastPass) facts.stage += TO_LAST_PASS;
}
