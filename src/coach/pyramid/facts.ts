import { KING } from '../../core/card';
import { partnerRank } from '../../core/clearing';
import { ones } from '../../solver/cards';
import { ONE_OF_RANK, type Removals } from '../../solver/clearing/removals';
import { firstOf, IN_LOW } from '../../solver/clearing/spread';
import { FactNumbers, type Facts } from '../network';

/** What stays the same until a new card shows. */
export interface Setting {
  readonly removals: Removals;
  /** The ranks of the waste from its bottom, and then of the stock's top. */
  readonly pack: readonly number[];
  /** For each rank, how many of its cards have yet to be seen. */
  readonly unseen: Int8Array;
  readonly unseenCount: number;
}

/** The table's cards, and which of the pack are `kept` on the waste as the next card shows. */
export type Table = Readonly<Record<'table' | 'kept', number>>;

/** A count of the cards in front of one, or behind it, in so many bands. */
const BANDS = 6;
const bandOf = (count: number): number => (count < 3 ? count : count < 6 ? 3 : count < 12 ? 4 : 5);

const numbers = new FactNumbers();
const CARD_PLACE = numbers.block(BANDS, BANDS, 2);
const CARD_CHOICE = numbers.block(4, 5, 3, 3);
const CARD_PACK = numbers.block(3, 4, 4, 2);
const CARD_TIME = numbers.block(10, BANDS);
const RANK_PAIR = numbers.block(5, 5, 5);
const WASTE_CARD = numbers.block(4, 4, 3);
const WASTE_TOP = numbers.block(2, 4, 4);
const WASTE_PAIRS = numbers.block(4);
const FINISH = numbers.block(16);
const HITS = numbers.block(11);
const FREE = numbers.block(8);
const LEFT = numbers.block(29);
const WASTE_SIZE = numbers.block(24);
const UNSEEN = numbers.block(24);
const REMOVALS = numbers.block(29);
export const FACT_COUNT = numbers.size;

const { min, max, round } = Math;

const waste: number[] = [];
const onWaste = new Int8Array(KING + 1);
/** For each rank, how many of the table's cards can find no partner there. */
const needy = new Int8Array(KING + 1);
/** For each card, the soonest that it could be uncovered, and cleared. */
const readyAt = new Float64Array(IN_LOW);
const goneAt = new Float64Array(IN_LOW);

/** When, in draws from now, the pack can be expected to offer a rank after some time. */
function nextOffer(rank: number, after: number, { unseen, unseenCount }: Setting): number {
  if (after === 0 && waste.at(-1) === rank) return 0;
  const pass = waste.length + unseenCount + 1;
  const turned = (after + waste.length) % pass;
  let wait = pass * 3;
  for (let at = 0; at < waste.length; at++)
    if (waste[at] === rank) wait = min(wait, (at - turned + pass) % pass);
  if (unseen[rank] === 0) return after + wait;
  const [before, ahead] = [max(0, waste.length - turned), pass - 1 - max(turned, waste.length)];
  let missed = 1;
  for (let count = unseen[rank]!; count > 0; count--) missed *= 1 - max(0, ahead) / unseenCount;
  return (
    after +
    min(
      wait,
      before +
        max(0, ahead) / (unseen[rank]! + 1) +
        missed * (waste.length + unseenCount / (unseen[rank]! + 1)),
    )
  );
}

/** Times each card as if no two wanted the same partner. Twice round lets the table's pairs settle. */
function timeCards(table: number, setting: Setting): void {
  const { spread, partners } = setting.removals;
  readyAt.fill(Infinity);
  for (let sweep = 0; sweep < 2; sweep++) {
    for (let card = IN_LOW - 1; card >= 0; card--) {
      if (!((table >> card) & 1)) continue;
      let ready = 0;
      for (let front = table & spread.frontLow[card]!; front !== 0; front &= front - 1)
        ready = max(ready, goneAt[firstOf(front)]!);
      const rank = spread.ranks[card]!;
      let gone = rank === KING ? ready : nextOffer(partnerRank(rank), ready, setting);
      for (let others = table & partners[card]!; others !== 0; others &= others - 1)
        gone = min(gone, max(ready, readyAt[firstOf(others)]!));
      readyAt[card] = ready;
      goneAt[card] = gone;
    }
  }
}

