import { placeAt, topOf, type Position } from '../../core/position';
import type { Move, Rules } from '../../core/rules';
import { withBlanks, type Sight } from '../../core/view';
import { ones } from '../../solver/cards';
import { neighboursUnder } from '../../solver/clearing/chains';
import { highBit, lowBit, Spread } from '../../solver/clearing/spread';
import { spellOut, stepOf, STOCK, WASTE } from '../../solver/clearing/steps';
import type { Facts } from '../network';
import type { Effort, Endings, Planner } from '../planner';
import { unseenRanks } from '../unseen-ranks';
import { describeChain, FACT_COUNT, type Setting, type Table } from './facts';

/** The chance that it is worth to have one card fewer on the table. Of two plans that are as good, it scores with the longer. */
const TOLL_OF_CARD = 0.0003;

/** A table, and the chain that led to it. */
interface Node extends Table {
  readonly steps: readonly number[];
}

const cardsLeft = ({ low, high }: Table): number => ones(low) + ones(high);

/** TriPeaks and Golf: every chain of the cards in sight, as far as a draw or a card that turns. */
export class ChainPlanner implements Planner {
  readonly factCount = FACT_COUNT;
  readonly #rules: Rules;
  readonly #neighbours: readonly (readonly number[])[];
  #position: Position = [];
  #setting!: Setting;
  #nodes: Node[] = [];

  constructor(rules: Rules) {
    this.#rules = rules;
    this.#neighbours = neighboursUnder(rules);
  }

  search(sight: Sight, { positions, endings }: Effort): Endings {
    this.standStill(sight);
    const [nodes, { spread, followers, blanks, stock }] = [this.#nodes, this.#setting];
    const met = new Set<number>();
    const [turns, stops] = [[] as number[], new Map<number, number>()];
    for (let at = 0; at < nodes.length; at++) {
      const node = nodes[at]!;
      if (cardsLeft(node) === 0) return { kind: 'wins', groups: [[at]] };
      if (node.turning > 0) turns.push(at);
      else stops.set(node.low * 256 + node.high, at);
      if (node.turning > 0 || nodes.length > positions) continue;
      for (const card of followers[node.top]!) {
        if (!spread.isFree(card, node.low, node.high)) continue;
        const [low, high, top] = [node.low ^ lowBit(card), node.high ^ highBit(card), spread.ranks[card]!];
        const key = (low * 256 + high) * 16 + top;
        if (met.has(key)) continue;
        met.add(key);
        const turning = blanks.filter((blank) => spread.isFree(blank, low, high)).length;
        nodes.push({ low, high, top, turning, steps: [...node.steps, stepOf(0, spread.places[card])] });
      }
    }
    // The longest chains come last.
    const groups = [turns, stock > 0 ? [...stops.values()] : []].map((group) => group.slice(-endings));
    if (groups.some(({ length }) => length > 0))
      return { kind: 'shows', groups: groups.filter(({ length }) => length > 0) };
    return { kind: nodes.length > 1 ? 'salvages' : 'stuck', groups: [[nodes.length - 1]] };
  }

  standStill(sight: Sight): number {
    const position = (this.#position = withBlanks(sight));
    const spread = new Spread(position);
    const unseen = unseenRanks(this.#rules, sight);
    const blanks = spread.ranks.map((_, card) => card).filter((card) => spread.ranks[card]! < 0);
    const followers = spread.followersBy(this.#neighbours);
    const stock = placeAt(position, STOCK).cards.length;
    this.#setting = { spread, neighbours: this.#neighbours, followers, unseen, blanks, stock };
    const { low, high } = spread;
    const turning = blanks.filter((blank) => spread.isFree(blank, low, high)).length;
    this.#nodes = [{ low, high, top: topOf(placeAt(position, WASTE))?.rank ?? 0, turning, steps: [] }];
    return 0;
  }

  describe(node: number, facts: Facts): void {
    describeChain(this.#nodes[node]!, this.#setting, facts);
  }

  tollOf(node: number): number {
    return TOLL_OF_CARD * cardsLeft(this.#nodes[node]!);
  }

  movesTo(index: number): Move[] {
    const node = this.#nodes[index]!;
    const draws = node.turning === 0 && this.#setting.stock > 0 && cardsLeft(node) > 0;
    return spellOut(this.#rules, this.#position, [...node.steps, stepOf(Number(draws))]);
  }
}
