import { KING } from '../../core/card';
import { ones } from '../../solver/cards';
import { FactNumbers, type Facts } from '../network';
import { FIRST_RUN, ON_NOTHING, ON_OTHER_SUIT, PILES, type Piles } from './piles';
import { Cascade, Clearing, workToFinish } from './prospects';
import { PHASES, type Setting } from './setting';
import { depthOf, NOWHERE, Survey } from './survey';

const numbers = new FactNumbers();
const JOINT = numbers.block(4, 5, 2);
const SEQUENCE_HEAD = numbers.block(4, 13, 3);
const SEQUENCE_PARENT = numbers.block(3, 5, 4, 3);
const SUIT_PARENT = numbers.block(4, 4, 2);
const RUN_LENGTH = numbers.block(13, 3);
const SEQUENCE_END = numbers.block(13, 3);
const PILE_SEQUENCES = numbers.block(6, 6);
const PILE_RUNS = numbers.block(2, 3, 6, 3);
const PILE_CLEARING = numbers.block(3, 4, 4, 2);
const FREE_TURNS = numbers.block(4, 3, 2);
const GAPS_IN_REACH = numbers.block(5, 6, 2);
const CASCADE_GAPS = numbers.block(4, 3, 6);
const CASCADE_TURNS = numbers.block(5, 4);
const NEW_CARD_CLEARS = numbers.block(2, 5);
const SUIT_WORK = numbers.block(12, 4);
const STAGE = numbers.block(PHASES, 2);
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
const RANK_MARKET = numbers.block(3, 3, 3, 3, 3);
export const FACT_COUNT = numbers.size;

const { min } = Math;
const survey = new Survey();
const clearing = new Clearing();
const cascade = new Cascade();

/** Each run is told with the way to its parent, which may lie in any pile or be still to come. */
function describePile(piles: Piles, top: number, { unseen, unseenOfRank }: Setting, facts: Facts): void {
  const hidden = piles.hidden[top]!;
  let [runs, sequences, stranded] = [0, 0, 0];
  for (let run = top, endsSequence = true; run >= FIRST_RUN; run = piles.below[run]!, runs++) {
    const head = piles.head[run]!;
    const length = piles.length[run]!;
    const liesOn = piles.liesOn[run]!;
    const above = min(sequences, 2);
    const depth = depthOf(runs, sequences);
    const parent = piles.suit[run]! * 16 + head + 1;
    const parentDepth = survey.runEnd[parent]!;
    if (length > 1) facts.add(RUN_LENGTH + (length - 1) * 3 + min(runs, 2));
    if (endsSequence) facts.add(SEQUENCE_END + (head - length) * 3 + above);
    endsSequence = liesOn !== ON_OTHER_SUIT;
    if (!endsSequence) {
      facts.add(JOINT + (depth * 5 + parentDepth) * 2 + min(unseen[parent]!, 1));
      continue;
    }
    sequences++;
    const isBase = liesOn === ON_NOTHING;
    const anyParent = survey.sequenceEnd[head + 1]!;
    facts.add(SEQUENCE_HEAD + ((liesOn - 1) * 13 + head - 1) * 3 + above);
    if (anyParent > 1 && !isBase) stranded++;
    if (head === KING) continue;
    const toCome = min(unseenOfRank[head + 1]!, 3);
    facts.add(
      SEQUENCE_PARENT + ((above * 5 + anyParent) * 4 + toCome) * 3 + (isBase ? 0 : 1 + min(hidden, 1)),
    );
    if (parentDepth < NOWHERE) facts.add(SUIT_PARENT + (depth * 4 + parentDepth) * 2 + Number(isBase));
  }
  facts.add(PILE_SEQUENCES + hidden * 6 + min(sequences, 5));
  if (runs === 0) return;
  const shape = (min(hidden, 1) * 3 + min(sequences - 1, 2)) * 6 + min(runs - sequences, 5);
  facts.add(PILE_RUNS + shape * 3 + min(stranded, 2));
}

