import { KING } from '../../core/card';
import { ones } from '../../solver/cards';
import { FactNumbers, type Facts } from '../network';
import { EMPTY, FIRST_RUN, ON_NOTHING, ON_OTHER_SUIT, PILES, type Piles } from './piles';
import { Clearing, workToFinish } from './prospects';

/* A sequence is cards that descend by one in any suits. A run is a sequence in one suit. */
const numbers = new FactNumbers();
const RUN_HEAD = numbers.block(5, 13, 3);
const RUN_LENGTH = numbers.block(13, 3);
const SEQUENCE_END = numbers.block(13, 3);
const PILE_SEQUENCES = numbers.block(6, 6);
const PILE_RUNS = numbers.block(2, 8, 2);
const PILE_CLEARING = numbers.block(3, 4, 4, 2);
const FREE_TURNS = numbers.block(4, 3, 2);
const GAPS_IN_REACH = numbers.block(5, 6, 2);
const NEW_CARD_CLEARS = numbers.block(2, 5);
const SUIT_WORK = numbers.block(12, 4);
const TOP_RUN_MOVES = numbers.block(5, 3);
const STAGE = numbers.block(12);
const GAPS = numbers.block(5, 6);
const HIDDEN = numbers.block(23);
const FINISHED = numbers.block(8, 2);
const TOP_RANKS = numbers.block(11, 2);
const NEW_CARD_MOVES = numbers.block(10, 2, 2);
const NEW_CARD_TAKES = numbers.block(10);
const NEW_CARD_JOINS = numbers.block(10);
const SUIT_ON_TOP = numbers.block(14);
const SUIT_NEAR_TOP = numbers.block(14);
const SUIT_SHOWING = numbers.block(8, 2);
const RANK_SHORTAGE = numbers.block(12, 4);
const SHORTAGE_TO_COME = numbers.block(5, 4);
export const FACT_COUNT = numbers.size;

/** What a search knows besides the piles. */
export interface Setting {
  readonly deals: number;
  /** By `suit * 16 + rank`, and by rank alone. */
  readonly unseen: Int8Array;
  readonly unseenOfRank: Int8Array;
  readonly unseenCount: number;
}

const { min } = Math;

/* Sets of ranks, one for each suit. */
const tops = new Int32Array(4);
const heads = new Int32Array(4);
const onTop = new Int32Array(4);
const nearTop = new Int32Array(4);
const showing = new Int32Array(4);
/** For each rank, the sequences that want to lie on it, less those that end in it. */
const shortage = new Int8Array(16);

/** Returns the pile's face-down cards. */
function describePile(piles: Piles, top: number, topRanks: number, facts: Facts): number {
  let [runs, sequences, pile] = [0, 0, top];
  for (let endsSequence = true; pile >= FIRST_RUN; pile = piles.below[pile]!, runs++) {
    const head = piles.head[pile]!;
    const length = piles.length[pile]!;
    const suit = piles.suit[pile]!;
    const liesOn = piles.liesOn(pile);
    const end = head - length + 1;
    const ranks = ((1 << length) - 1) << end;
    const depth = min(sequences, 2);
    const canMove = (topRanks >> (head + 1)) & 1;
    facts.add(RUN_HEAD + (liesOn * 13 + head - 1) * 3 + depth);
    if (length > 1) facts.add(RUN_LENGTH + (length - 1) * 3 + min(runs, 2));
    if (endsSequence) {
      facts.add(SEQUENCE_END + (end - 1) * 3 + depth);
      shortage[end]!--;
    }
    if (runs === 0) {
      onTop[suit]! |= ranks;
      if (liesOn !== ON_OTHER_SUIT) heads[suit]! |= 1 << head;
      if (canMove) facts.add(TOP_RUN_MOVES + liesOn * 3 + ((tops[suit]! >> (head + 1)) & 1));
    }
    if (sequences === 0) nearTop[suit]! |= ranks;
    showing[suit]! |= ranks;
    endsSequence = liesOn !== ON_OTHER_SUIT;
    if (!endsSequence) continue;
    sequences++;
    if (liesOn !== ON_NOTHING) shortage[head + 1]!++;
  }
  facts.add(PILE_SEQUENCES + pile * 6 + min(sequences, 5));
  if (runs === 0) return pile;
  facts.add(PILE_RUNS + (min(pile, 1) * 8 + min(runs, 8) - 1) * 2 + (sequences === 1 ? 1 : 0));
  return pile;
}

/** How likely the card that turns is to be of use. */
function describeNewCard(
  setting: Setting,
  topRanks: number,
  gaps: number,
  isLast: boolean,
  facts: Facts,
): void {
  const headRanks = heads[0]! | heads[1]! | heads[2]! | heads[3]!;
  let [moves, takes, joins] = [0, 0, 0];
  for (let rank = 1; rank <= 13; rank++) {
    const canMove = (topRanks >> (rank + 1)) & 1;
    const canTake = (headRanks >> (rank - 1)) & 1;
    moves += canMove * setting.unseenOfRank[rank]!;
    takes += canTake * setting.unseenOfRank[rank]!;
    for (let suit = 0; suit < 4 && canMove + canTake > 0; suit++)
      if (((tops[suit]! >> (rank + 1)) | (heads[suit]! >> (rank - 1))) & 1)
        joins += setting.unseen[suit * 16 + rank]!;
  }
  const share = setting.unseenCount;
  facts.add(NEW_CARD_MOVES + (min(9, ((moves * 12) / share) | 0) * 2 + min(gaps, 1)) * 2 + Number(isLast));
  facts.add(NEW_CARD_TAKES + min(9, ((takes * 12) / share) | 0));
  facts.add(NEW_CARD_JOINS + min(9, ((joins * 20) / share) | 0));
}

