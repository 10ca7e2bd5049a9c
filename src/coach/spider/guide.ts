import { ones } from '../../solver/cards';
import { FactNumbers, type Facts } from '../network';
import { EMPTY, FIRST_RUN, ON_HIDDEN, ON_OTHER_SUIT, PILES, type Piles } from './piles';
import { PHASES } from './setting';

const MOST_GAPS = 5;

const numbers = new FactNumbers();
const RUN_HEAD = numbers.block(5, 13);
const RUN_LENGTH = numbers.block(13, 3);
const COVERED_RANK = numbers.block(14);
const PILE_SEQUENCES = numbers.block(6, 6);
const PILE_RUNS = numbers.block(2, 3, 8);
const TOP_RANK = numbers.block(13, 3);
const TOP_SEQUENCE = numbers.block(13, 2);
const RANKS_ON_TOP = numbers.block(11);
const GAPS = numbers.block(MOST_GAPS + 1);
const FINISHED_RUN = numbers.block(1);

/** The costs that training starts from: fewer runs and breaks are better. Each phase adds its own to these. */
export function firstCosts(): Float64Array {
  const costs = new Float64Array((1 + PHASES) * numbers.size);
  costs.fill(100, RUN_HEAD, RUN_LENGTH);
  costs.fill(100, COVERED_RANK + 1, PILE_SEQUENCES);
  for (let count = 0; count <= PILES; count++) costs[RANKS_ON_TOP + count] = -40 * count;
  for (let count = 0; count <= MOST_GAPS; count++) costs[GAPS + count] = -100 * count;
  costs[FINISHED_RUN] = -300;
  return costs;
}

const { min } = Math;

/* Facts of each run in a pile. */
const runHead = (piles: Piles, run: number): number =>
  RUN_HEAD + piles.liesOn[run]! * 13 + piles.head[run]! - 1;
const runLength = (piles: Piles, run: number): number =>
  RUN_LENGTH +
  (piles.length[run]! - 1) * 3 +
  (piles.below[run] === EMPTY ? 0 : min(piles.sequences[run]!, 2));
function coveredRank(piles: Piles, run: number): number {
  const liesOn = piles.liesOn[run]!;
  return (
    COVERED_RANK + (liesOn === ON_OTHER_SUIT || liesOn >= ON_HIDDEN ? 0 : piles.topRank(piles.below[run]!))
  );
}

/* Facts of a whole pile. All but the first need a face-up card. */
const pileSequences = (piles: Piles, pile: number): number =>
  PILE_SEQUENCES + piles.hidden[pile]! * 6 + min(piles.sequences[pile]!, 5);
const pileRuns = (piles: Piles, pile: number): number =>
  PILE_RUNS +
  (min(piles.hidden[pile]!, 1) * 3 + min(piles.sequences[pile]! - 1, 2)) * 8 +
  min(piles.runs[pile]! - piles.sequences[pile]!, 7);
const topRank = (piles: Piles, pile: number): number =>
  TOP_RANK + (piles.topRank(pile) - 1) * 3 + min(piles.joints(pile), 2);
const topSequence = (piles: Piles, pile: number): number =>
  TOP_SEQUENCE + (piles.head[piles.leader[pile]!]! - 1) * 2 + min(piles.sequences[pile]! - 1, 1);

/**
 * The rule of thumb that steers the search: a sum of costs, and the lower the better. It is taught to rank tables as
 * the network does, and a move changes so few of its terms that it is far quicker.
 */
export class Guide {
  /** Of each pile that has been priced. */
  readonly cost: Int32Array;
  readonly #costOfRuns: Int32Array;
  readonly #piles: Piles;
  readonly #all: Int32Array;
  /** Where the phase's own costs begin, and those with the common ones added. */
  #first = 0;
  readonly #costs = new Int32Array(numbers.size);

  constructor(piles: Piles, costs: ArrayLike<number>) {
    this.#piles = piles;
    this.#all = Int32Array.from(costs);
    this.cost = new Int32Array(piles.below.length);
    this.#costOfRuns = new Int32Array(piles.below.length);
  }

  begin(phase: number): void {
    const first = (1 + phase) * numbers.size;
    if (first === this.#first) return;
    this.#first = first;
    for (let at = 0; at < numbers.size; at++) this.#costs[at] = this.#all[at]! + this.#all[first + at]!;
    for (let pile = 0; pile < FIRST_RUN; pile++)
      this.cost[pile] = this.#costs[pileSequences(this.#piles, pile)]!;
  }

  /** Measures and prices the piles that were made since there were so many. */
  priceSince(count: number): void {
    const piles = this.#piles;
    const costs = this.#costs;
    for (let pile = count; pile < piles.count; pile++) {
      piles.measure(pile);
      const ofRuns =
        this.#costOfRuns[piles.below[pile]!]! +
        costs[runHead(piles, pile)]! +
        costs[runLength(piles, pile)]! +
        costs[coveredRank(piles, pile)]!;
      this.#costOfRuns[pile] = ofRuns;
      this.cost[pile] =
        ofRuns +
        costs[pileSequences(piles, pile)]! +
        costs[pileRuns(piles, pile)]! +
        costs[topRank(piles, pile)]! +
        costs[topSequence(piles, pile)]!;
    }
  }

  /** What a table costs besides its piles. */
  costOfTable(ranksOnTop: number, gaps: number, finished: number): number {
    const costs = this.#costs;
    return (
      costs[RANKS_ON_TOP + ones(ranksOnTop)]! +
      costs[GAPS + min(gaps, MOST_GAPS)]! +
      finished * costs[FINISHED_RUN]!
    );
  }

  /** Names every cost in a table's sum, for the trainer. */
  describe(table: Int32Array, finished: number, facts: Facts): void {
    const piles = this.#piles;
    let [ranksOnTop, gaps] = [0, 0];
    facts.count = 0;
    for (let index = 0; index < PILES; index++) {
      const pile = table[index]!;
      ranksOnTop |= piles.rankOnTop(pile);
      if (pile === EMPTY) gaps++;
      facts.add(pileSequences(piles, pile));
      if (pile < FIRST_RUN) continue;
      facts.add(pileRuns(piles, pile));
      facts.add(topRank(piles, pile));
      facts.add(topSequence(piles, pile));
      for (let run = pile; run >= FIRST_RUN; run = piles.below[run]!) {
        facts.add(runHead(piles, run));
        facts.add(runLength(piles, run));
        facts.add(coveredRank(piles, run));
      }
    }
    facts.add(RANKS_ON_TOP + ones(ranksOnTop));
    facts.add(GAPS + min(gaps, MOST_GAPS));
    for (let run = 0; run < finished; run++) facts.add(FINISHED_RUN);
    for (let at = facts.count - 1; at >= 0; at--) facts.add(this.#first + facts.list[at]!);
  }
}