function describeCards(table: number, setting: Setting, facts: Facts): void {
  const {
    removals: { spread, partners, ofRank },
    unseen,
    unseenCount,
  } = setting;
  const inPasses = (time: number): number => (time + waste.length) / (waste.length + unseenCount + 1);
  let finish = 0;
  for (let left = table; left !== 0; left &= left - 1) {
    const card = firstOf(left);
    const rank = spread.ranks[card]!;
    const depth = bandOf(ones(table & spread.frontLow[card]!));
    let behind = 0;
    for (let others = table ^ left; others !== 0; others &= others - 1)
      behind += (spread.frontLow[firstOf(others)]! >> card) & 1;
    const load = bandOf(behind);
    facts.add(CARD_PLACE + (depth * BANDS + load) * 2 + Number(rank === KING));
    if (rank === KING) continue;
    const partner = partnerRank(rank);
    const inTable = min(3, ones(table & partners[card]!));
    const rivals = min(2, ones(table & ofRank[rank]!) - 1);
    facts.add(
      CARD_CHOICE + ((inTable * 5 + unseen[partner]! + onWaste[partner]!) * 3 + rivals) * 3 + (depth >> 1),
    );
    facts.add(
      CARD_PACK +
        (((depth >> 1) * 4 + min(3, unseen[partner]!)) * 4 + min(3, onWaste[partner]!)) * 2 +
        min(1, inTable),
    );
    facts.add(CARD_TIME + min(9, round(3 * inPasses(goneAt[card]!))) * BANDS + depth);
    finish = max(finish, inPasses(goneAt[card]!));
  }
  facts.add(FINISH + min(15, round(4 * finish)));
}

function describeWaste(
  table: number,
  { removals: { spread, ofRank }, unseen, unseenCount }: Setting,
  facts: Facts,
): void {
  let pairs = 0;
  for (const [at, rank] of waste.entries()) {
    if (rank === partnerRank(waste[at + 1] ?? 0)) pairs++;
    let nearest = 3;
    for (let cards = table & ofRank[partnerRank(rank)]!; cards !== 0; cards &= cards - 1)
      nearest = min(nearest, bandOf(ones(table & spread.frontLow[firstOf(cards)]!)) >> 1);
    const quarter = ((4 * at) / (waste.length + unseenCount)) | 0;
    const spare = onWaste[rank]! + unseen[rank]! - needy[partnerRank(rank)]!;
    facts.add(WASTE_CARD + (quarter * 4 + nearest) * 3 + max(0, min(2, spare)));
    if (at >= waste.length - 2)
      facts.add(WASTE_TOP + ((waste.length - 1 - at) * 4 + nearest) * 4 + min(3, unseen[partnerRank(rank)]!));
  }
  facts.add(WASTE_PAIRS + min(3, pairs));
  facts.add(WASTE_SIZE + waste.length);
}

/** The fewest removals that could clear a table, or `NEVER` if the cards in sight already prove it lost. */
export function removalsFor({ table, kept }: Table, { removals, pack, unseen }: Setting): number {
  let spare = 0;
  for (let left = kept; left !== 0; left &= left - 1) spare += ONE_OF_RANK[pack[firstOf(left)]!]!;
  for (let rank = 1; rank < KING; rank++) spare += unseen[rank]! * ONE_OF_RANK[rank]!;
  return removals.fewest(table, spare);
}

export function describePyramid({ table, kept }: Table, setting: Setting, facts: Facts): void {
  const { removals, pack, unseen, unseenCount } = setting;
  const { ofRank } = removals;
  let hits = 0;
  facts.count = waste.length = 0;
  facts.stage = unseenCount;
  onWaste.fill(0);
  for (let left = kept; left !== 0; left &= left - 1)
    onWaste[(waste[waste.length] = pack[firstOf(left)]!)]!++;
  const free = removals.freeIn(table);
  for (let rank = 1; rank < KING; rank++) if (free & ofRank[partnerRank(rank)]!) hits += unseen[rank]!;
  facts.add(LEFT + ones(table));
  for (let rank = 1; 2 * rank < KING; rank++) {
    const [lower, higher] = [table & ofRank[rank]!, table & ofRank[partnerRank(rank)]!];
    const pairs = removals.mostPairs(lower, higher);
    needy[rank] = ones(lower) - pairs;
    needy[partnerRank(rank)] = ones(higher) - pairs;
    const [one, other] = [needy[rank]!, needy[partnerRank(rank)]!];
    const idle = onWaste[rank]! + unseen[rank]! - other;
    facts.add(RANK_PAIR + (pairs * 5 + min(4, one + other)) * 5 + max(0, idle));
  }
  timeCards(table, setting);
  describeCards(table, setting, facts);
  describeWaste(table, setting, facts);
  facts.add(HITS + min(10, round((10 * hits) / max(1, unseenCount))));
  facts.add(FREE + ones(free));
  facts.add(UNSEEN + unseenCount);
  facts.add(REMOVALS + min(IN_LOW, removalsFor({ table, kept }, setting)));
}
