import type { Position } from '../../core/position';
import { USE_STOCK, type Move, type Rules } from '../../core/rules';
import { withBlanks, type Sight } from '../../core/view';
import type { BuildingGame } from '../../games/declaration';
import { Shape } from '../../solver/general/shape';
import { spellOut } from '../../solver/general/spell-out';
import { bestNodes } from '../frontier';
import type { Facts } from '../network';
import type { Effort, Endings, Planner } from '../planner';
import { essentialsOf } from './essentials';
import { Describer, FACT_COUNT } from './facts';
import { Tree } from './tree';

/** How many times the usual effort goes into looking for a win once nothing is hidden, or for any way on. */
const PERSISTENCE = 30;
const MOST_POSITIONS = 60_000;
/** The endings that are weighed are shared among their groups, as if there were so many. */
const GROUPS = 5;
/** The chances that it is worth to be spared a move, and to turn a card now where one move would. */
const TOLL_OF_MOVE = 0.0004;
const TOLL_OF_DELAY = 0.004;

/** Any game of piles: a search of the cards in sight, as far as the next new one. */
export class GeneralPlanner implements Planner {
  readonly factCount = FACT_COUNT;
  readonly #rules: Rules;
  readonly #game: BuildingGame;
  #position: Position = [];
  #shape: Shape | undefined;
  #tree!: Tree;
  #describer!: Describer;

  constructor(rules: Rules, game: BuildingGame) {
    this.#rules = rules;
    this.#game = game;
  }

  search(sight: Sight, { positions, endings }: Effort): Endings {
    const mostNodes = Math.min(MOST_POSITIONS, PERSISTENCE * positions);
    const tree = this.#begin(sight, true, mostNodes);
    tree.grow(positions, 'promising');
    // A run that is split onto another suit or into a gap is seldom any use, but it may be the only way on.
    if (tree.isExhausted && tree.endings.size === 0 && this.#rules.buildsOutOfOrder) {
      tree.plant(this.#position, true, mostNodes);
      tree.grow(positions, 'all');
    }
    if (tree.win !== undefined) return { kind: 'wins', groups: [[tree.win]] };
    tree.fillGaps();
    const each = Math.ceil((GROUPS * endings) / tree.endings.size);
    const groups = [...tree.endings.values()].map((group) => bestNodes(group, each));
    if (groups.length > 0) return { kind: 'shows', groups };
    const tidiest = tree.isExhausted ? 0 : tree.tidiest;
    return { kind: tidiest > 0 ? 'tidies' : 'stuck', groups: [[tidiest]] };
  }

  standStill(sight: Sight): number {
    this.#begin(sight, false, 1);
    return 0;
  }

  describe(node: number, facts: Facts): void {
    this.#tree.load(node);
    this.#describer.describe(!this.#tree.shows(node), facts);
  }

  tollOf(node: number): number {
    const tree = this.#tree;
    return (
      TOLL_OF_MOVE * tree.effortOf(node) + (tree.hasPlainTurn && tree.usesStock(node) ? TOLL_OF_DELAY : 0)
    );
  }

  movesTo(node: number): Move[] {
    const tree = this.#tree;
    if (tree.endings.size === 0 && node === 0 && tree.win === undefined) return [];
    const moves = spellOut(this.#rules, tree.board, this.#position, tree.lineTo(node));
    return tree.endings.size > 0 && !tree.shows(node) && node !== tree.win ? [...moves, USE_STOCK] : moves;
  }

  essentials(plan: readonly Move[], sight: Sight): readonly Move[] {
    return essentialsOf(this.#rules, withBlanks(sight), plan);
  }

  #begin(sight: Sight, playsSafe: boolean, mostNodes: number): Tree {
    this.#position = withBlanks(sight);
    if (!this.#shape?.serves(this.#position)) {
      this.#tree = new Tree((this.#shape = new Shape(this.#game, this.#position)));
      this.#describer = new Describer(this.#tree.board);
    }
    this.#describer.begin(sight);
    this.#tree.plant(this.#position, playsSafe, mostNodes);
    return this.#tree;
  }
}
