import { KING } from '../../core/card';
import { carry, USE_STOCK, type Move, type Rules } from '../../core/rules';
import type { Sight } from '../../core/view';
import { bestNodes, Frontier, ranked } from '../frontier';
import type { Facts } from '../network';
import type { Effort, Endings, Planner } from '../planner';
import { describeTable, FACT_COUNT } from './facts';
import { Guide } from './guide';
import { EMPTY, FIRST_RUN, Piles, PILES } from './piles';
import { settingOf, type Setting } from './setting';

const RUNS = 8;
/** The group of endings that deal. Each of the others turns a card of one pile. */
const DEALS = PILES;
/** In the guide's measure of cost. */
const UNFILLED_GAP = 800;
const COST_OF_MOVE = 3;
const TOLL_PER_MOVE = 0.0005;
/** A person deals only when nothing else is worth doing. */
const TOLL_OF_DEAL = 0.01;
/** More than one position has moves, since a search checks its limit only between positions. */
const SPARE = 400;
/** How many of the tidiest tables have their gaps filled for a deal. */
const TABLES_TO_FILL = 4;
/** With no new card in reach, a search may go on for so many times its effort. */
const LAST_RESORT = 4;
/** A search of more positions than this half ignores gaps and top cards on its way, and so dares to spend them for a while. */
const LONG_SEARCH = 1000;

/* A node is the move from its parent, with the two piles as that move leaves them. */
const [PARENT, FROM, TO, COUNT, FROM_PILE, TO_PILE, COST, HASH, LENGTH, GAPS, FINISHED, TABLE, TOPS] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12,
];
const NODE = 13;

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
const isAboutToTurn = (pile: number): boolean => pile !== EMPTY && pile < FIRST_RUN;

/** A best-first search of Spider's face-up cards, whose plans end where a card turns or the stock is dealt. */
export class SpiderPlanner implements Planner {
  readonly factCount = FACT_COUNT;
  readonly #rules: Rules;
  readonly #frontier = new Frontier();
  readonly #table = new Int32Array(PILES);
  readonly #costs: ArrayLike<number>;
  #piles!: Piles;
  #guide!: Guide;
  #nodes = new Int32Array(0);
  /** The ten piles of each node that has been gone on from. */
  #tables = new Int32Array(0);
  #nodeCount = 0;
  #tableCount = 0;
  #setting!: Setting;
  #firstPile = 0;
  /** The cards on the table if no run had been finished. */
  #cardsDealt = 0;
  #endings: number[][] = [];
  #won = -1;
  #isFilling = false;
  #isDaring = false;

  /** Of the table that is being gone on from: the ranks on top, and those there twice or more. */
  #ranksOnTop = 0;
  #twiceOnTop = 0;
  /** For each of those ranks, the set of its piles. */
  readonly #pilesEndingIn = new Int32Array(KING + 1);

  constructor(rules: Rules, costs: ArrayLike<number>) {
    this.#rules = rules;
    this.#costs = costs;
  }

