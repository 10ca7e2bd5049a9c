import { ACE, KING } from '../../core/card';
import { ones } from '../../solver/cards';
import { firstOf, highBit, IN_LOW, lowBit, type Spread } from '../../solver/clearing/spread';
import { FactNumbers, type Facts } from '../network';

/** What stays the same until a new card shows. */
export interface Setting {
  readonly spread: Spread;
  /** For each rank, the ranks that may follow it, and the table's cards that may. */
  readonly neighbours: readonly (readonly number[])[];
  readonly followers: readonly (readonly number[])[];
  /** For each rank, how many of its cards have yet to be seen. */
  readonly unseen: Int8Array;
  /** The table's face-down cards. */
  readonly blanks: readonly number[];
  readonly stock: number;
}

/** The cards that are left, the waste's rank, and how many are about to turn. If none is, one is about to be drawn. */
export type Table = Readonly<Record<'low' | 'high' | 'top' | 'turning', number>>;

const [DEPTHS, LOADS, SLACKS, CHAINS] = [5, 8, 10, 8];

const numbers = new FactNumbers();
const CARD_PLACE = numbers.block(10, LOADS, 2);
const CARD_SUPPLY = numbers.block(3, 6, 5);
const CARD_SLACK = numbers.block(SLACKS, 3, 3);
const CARD_LINK = numbers.block(4, DEPTHS);
const RANK_COUNTS = numbers.block(3, 5, 5);
const RANK_PAIR = numbers.block(5, 5);
const RANK_FREE = numbers.block(4, 7);
const DRAW = numbers.block(4, CHAINS, 2);
const MEAN_CHAIN = numbers.block(16, 2);
const HITS = numbers.block(11);
const STOCK = numbers.block(24);
const LEFT = numbers.block(36);
const PACE = numbers.block(24);
const HIDDEN = numbers.block(19);
const FREE = numbers.block(11);
const LEAST_SLACK = numbers.block(SLACKS, 4);
const TURN_HITS = numbers.block(3, 10);
const TURN_CHAIN = numbers.block(3, CHAINS);
export const FACT_COUNT = numbers.size;

const { min, max, round } = Math;

/** By rank, with a spare one at each end. */
const onTable = new Int8Array(KING + 2);
const free = new Int8Array(KING + 2);
const slacks = new Float64Array(KING + 2);
const present: number[] = [];
/** By card: how many are in front of it, and how many behind. */
const depths: number[] = Array<number>(2 * IN_LOW).fill(0);
const loads = [...depths];

/** The most cards in sight that could follow a rank. A long chain counts as `CHAINS - 1`. */
function chainAfter(top: number, low: number, high: number, setting: Setting, room: number): number {
  const { spread } = setting;
  let longest = 0;
  for (const card of setting.followers[top]!) {
    if (longest === room) break;
    if (!spread.isFree(card, low, high)) continue;
    longest = max(
      longest,
      1 + chainAfter(spread.ranks[card]!, low ^ lowBit(card), high ^ highBit(card), setting, room - 1),
    );
  }
  return longest;
}

/**
 * Every other rank competes for the same cards to follow. For each rank, this finds the run of such rivals that has the
 * fewest to spare. An unseen card wants one too, by the chance that it lies on the table.
 */
function findSlacks({ top, turning }: Table, { neighbours, unseen }: Setting, hiddenShare: number): void {
  const wraps = neighbours[KING]!.length > 1;
  const wrapped = (rank: number): number => (wraps ? ((rank + KING - 1) % KING) + 1 : rank);
  const offerOf = (rank: number): number =>
    onTable[rank]! + (unseen[rank] ?? 0) + (turning > 0 && rank === top ? 1 : 0);
  slacks.fill(SLACKS);
  for (let first = ACE; first <= KING; first++) {
    let slack = offerOf(wrapped(first - 1));
    for (let last = first; last < (wraps ? first + 8 : KING + 1); last += 2) {
      const rank = wrapped(last);
      slack += offerOf(wrapped(last + 1)) - onTable[rank]! - unseen[rank]! * hiddenShare;
      for (let each = first; each <= last; each += 2)
        slacks[wrapped(each)] = min(slacks[wrapped(each)]!, slack);
    }
  }
}

const slackOf = (rank: number): number => max(0, min(SLACKS - 1, round(slacks[rank]!) + 1));

