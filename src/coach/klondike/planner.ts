import type { Move, Rules } from '../../core/rules';
import type { Sight } from '../../core/view';
import { ALL_HOME, cardsHome, heightOf, ones } from '../../solver/cards';
import { bestNodes, Frontier, mix, ranked } from '../frontier';
import type { Facts } from '../network';
import type { Effort, Endings, Planner } from '../planner';
import { describeTable, FACT_COUNT } from './facts';
import { EFFORTS, tollOfEffort, VEGAS } from './manners';
import { spellOut, type Errand } from './spell-out';
import {
  cardAt,
  goesHome,
  headRank,
  HOME,
  isSpent,
  KING,
  LEFT,
  Pack,
  pileAbove,
  pileOfCard,
  PILES,
  readSight,
  readyToTurn,
  RECYCLES,
  runUpTo,
  TABLE,
  takes,
  topCard,
  topRank,
  turningPile,
  WASTE,
  type Setting,
} from './table';
import { describeVegasTable, VEGAS_FACT_COUNT } from './vegas/facts';

/* A node is a table, the errand that led to it from its parent, and the set of piles that are ready to turn a card. */
const [PARENT, CARD, TARGET, EFFORT, READY] = [TABLE, TABLE + 1, TABLE + 2, TABLE + 3, TABLE + 4];
const NODE = TABLE + 5;
/** As a target. */
const FOUNDATION = -1;
/** The group of endings that draw new cards. Each of the others turns a card of one pile. */
const DRAWS = PILES;
/** More than one position has moves, since a search checks its limit only between positions. */
const SPARE = 100;
/** With no new card in easy reach, a search may go on for so many times its effort. */
const LAST_RESORT = 8;
/** A search of no more positions than this only asks whether a far card can be turned, and not how soon. */
const GLANCE = 200;

/** How hard a search goes for clearing the table. The milder the urge, the shorter the win, if one is found. */
const URGES = {
  none: { inPack: 0, notHome: 0 },
  mild: { inPack: 15, notHome: 4 },
  strong: { inPack: 100, notHome: 100 },
};
type Urge = typeof URGES.none;

/** A search of Klondike's known cards, shortest plans first, that end where a card turns or new ones are drawn. */
export class KlondikePlanner implements Planner {
  readonly factCount: number;
  readonly #rules: Rules;
  readonly #isVegas: boolean;
  readonly #frontier = new Frontier();
  readonly #pack = new Pack();
  /** The table that is being gone on from, and the one that a move is making of it. */
  readonly #table = new Int32Array(TABLE);
  readonly #next = new Int32Array(TABLE);
  #nodes = new Int32Array(0);
  #nodeCount = 0;
  #sight: Sight = [];
  #setting!: Setting;
  #endings: number[][] = [];
  #won = -1;
  /** The cards that were home before the search. */
  #homeAtStart = 0;
  /** What each card that is left in the pack, and each that is not home, adds to a table's place in the queue. */
  #urge: Urge = URGES.none;

  constructor(rules: Rules) {
    this.#rules = rules;
    this.#isVegas = rules.leadsWithPoints === true;
    this.factCount = this.#isVegas ? VEGAS_FACT_COUNT : FACT_COUNT;
  }