  search(sight: Sight, { positions, endings }: Effort): Endings {
    this.#begin(sight, positions * (LAST_RESORT + 1));
    this.#frontier.reset(positions * (this.#setting.deals > 0 ? 1 : LAST_RESORT) + SPARE);
    this.#isDaring = positions > LONG_SEARCH;
    this.#frontier.meets(this.#nodes[HASH]!, 0);
    this.#file(0);
    this.#explore(positions);
    if (this.#setting.deals > 0) this.#fillGaps(positions >> 2);
    else if (this.#endings.every(({ length }) => length === 0)) this.#explore(positions * LAST_RESORT);
    if (this.#won >= 0) return { kind: 'wins', groups: [[this.#won]] };
    const groups = this.#endings.filter(({ length }) => length > 0).map((group) => bestNodes(group, endings));
    if (groups.length > 0) return { kind: 'shows', groups };
    // A search that ran out of positions to try has shown that tidying leads nowhere.
    const [tidiest = 0] = this.#frontier.pop() < 0 ? [] : this.#tidiest(1);
    return { kind: tidiest > 0 ? 'tidies' : 'stuck', groups: [[tidiest]] };
  }

  standStill(sight: Sight): number {
    this.#begin(sight, 0);
    return 0;
  }

  describe(node: number, facts: Facts): void {
    describeTable(this.#piles, this.#lay(node), this.#nodes[node * NODE + FINISHED]!, this.#setting, facts);
  }

  describeToGuide(node: number, facts: Facts): void {
    this.#guide.describe(this.#lay(node), this.#nodes[node * NODE + FINISHED]!, facts);
    facts.stage = this.#turnsCard(node) ? 0 : 1;
  }

  tollOf(node: number): number {
    return this.#nodes[node * NODE + LENGTH]! * TOLL_PER_MOVE + (this.#turnsCard(node) ? 0 : TOLL_OF_DEAL);
  }

  movesTo(node: number): Move[] {
    const nodes = this.#nodes;
    const moves: Move[] = !this.#turnsCard(node) && this.#mayDeal(node) ? [USE_STOCK] : [];
    for (let at = node * NODE; at > 0; at = nodes[at + PARENT]! * NODE) {
      const run = { from: this.#firstPile + nodes[at + FROM]!, count: nodes[at + COUNT]! };
      moves.push(carry(run, this.#firstPile + nodes[at + TO]!));
    }
    return moves.reverse();
  }

  essentials(plan: readonly Move[]): readonly Move[] {
    const touched = new Set<number>();
    const needed: Move[] = [];
    for (const move of [...plan].reverse()) {
      // A deal covers every pile, so nothing can wait for it.
      if (move.kind === 'stock') return plan;
      if (needed.length > 0 && !touched.has(move.from) && !touched.has(move.to)) continue;
      touched.add(move.from).add(move.to);
      needed.unshift(move);
    }
    return needed;
  }

  #begin(sight: Sight, mostNodes: number): void {
    const room = mostNodes + 2 * SPARE;
    if (this.#nodes.length < room * NODE) {
      this.#nodes = new Int32Array(room * NODE);
      this.#tables = new Int32Array(room * PILES);
      this.#piles = new Piles(2 * room);
      this.#guide = new Guide(this.#piles, this.#costs);
    }
    const [nodes, piles] = [this.#nodes, this.#piles];
    piles.keep();
    nodes.fill(0, 0, NODE);
    this.#firstPile = sight.findIndex(({ kind }) => kind === 'pile');
    this.#setting = settingOf(this.#rules, sight);
    this.#cardsDealt = RUNS * KING - this.#setting.deals * PILES;
    this.#guide.begin(this.#setting.phase);
    sight.forEach((place, index) => {
      if (place.kind === 'foundation' && place.faces.length > 0) nodes[FINISHED]!++;
      if (place.kind !== 'pile') return;
      const pileCount = piles.count;
      const pile = (this.#tables[index - this.#firstPile] = piles.of(place));
      this.#guide.priceSince(pileCount);
      nodes[COST]! += this.#guide.cost[pile]!;
      nodes[HASH]! += piles.hash[pile]!;
      if (pile === EMPTY) nodes[GAPS]!++;
    });
    this.#noteTops(this.#tables);
    nodes[TOPS] = this.#guide.costOfTable(this.#ranksOnTop, nodes[GAPS]!, nodes[FINISHED]!);
    this.#nodeCount = this.#tableCount = 1;
    this.#endings = Array.from({ length: DEALS + 1 }, () => []);
    this.#won = -1;
    this.#isFilling = false;
  }

  /** The piles of a node, until this is next called. */
  #lay(node: number): Int32Array {
    const nodes = this.#nodes;
    const table = this.#table;
    const at = node * NODE;
    const first = nodes[nodes[at + PARENT]! * NODE + TABLE]!;
    for (let index = 0; index < PILES; index++) table[index] = this.#tables[first + index]!;
    if (node === 0) return table;
    table[nodes[at + FROM]!] = nodes[at + FROM_PILE]!;
    table[nodes[at + TO]!] = nodes[at + TO_PILE]!;
    return table;
  }

  #turnsCard(node: number): boolean {
    return this.#lay(node).some(isAboutToTurn);
  }

  #priority(node: number): number {
    const at = node * NODE;
    return this.#nodes[at + COST]! + this.#nodes[at + TOPS]! + this.#nodes[at + LENGTH]! * COST_OF_MOVE;
  }

  #noteTops(table: Int32Array): void {
    const endingIn = this.#pilesEndingIn;
    let once = 0;
    let twice = 0;
    for (let index = 0; index < PILES; index++) {
      const rank = this.#piles.rankOnTop(table[index]!);
      if (rank !== 0)
        endingIn[lowestBit(rank)] = (once & rank ? endingIn[lowestBit(rank)]! : 0) | (1 << index);
      twice |= once & rank;
      once |= rank;
    }
    this.#ranksOnTop = once;
    this.#twiceOnTop = twice;
  }

  #mayDeal(node: number): boolean {
    const at = node * NODE;
    if (this.#setting.deals === 0) return false;
    return this.#nodes[at + GAPS] === 0 || this.#cardsDealt - this.#nodes[at + FINISHED]! * KING < PILES;
  }

  /** Puts a node that turns no card in line to be gone on from. */
  #file(node: number): void {
    const priority = this.#priority(node);
    const gaps = this.#nodes[node * NODE + GAPS]!;
    if (this.#mayDeal(node)) this.#endings[DEALS]!.push(ranked(priority, node));
    const ignored = this.#isDaring ? this.#nodes[node * NODE + TOPS]! >> 1 : 0;
    if (!this.#isFilling) this.#frontier.push(priority - ignored, node);
    else if (gaps > 0) this.#frontier.push(priority + gaps * UNFILLED_GAP, node);
  }

  #explore(mostNodes: number): void {
    while (this.#nodeCount < mostNodes && this.#won < 0) {
      const node = this.#frontier.pop();
      if (node < 0) return;
      this.#expand(node);
    }
  }

  /** The nodes with the lowest priorities, of those that the search went on from. */
  #tidiest(most: number): number[] {
    const entries: number[] = [];
    for (let node = 0; node < this.#nodeCount; node++)
      if (node === 0 || this.#nodes[node * NODE + TABLE]! > 0)
        entries.push(ranked(this.#priority(node), node));
    return bestNodes(entries, most);
  }

  /** The search prizes gaps, so left to itself it would seldom come to a table that may be dealt on. */
  #fillGaps(positions: number): void {
    const open = this.#tidiest(TABLES_TO_FILL).filter((node) => !this.#mayDeal(node));
    if (open.length === 0) return;
    this.#isFilling = true;
    this.#frontier.reset(positions + 2 * SPARE);
    for (const node of open) this.#file(node);
    const limit = this.#nodeCount + positions;
    this.#explore(limit);
    while (this.#endings[DEALS]!.length === 0 && this.#nodeCount < limit + SPARE / 2) {
      const node = this.#frontier.pop();
      if (node < 0) return;
      this.#expand(node);
    }
  }

  #expand(node: number): void {
    const piles = this.#piles;
    const table = this.#lay(node);
    if (node > 0 && this.#nodes[node * NODE + TABLE] === 0) {
      const first = (this.#nodes[node * NODE + TABLE] = PILES * this.#tableCount++);
      for (let index = 0; index < PILES; index++) this.#tables[first + index] = table[index]!;
    }
    this.#noteTops(table);
    const gap = this.#nodes[node * NODE + GAPS]! > 0 ? table.indexOf(EMPTY) : -1;
    for (let from = 0; from < PILES; from++) {
      const source = table[from]!;
      if (source === EMPTY) continue;
      const length = piles.length[source]!;
      const end = piles.topRank(source);
      if (gap >= 0 && piles.below[source] !== EMPTY) this.#try(node, from, gap, length);
      if (this.#isFilling) {
        if (length > 1) this.#try(node, from, gap, 1);
        continue;
      }
      for (
        let ranks = this.#ranksOnTop & (((1 << length) - 1) << (end + 1));
        ranks !== 0;
        ranks &= ranks - 1
      ) {
        const rank = lowestBit(ranks);
        for (let targets = this.#pilesEndingIn[rank]!; targets !== 0; targets &= targets - 1) {
          const to = lowestBit(targets);
          const target = table[to]!;
          // A run is split only to make a longer one.
          const lengthens =
            piles.suit[target] === piles.suit[source] && piles.head[target]! > piles.head[source]!;
          if (rank - end === length || lengthens) this.#try(node, from, to, rank - end);
        }
      }
    }
  }

  #try(parent: number, from: number, to: number, count: number): void {
    const nodes = this.#nodes;
    const piles = this.#piles;
    const source = this.#table[from]!;
    const target = this.#table[to]!;
    const before = parent * NODE;
    const pileCount = piles.count;
    const left = piles.take(source, count);
    let made = piles.put(target, piles.topRank(source) + count - 1, count, piles.suit[source]!);
    const finished = piles.length[made] === KING ? 1 : 0;
    if (finished) made = piles.below[made]!;
    const { hash } = piles;
    const key = (nodes[before + HASH]! + hash[left]! + hash[made]! - hash[source]! - hash[target]!) | 0;
    if (!this.#frontier.meets(key, nodes[before + LENGTH]! + 1)) {
      piles.keep(pileCount);
      return;
    }
    this.#guide.priceSince(pileCount);
    const { cost } = this.#guide;
    const node = this.#nodeCount++;
    const at = node * NODE;
    nodes[at + PARENT] = parent;
    nodes[at + FROM] = from;
    nodes[at + TO] = to;
    nodes[at + COUNT] = count;
    nodes[at + FROM_PILE] = left;
    nodes[at + TO_PILE] = made;
    nodes[at + COST] = nodes[before + COST]! + cost[left]! + cost[made]! - cost[source]! - cost[target]!;
    nodes[at + HASH] = key;
    nodes[at + LENGTH] = nodes[before + LENGTH]! + 1;
    nodes[at + GAPS] = nodes[before + GAPS]! + +(left === EMPTY) + +(made === EMPTY) - +(target === EMPTY);
    nodes[at + FINISHED] = nodes[before + FINISHED]! + finished;
    nodes[at + TABLE] = 0;
    const covered = piles.rankOnTop(target);
    const bared = piles.rankOnTop(left);
    const ranks = (this.#ranksOnTop & ~(covered & ~this.#twiceOnTop)) | bared | piles.rankOnTop(made);
    nodes[at + TOPS] = this.#guide.costOfTable(ranks, nodes[at + GAPS]!, nodes[at + FINISHED]!);
    const turned = isAboutToTurn(left) ? from : isAboutToTurn(made) ? to : -1;
    if (turned >= 0) this.#endings[turned]!.push(ranked(this.#priority(node), node));
    else if (nodes[at + FINISHED] === RUNS) this.#won = node;
    else this.#file(node);
  }
}
