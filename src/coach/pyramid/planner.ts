import { KING } from '../../core/card';
import { partnerRank } from '../../core/clearing';
import { placeAt, type Position } from '../../core/position';
import type { Move, Rules } from '../../core/rules';
import { withBlanks, type Sight } from '../../core/view';
import { ones } from '../../solver/cards';
import { Removals } from '../../solver/clearing/removals';
import { firstOf, Spread } from '../../solver/clearing/spread';
import { NEVER, spellOut, stepOf, STOCK, WASTE } from '../../solver/clearing/steps';
import type { Facts } from '../network';
import type { Effort, Endings, Planner } from '../planner';
import { unseenRanks } from '../unseen-ranks';
import { describePyramid, FACT_COUNT, removalsFor, type Setting, type Table } from './facts';
import { planKnownGame } from './known-game';

/**
 * The chance that it is worth to have one card fewer on the table, and one fewer in the pack. A pair could always wait,
 * but seldom gains by it, and a person would take it.
 */
const TOLL_OF_CARD = 0.01;
const TOLL_OF_KEPT = 0.002;

/** A table, and the steps that led to it. */
interface Node extends Table {
  readonly steps: readonly number[];
}

/** In the first pass, every way to clear cards before the stock's top goes and shows the next. After that nothing is hidden. */
export class PyramidPlanner implements Planner {
  readonly factCount = FACT_COUNT;
  readonly #rules: Rules;
  #position: Position = [];
  #setting: Setting | undefined;
  #nodes: Node[] = [];

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  search(sight: Sight, { positions, endings }: Effort): Endings {
    const first = this.#begin(sight);
    const { removals, pack, unseenCount } = this.#setting!;
    if (unseenCount === 0) {
      const { kind, steps } = planKnownGame(this.#position, removals, positions);
      this.#nodes = [{ ...first, steps }];
      return { kind, groups: [[0]] };
    }
    const top = pack.length - 1;
    const open = [first];
    const met = new Set<number>();
    const groups: Node[][] = [[], []];
    for (const node of open) {
      const reach = (into: Node[], table: number, cleared: number, step: number): void => {
        const next = { table: node.table ^ table, kept: node.kept ^ cleared, steps: [...node.steps, step] };
        const key =
          (next.table * 2 ** 23 + (next.kept & ~(1 << top))) * 4 +
          (into === open ? 0 : into === groups[0] ? 1 : 2);
        if (!met.has(key)) into.push(next);
        met.add(key);
      };
      const free = removals.freeIn(node.table);
      const { places } = removals.spread;
      const eachOf = (cards: number, visit: (bit: number, place: number) => void): void => {
        for (let left = cards; left !== 0; left &= left - 1) visit(left & -left, places[firstOf(left)]!);
      };
      const under = 31 - Math.clz32(node.kept ^ (1 << top));
      const [shown = 0, wasted = 0] = [pack[top], pack[under]];
      const king = free & removals.ofRank[KING]!;
      if (king !== 0) reach(open, king & -king, 0, stepOf(0, places[firstOf(king)]));
      else if (wasted === KING) reach(open, 0, 1 << under, stepOf(0, WASTE));
      if (king !== 0 || wasted === KING) continue;

      if (shown === KING) reach(groups[1]!, 0, 1 << top, stepOf(0, STOCK));
      else reach(groups[0]!, 0, 0, stepOf(1));
      if (wasted > 0 && shown === partnerRank(wasted))
        reach(groups[1]!, 0, (1 << top) | (1 << under), stepOf(0, STOCK, WASTE));
      eachOf(free & removals.ofRank[partnerRank(shown)]!, (bit, place) => {
        reach(groups[1]!, bit, 1 << top, stepOf(0, STOCK, place));
      });
      if (open.length > positions) continue;
      eachOf(wasted > 0 ? free & removals.ofRank[partnerRank(wasted)]! : 0, (bit, place) => {
        reach(open, bit, 1 << under, stepOf(0, WASTE, place));
      });
      eachOf(free, (bit, place) => {
        eachOf(removals.partners[firstOf(bit)]! & free & -bit, (otherBit, other) => {
          reach(open, bit | otherBit, 0, stepOf(0, place, other));
        });
      });
    }
    const won = [...open, ...groups[1]!].find(({ table }) => table === 0);
    const hopeful = groups
      // With too many to weigh, those that clear most are kept.
      .map((group) => group.filter((node) => removalsFor(node, this.#setting!) < NEVER).slice(-endings))
      .filter(({ length }) => length > 0);
    if (won ?? hopeful.length === 0) {
      this.#nodes = [
        won ?? groups.flat().reduce((most, node) => (ones(node.table) <= ones(most.table) ? node : most)),
      ];
      return { kind: won ? 'wins' : 'salvages', groups: [[0]] };
    }
    this.#nodes = hopeful.flat();
    let node = 0;
    return { kind: 'shows', groups: hopeful.map((group) => group.map(() => node++)) };
  }

  standStill(sight: Sight): number {
    this.#nodes = [this.#begin(sight)];
    return 0;
  }

  describe(node: number, facts: Facts): void {
    describePyramid(this.#nodes[node]!, this.#setting!, facts);
  }

  tollOf(node: number): number {
    const { table, kept } = this.#nodes[node]!;
    return TOLL_OF_CARD * ones(table) + TOLL_OF_KEPT * ones(kept);
  }

  movesTo(node: number): Move[] {
    return spellOut(this.#rules, this.#position, this.#nodes[node]!.steps);
  }

  #begin(sight: Sight): Node {
    const position = (this.#position = withBlanks(sight));
    const spread = new Spread(position);
    const unseen = unseenRanks(this.#rules, sight);
    const pack = [...placeAt(position, WASTE).cards, ...sight[STOCK]!.faces].map(({ rank }) => rank);
    // What is known of a table holds for all that follow from it.
    const last = this.#setting?.removals;
    const isLater =
      last && spread.ranks.every((rank, card) => rank === 0 || rank === last.spread.ranks[card]);
    this.#setting = {
      removals: isLater ? last : new Removals(spread),
      pack,
      unseen,
      unseenCount: sight[STOCK]!.unseen,
    };
    return { table: spread.low, kept: 2 ** pack.length - 1, steps: [] };
  }
}