  search(sight: Sight, { positions, endings }: Effort): Endings {
    this.#begin(sight, positions * LAST_RESORT);
    const hidesCards = sight.some(({ unseen }) => unseen > 0);
    // In Vegas a card that is passed over may never come back, so the shortest plans are seldom the best.
    let isDone = hidesCards && this.#explore(positions, this.#isVegas ? URGES.mild : URGES.none);
    if (!isDone && (!hidesCards || positions > GLANCE))
      isDone = this.#explore(positions * LAST_RESORT, URGES.mild);
    if (!isDone) this.#explore(positions * LAST_RESORT, URGES.strong);
    if (this.#won >= 0) return { kind: 'wins', groups: [[this.#won]] };
    const groups = this.#endings.filter(({ length }) => length > 0).map((group) => bestNodes(group, endings));
    if (groups.length > 0) return { kind: 'shows', groups };
    const last = this.#isVegas ? this.#richest() : 0;
    return { kind: this.#isVegas && this.#sentHome(last) > 0 ? 'salvages' : 'stuck', groups: [[last]] };
  }

  standStill(sight: Sight): number {
    this.#begin(sight, 1);
    this.#nodes.fill(0, 0, NODE).set(this.#next);
    return 0;
  }

  describe(node: number, facts: Facts): void {
    (this.#isVegas ? describeVegasTable : describeTable)(this.#lay(node), this.#setting, facts);
  }

  tollOf(node: number): number {
    const table = this.#lay(node);
    const turns = turningPile(table, this.#setting) >= 0;
    const draw =
      turns || this.#setting.unseenInStock === 0 ? 0 : this.#effortOfDraw(node) + this.#effortAtOnce(node);
    const effort = this.#nodes[node * NODE + EFFORT]! + draw;
    return this.#isVegas
      ? effort * VEGAS.tollOfEffort - this.#sentHome(node) * VEGAS.worthOfCardHome
      : (effort + EFFORTS.leftInPack * ones(table[LEFT]!)) * tollOfEffort(this.#setting.draw);
  }

  movesTo(node: number): Move[] {
    const nodes = this.#nodes;
    const errands: Errand[] = [];
    for (let at = node * NODE; at > 0; at = nodes[at + PARENT]! * NODE) {
      const target = nodes[at + TARGET]!;
      errands.unshift({ card: nodes[at + CARD]!, pile: target === FOUNDATION ? undefined : target });
    }
    return spellOut(this.#rules, this.#sight, errands, this.#setting.unseenInStock > 0);
  }

  #sentHome(node: number): number {
    return cardsHome(this.#nodes[node * NODE + HOME]!) - this.#homeAtStart;
  }

  /** Of the nodes with the most cards home, the one that takes the least effort. */
  #richest(): number {
    const effortOf = (node: number): number => this.#nodes[node * NODE + EFFORT]!;
    let best = 0;
    for (let node = 1; node < this.#nodeCount; node++)
      if ((this.#sentHome(node) - this.#sentHome(best) || effortOf(best) - effortOf(node)) > 0) best = node;
    return best;
  }

  #effortOfDraw(node: number): number {
    return this.#nodes[node * NODE + READY] === 0 ? EFFORTS.draw : EFFORTS.drawPastTurn;
  }

  /** For going on from a node without a draw. Draws are made before a card is taken back for their sake. */
  #effortAtOnce(node: number): number {
    const [at, nodes] = [node * NODE, this.#nodes];
    const opensByTakingBack = node > 0 && nodes[at + PARENT] === 0 && nodes[at + HOME]! < nodes[HOME]!;
    return opensByTakingBack ? EFFORTS.takeBackAtOnce : 0;
  }

  #begin(sight: Sight, mostNodes: number): void {
    if (this.#nodes.length < (mostNodes + SPARE) * NODE)
      this.#nodes = new Int32Array((mostNodes + SPARE) * NODE);
    this.#sight = sight;
    this.#setting = readSight(sight, this.#rules.stock?.cardsPerUse ?? 1, this.#next);
    this.#homeAtStart = cardsHome(this.#next[HOME]!);
    this.#endings = Array.from({ length: DRAWS + 1 }, () => []);
    this.#won = -1;
  }

  #lay(node: number): Int32Array {
    for (let index = 0; index < TABLE; index++) this.#table[index] = this.#nodes[node * NODE + index]!;
    return this.#table;
  }

  /** Returns whether it has found a plan, or seen all that there is. */
  #explore(mostNodes: number, urge: Urge): boolean {
    this.#urge = urge;
    this.#nodeCount = 0;
    this.#frontier.reset(mostNodes + SPARE);
    readSight(this.#sight, this.#setting.draw, this.#next);
    this.#arrive(0, -1, 0, 0);
    while (this.#nodeCount < mostNodes && this.#won < 0) {
      const node = this.#frontier.pop();
      if (node < 0) return true;
      this.#expand(node);
    }
    return this.#won >= 0 || this.#endings.some(({ length }) => length > 0);
  }

  #expand(node: number): void {
    const table = this.#lay(node);
    const { hidden } = this.#setting;
    const home = table[HOME]!;
    const at = node * NODE;
    const effort = this.#nodes[at + EFFORT]! + this.#effortAtOnce(node);
    // A pile that was ready a move ago was better turned then: the new card informs that move, which can nearly always follow.
    const putOff = node === 0 ? 0 : this.#nodes[this.#nodes[at + PARENT]! * NODE + READY]!;
    let gap = -1;
    for (let pile = PILES - 1; pile >= 0; pile--) if (table[pile] === 0) gap = pile;
    for (let from = 0; from < PILES; from++) {
      const pile = table[from]!;
      if (pile === 0) continue;
      const head = headRank(pile);
      const highest = (putOff >> from) & 1 ? head - 1 : head;
      if (goesHome(home, topCard(pile)) && topRank(pile) <= highest)
        this.#carry(node, from, topRank(pile), FOUNDATION, effort);
      if (highest === KING && gap >= 0 && hidden[from]! > 0) this.#carry(node, from, head, gap, effort);
      for (let to = 0; to < PILES; to++) {
        const rank = topRank(table[to]!) - 1;
        if (rank < topRank(pile) || rank > highest || !takes(table[to]!, runUpTo(pile, rank))) continue;
        // A run is split only to send home the card beneath.
        if (rank === head || goesHome(home, cardAt(pile, rank + 1)))
          this.#carry(node, from, rank, to, effort);
      }
    }
    this.#playPack(node, gap);
    this.#takeBack(node, gap, effort);
  }

  #playPack(node: number, gap: number): void {
    const table = this.#table;
    const home = table[HOME]!;
    const perDraw = this.#effortOfDraw(node);
    // In Vegas the card that has just come up cannot wait for another pass.
    const atOnce = this.#isVegas ? 0 : this.#effortAtOnce(node);
    const pack = this.#pack;
    pack.read(table, this.#setting);
    for (let at = 0; at < pack.size; at++) {
      if (pack.uses[at]! < 0) continue;
      const card = this.#setting.pack[pack.index[at]!]!;
      const effort = this.#nodes[node * NODE + EFFORT]! + (perDraw * pack.uses[at]! || atOnce);
      const needsNoPile = goesHome(home, card) && isSpent(home, card);
      for (let to = FOUNDATION; to < (needsNoPile ? 0 : PILES); to++) {
        if (!(to === FOUNDATION ? goesHome(home, card) : this.#fits(card, to, gap))) continue;
        this.#copy()[LEFT]! ^= 1 << pack.index[at]!;
        this.#next[WASTE] = at;
        this.#next[RECYCLES]! += pack.recycles[at]!;
        this.#land(node, card, pileOfCard(card), to, effort);
      }
    }
  }

  #takeBack(node: number, gap: number, effort: number): void {
    const home = this.#table[HOME]!;
    for (let suit = 0; suit < 4; suit++) {
      const card = (heightOf(home, suit) - 1) * 4 + suit;
      if (card === this.#nodes[node * NODE + CARD]) continue;
      for (let to = 0; to < PILES && card >= 0 && !isSpent(home, card); to++) {
        if (!this.#fits(card, to, gap)) continue;
        this.#copy()[HOME]! -= 1 << (4 * suit);
        this.#land(node, card, pileOfCard(card), to, effort + EFFORTS.takeBack);
      }
    }
  }

  #fits(card: number, to: number, gap: number): boolean {
    return card >> 2 === KING ? to === gap : takes(this.#table[to]!, pileOfCard(card));
  }

  #copy(): Int32Array {
    for (let index = 0; index < TABLE; index++) this.#next[index] = this.#table[index]!;
    return this.#next;
  }

  #carry(parent: number, from: number, rank: number, to: number, effort: number): void {
    const pile = this.#table[from]!;
    this.#copy()[from] = pileAbove(pile, rank);
    this.#land(parent, cardAt(pile, rank), runUpTo(pile, rank), to, effort);
  }

  #land(parent: number, card: number, run: number, to: number, effort: number): void {
    if (to === FOUNDATION) this.#next[HOME]! += 1 << (4 * (card & 3));
    else this.#next[to]! |= run;
    this.#arrive(parent, card, to, effort + (to === FOUNDATION ? EFFORTS.home : EFFORTS.toPile));
  }

  /** Sends one card home as autoplay would, and says whether there was one. */
  #autoplay(): boolean {
    const next = this.#next;
    const home = next[HOME]!;
    if (this.#setting.draw === 1 && next[WASTE]! > 0) {
      let left = next[LEFT]!;
      for (let below = next[WASTE]!; below > 1; below--) left &= left - 1;
      const card = this.#setting.pack[topRank(left)]!;
      if (goesHome(home, card) && isSpent(home, card)) {
        next[LEFT]! ^= left & -left;
        next[WASTE]!--;
        next[HOME]! += 1 << (4 * (card & 3));
        return true;
      }
    }
    for (let pile = 0; pile < PILES; pile++) {
      const card = topCard(next[pile]!);
      if (next[pile] === 0 || !goesHome(home, card) || !isSpent(home, card)) continue;
      next[pile] = pileAbove(next[pile]!, card >> 2);
      next[HOME]! += 1 << (4 * (card & 3));
      return true;
    }
    return false;
  }

  /** Piles with nothing hidden are alike, and so are places in endless passes that bring up the same cards. */
  #hash(): number {
    const next = this.#next;
    const { draw, hidden, unseenInStock } = this.#setting;
    const isAsStart = unseenInStock === 0 && next[WASTE]! % draw === 0;
    const waste = this.#isVegas ? next[WASTE]! + 32 * next[RECYCLES]! : isAsStart ? 0 : next[WASTE]!;
    let hash = mix(mix(waste, next[HOME]!), next[LEFT]!);
    for (let pile = 0; pile < PILES; pile++) hash = (hash + mix(hidden[pile]!, next[pile]!)) | 0;
    return hash;
  }

  #workLeft(): number {
    const { inPack, notHome } = this.#urge;
    return inPack * ones(this.#next[LEFT]!) + notHome * (52 - cardsHome(this.#next[HOME]!));
  }

  #arrive(parent: number, card: number, target: number, effort: number): void {
    let turning = turningPile(this.#next, this.#setting);
    while (turning < 0 && this.#autoplay()) turning = turningPile(this.#next, this.#setting);
    if (!this.#frontier.meets(this.#hash(), this.#urge === URGES.strong ? 0 : effort)) return;
    const nodes = this.#nodes;
    const node = this.#nodeCount++;
    const at = node * NODE;
    for (let index = 0; index < TABLE; index++) nodes[at + index] = this.#next[index]!;
    nodes[at + PARENT] = parent;
    nodes[at + CARD] = card;
    nodes[at + TARGET] = target;
    nodes[at + EFFORT] = effort;
    nodes[at + READY] = turning >= 0 ? 0 : readyToTurn(this.#next, this.#setting);
    const ending = ranked(this.#isVegas ? effort + this.#workLeft() : effort, node);
    if (turning >= 0) this.#endings[turning]!.push(ending);
    else if (this.#next[HOME] === ALL_HOME) this.#won = node;
    else {
      if (this.#setting.unseenInStock > 0) this.#endings[DRAWS]!.push(ending);
      this.#frontier.push(effort + this.#workLeft(), node);
    }
  }
}