const clearing = new Clearing();

/** The piles that could be cleared next, and what that would free. Returns the gaps that are there or in reach. */
function describeClearing(
  piles: Piles,
  table: Int32Array,
  setting: Setting,
  gaps: number,
  turns: number,
  facts: Facts,
): number {
  let [once, twice, freeTurns, inReach, wantedForGap, wantedForTurn] = [0, 0, 0, gaps, 0, 0];
  for (let index = 0; index < PILES; index++) {
    twice |= once & piles.rankOnTop(table[index]!);
    once |= piles.rankOnTop(table[index]!);
  }
  for (let index = 0; index < PILES; index++) {
    if (table[index]! < FIRST_RUN) continue;
    clearing.estimate(piles, table[index]!, once, twice);
    const { spent, hidden, wanted } = clearing;
    const short = min(Math.max(clearing.needed - gaps, -1), 2);
    facts.add(PILE_CLEARING + ((min(hidden, 2) * 4 + min(spent, 3)) * 4 + short + 1) * 2 + turns);
    if (spent === 0 && short <= 0) {
      if (hidden > 0) freeTurns++;
      else inReach++;
    } else if (spent === 1 && short <= 1) {
      if (hidden > 0) wantedForTurn |= wanted;
      else wantedForGap |= wanted;
    }
  }
  facts.add(FREE_TURNS + (min(freeTurns, 3) * 3 + min(inReach, 2)) * 2 + turns);
  facts.add(GAPS_IN_REACH + (min(inReach, 4) * 6 + setting.deals) * 2 + turns);
  for (let kind = 0; kind < 2 * turns; kind++) {
    let cards = 0;
    for (let rank = 2; rank <= KING; rank++)
      cards += (((kind === 0 ? wantedForGap : wantedForTurn) >> rank) & 1) * setting.unseenOfRank[rank]!;
    facts.add(NEW_CARD_CLEARS + kind * 5 + min(4, Math.ceil((cards * 10) / setting.unseenCount)));
  }
  return inReach;
}

function describeSuitsAndRanks({ deals, unseenOfRank }: Setting, facts: Facts): void {
  for (let suit = 0; suit < 4; suit++) {
    const shown = ones(showing[suit]!);
    if (shown < 6) continue;
    facts.add(SUIT_ON_TOP + ones(onTop[suit]!));
    facts.add(SUIT_NEAR_TOP + ones(nearTop[suit]!));
    facts.add(SUIT_SHOWING + (shown - 6) * 2 + min(deals, 1));
  }
  for (let rank = 2; rank <= 13; rank++) {
    const lack = shortage[rank]!;
    if (lack === 0) continue;
    const level = lack < 0 ? 0 : min(lack, 3);
    facts.add(RANK_SHORTAGE + (rank - 2) * 4 + level);
    if (lack > 0) facts.add(SHORTAGE_TO_COME + min(unseenOfRank[rank]!, 4) * 4 + level);
  }
}

/** Describes a table on which a card is about to turn or, if none is, the stock is about to be dealt. */
export function describeTable(
  piles: Piles,
  table: Int32Array,
  finished: number,
  setting: Setting,
  facts: Facts,
): void {
  for (let suit = 0; suit < 4; suit++)
    tops[suit] = heads[suit] = onTop[suit] = nearTop[suit] = showing[suit] = 0;
  shortage.fill(0);
  let [gaps, turning, hidden] = [0, 0, 0];
  for (let index = 0; index < PILES; index++) {
    const pile = table[index]!;
    if (pile >= FIRST_RUN) tops[piles.suit[pile]!]! |= 1 << piles.topRank(pile);
    else if (pile === EMPTY) gaps++;
    else turning = pile;
  }
  const turns = min(turning, 1);
  const topRanks = tops[0]! | tops[1]! | tops[2]! | tops[3]!;
  facts.count = 0;
  facts.stage = setting.deals;
  for (let index = 0; index < PILES; index++) hidden += describePile(piles, table[index]!, topRanks, facts);
  facts.add(STAGE + setting.deals * 2 + turns);
  facts.add(GAPS + min(gaps, 4) * 6 + setting.deals);
  facts.add(HIDDEN + ((hidden + 1) >> 1));
  facts.add(FINISHED + min(finished, 7) * 2 + min(setting.deals, 1));
  facts.add(TOP_RANKS + ones(topRanks) * 2 + turns);
  if (turns) describeNewCard(setting, topRanks, gaps, turning === 1, facts);
  describeSuitsAndRanks(setting, facts);
  const room = min(describeClearing(piles, table, setting, gaps, turns, facts), 2);
  for (let suit = 0; suit < 4; suit++)
    if (ones(showing[suit]!) === KING)
      facts.add(
        SUIT_WORK + min(11, (workToFinish(piles, table, suit) - 2) >> 1) * 4 + (turns ? 1 + room : 0),
      );
}