/** How likely the card that turns is to be of use. */
function describeNewCard(setting: Setting, facts: Facts): void {
  const { tops, heads, once, gaps, turning } = survey;
  const headRanks = heads[0]! | heads[1]! | heads[2]! | heads[3]!;
  let [moves, takes, joins] = [0, 0, 0];
  for (let rank = 1; rank <= 13; rank++) {
    const canMove = (once >> (rank + 1)) & 1;
    const canTake = (headRanks >> (rank - 1)) & 1;
    moves += canMove * setting.unseenOfRank[rank]!;
    takes += canTake * setting.unseenOfRank[rank]!;
    for (let suit = 0; suit < 4 && canMove + canTake > 0; suit++)
      if (((tops[suit]! >> (rank + 1)) | (heads[suit]! >> (rank - 1))) & 1)
        joins += setting.unseen[suit * 16 + rank]!;
  }
  const share = setting.unseenCount;
  facts.add(
    NEW_CARD_MOVES + (min(9, ((moves * 12) / share) | 0) * 2 + min(gaps, 1)) * 2 + Number(turning === 1),
  );
  facts.add(NEW_CARD_TAKES + min(9, ((takes * 12) / share) | 0));
  facts.add(NEW_CARD_JOINS + min(9, ((joins * 20) / share) | 0));
}

/** The piles that could be cleared next, and what that would free. Returns the gaps that are there or in reach. */
function describeClearing(
  piles: Piles,
  table: Int32Array,
  setting: Setting,
  turns: number,
  facts: Facts,
): number {
  const { gaps, once, twice } = survey;
  let [freeTurns, inReach, wantedForGap, wantedForTurn] = [0, gaps, 0, 0];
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
  cascade.estimate(piles, table);
  facts.add(CASCADE_GAPS + (min(cascade.gaps, 3) * 3 + min(gaps, 2)) * 6 + min(cascade.moves, 5));
  facts.add(CASCADE_TURNS + min(cascade.turns, 4) * 4 + min(cascade.gaps, 3));
  return inReach;
}

function describeSuitsAndRanks({ deals, unseenOfRank, unseenCount }: Setting, facts: Facts): void {
  const { offers, wants } = survey;
  for (let suit = 0; suit < 4; suit++) {
    const shown = ones(survey.showing[suit]!);
    if (shown < 6) continue;
    facts.add(SUIT_ON_TOP + ones(survey.inTopRun[suit]!));
    facts.add(SUIT_NEAR_TOP + ones(survey.inTopSequence[suit]!));
    facts.add(SUIT_SHOWING + (shown - 6) * 2 + min(deals, 1));
  }
  for (let rank = 2; rank <= KING; rank++) {
    const onTop = min(offers[rank]!, 2) * 3 + min(wants[rank]!, 2);
    const covered = min(offers[16 + rank]!, 2) * 3 + min(wants[16 + rank]!, 2);
    const toCome = min(((unseenOfRank[rank]! * 16) / unseenCount) | 0, 2);
    facts.add(RANK_MARKET + (onTop * 9 + covered) * 3 + toCome);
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
  survey.read(piles, table);
  const turns = min(survey.turning, 1);
  facts.count = 0;
  facts.stage = setting.phase * 2 + turns;
  for (let index = 0; index < PILES; index++) describePile(piles, table[index]!, setting, facts);
  facts.add(STAGE + facts.stage);
  facts.add(GAPS + min(survey.gaps, 4) * 6 + setting.deals);
  facts.add(HIDDEN + ((survey.hidden + 1) >> 1));
  facts.add(FINISHED + min(finished, 7) * 2 + min(setting.deals, 1));
  facts.add(TOP_RANKS + ones(survey.once) * 2 + turns);
  if (turns) describeNewCard(setting, facts);
  describeSuitsAndRanks(setting, facts);
  const room = min(describeClearing(piles, table, setting, turns, facts), 2);
  for (let suit = 0; suit < 4; suit++)
    if (ones(survey.showing[suit]!) === KING)
      facts.add(
        SUIT_WORK + min(11, (workToFinish(piles, table, suit) - 2) >> 1) * 4 + (turns ? 1 + room : 0),
      );
}