function describeCards(
  { low, high }: Table,
  { spread, neighbours, followers, unseen }: Setting,
  facts: Facts,
): void {
  const { ranks, frontLow, frontHigh } = spread;
  for (const card of present) {
    depths[card] = ones(low & frontLow[card]!) + ones(high & frontHigh[card]!);
    loads[card] = 0;
  }
  for (const card of present) {
    for (let word = 0; word < 2; word++) {
      for (
        let front = word === 0 ? low & frontLow[card]! : high & frontHigh[card]!;
        front !== 0;
        front &= front - 1
      ) {
        const other = firstOf(front) + word * IN_LOW;
        const gap = depths[card]! - depths[other]!;
        loads[other]!++;
        if (gap > 2 || ranks[card]! < 0 || ranks[other]! < 0) continue;
        const apart = neighbours[ranks[card]!]!.includes(ranks[other]!)
          ? 1
          : Math.abs(ranks[card]! - ranks[other]!);
        if (apart <= 2 && (gap === 1 || apart === 1))
          facts.add(CARD_LINK + (gap === 1 ? apart : 3) * DEPTHS + min(depths[other]!, DEPTHS - 1));
      }
    }
  }
  for (const card of present) {
    const rank = ranks[card]!;
    const depth = depths[card]!;
    const load = loads[card]!;
    facts.add(CARD_PLACE + (min(depth, 9) * LOADS + min(load, LOADS - 1)) * 2 + Number(rank < 0));
    if (rank < 0) continue;
    let [toCome, inSight] = [0, 0];
    for (const neighbour of neighbours[rank]!) toCome += unseen[neighbour]!;
    for (const other of followers[rank]!)
      if (spread.has(other, low, high) && !spread.isInFront(card, other)) inSight++;
    facts.add(CARD_SUPPLY + (min(2, (load + 1) >> 1) * 6 + min(toCome, 5)) * 5 + min(inSight, 4));
    facts.add(CARD_SLACK + (slackOf(rank) * 3 + min(2, (load + 1) >> 1)) * 3 + min(2, (depth + 1) >> 1));
  }
}

function describeRanks(table: Table, setting: Setting, facts: Facts): void {
  const { neighbours, unseen } = setting;
  let [all, hits, chained, least] = [0, 0, 0, SLACKS - 1];
  for (let rank = ACE; rank <= KING; rank++) {
    const edge = neighbours[KING]!.length > 1 ? 2 : min(2, rank - ACE, KING - rank);
    facts.add(RANK_COUNTS + (edge * 5 + onTable[rank]!) * 5 + unseen[rank]!);
    const next = rank < KING ? rank + 1 : neighbours[KING]!.length > 1 ? ACE : 0;
    const [fewer, more] = [min(onTable[rank]!, onTable[next]!), max(onTable[rank]!, onTable[next]!)];
    if (next > 0 && more > 0) facts.add(RANK_PAIR + fewer * 5 + more);
    let toCome = 0;
    for (const neighbour of neighbours[rank]!) toCome += unseen[neighbour]!;
    if (free[rank]! > 0) facts.add(RANK_FREE + (free[rank]! - 1) * 7 + min(toCome, 6));
    if (onTable[rank]! > 0) least = min(least, slackOf(rank));
    if (unseen[rank] === 0) continue;
    const chain = chainAfter(rank, table.low, table.high, setting, CHAINS - 1);
    const isWanted = neighbours[rank]!.some(
      (neighbour) => onTable[neighbour]! > free[neighbour]! && slackOf(neighbour) < 4,
    );
    facts.add(DRAW + ((unseen[rank]! - 1) * CHAINS + chain) * 2 + Number(isWanted));
    all += unseen[rank]!;
    hits += chain > 0 ? unseen[rank]! : 0;
    chained += chain * unseen[rank]!;
  }
  facts.add(HITS + round((10 * hits) / max(all, 1)));
  facts.add(MEAN_CHAIN + min(15, round((4 * chained) / max(all, 1))) * 2 + Number(table.turning > 0));
  facts.add(LEAST_SLACK + least * 4 + min(3, setting.stock >> 2));
  if (table.turning === 0) return;
  const toCome = neighbours[table.top]!.reduce((sum, rank) => sum + unseen[rank]!, 0);
  const turning = min(table.turning, 3) - 1;
  facts.add(TURN_HITS + turning * 10 + min(9, round((24 * toCome) / max(all, 1))));
  facts.add(
    TURN_CHAIN + turning * CHAINS + chainAfter(table.top, table.low, table.high, setting, CHAINS - 1),
  );
}

export function describeChain(table: Table, setting: Setting, facts: Facts): void {
  const { low, high, turning } = table;
  const { spread, stock, blanks } = setting;
  let freeCards = 0;
  facts.count = present.length = 0;
  onTable.fill(0);
  free.fill(0);
  for (let card = 0; card < spread.ranks.length; card++) {
    if (!spread.has(card, low, high)) continue;
    const rank = spread.ranks[card]!;
    const isFree = spread.isFree(card, low, high);
    present.push(card);
    if (isFree) freeCards++;
    if (rank > 0) onTable[rank]!++;
    if (rank > 0 && isFree) free[rank]!++;
  }
  findSlacks(table, setting, blanks.length / max(1, blanks.length + stock));
  describeCards(table, setting, facts);
  describeRanks(table, setting, facts);
  facts.add(STOCK + stock);
  facts.add(LEFT + present.length);
  facts.add(PACE + min(23, round((5 * present.length) / (stock + 1))));
  facts.add(HIDDEN + blanks.length);
  facts.add(FREE + min(freeCards, 10));
  facts.stage = (turning > 0 ? 18 : 0) + (stock < 12 ? stock : 6 + (stock >> 1));
}
