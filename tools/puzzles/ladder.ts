import { likenessOf, reaching, type Aim } from '../../src/core/aim';
import { applyMove } from '../../src/core/moves';
import type { Position } from '../../src/core/position';
import type { Rules } from '../../src/core/rules';
import { usefulMoves } from '../../src/core/targets';
import { seeded } from '../../src/coach/random';
import { countOf, measuresOf, type Measure } from './measures';

/* Weak players, by whose results a puzzle is kept or dropped, and rated. docs/puzzles.md describes them. */

/** How many positions each player looks into before a move. The first moves at random. */
const RUNGS = [0, 1, 3, 9, 27, 81, 243];
const LOWEST_RATING = 400;
const RUNG_RATING = 280;
const TRIES = 16;
/** From this rung up, a player counts the moves that are sure to be needed, and drops lines that have too few left. */
const COUNTS_FROM = 3;
/** By how much a player may misjudge a position, in the measure's own units. */
const WHIM = 1.2;

export interface Task {
  readonly rules: Rules;
  readonly start: Position;
  /** With no aim, the task is to choose the move that leads to `answer`. */
  readonly aim: Aim | undefined;
  readonly answer: Position;
  readonly length: number;
}

interface Node {
  readonly position: Position;
  readonly looks: number;
  readonly needs: number;
  readonly isGoal: boolean;
  children?: Node[];
}

/** The positions of one task. All its tries go over the same ones, so each is made once. */
class Tree {
  readonly root: Node;
  readonly task: Task;
  readonly #nodes = new Map<string, Node>();
  readonly #measure: Measure;
  readonly #count: Measure;
  readonly #isGoal: (position: Position) => boolean;

  constructor(task: Task, measure: Measure) {
    this.task = task;
    this.#measure = measure;
    this.#count = countOf(task.rules, task.aim ?? 'win');
    this.#isGoal = reaching(task.rules, task.aim ?? 'win', task.start);
    this.root = this.nodeOf(task.start);
  }

  nodeOf(position: Position): Node {
    const likeness = likenessOf(position);
    const node = this.#nodes.get(likeness) ?? {
      position,
      looks: this.#measure(position),
      needs: this.#count(position),
      isGoal: this.#isGoal(position),
    };
    this.#nodes.set(likeness, node);
    return node;
  }

  childrenOf(node: Node): Node[] {
    const { rules } = this.task;
    return (node.children ??= usefulMoves(rules, node.position).map((move) =>
      this.nodeOf(applyMove(rules, node.position, move)),
    ));
  }
}

interface Player {
  readonly thought: number;
  readonly whim: () => number;
}

/** Looks into the most promising positions, and moves toward the best one that is still open. */
function choose(
  tree: Tree,
  from: Node,
  left: number,
  { thought, whim }: Player,
  been: Set<Node>,
): Node | undefined {
  const seen = new Set(been);
  const open: { node: Node; first: Node; depth: number; score: number }[] = [];
  let best: { node: Node; first?: Node; depth: number } = { node: from, depth: 0 };
  for (let looked = 0; looked < Math.max(1, thought); looked++) {
    for (const node of tree.childrenOf(best.node)) {
      const [first, depth] = [best.first ?? node, best.depth + 1];
      if (node.isGoal) return first;
      if (seen.has(node) || depth + (thought >= COUNTS_FROM ? Math.max(1, node.needs) : 1) > left) continue;
      seen.add(node);
      open.push({ node, first, depth, score: (thought > 0 ? node.looks + depth / 2 : 0) + whim() });
    }
    const next = open.reduce((least, { score }, at) => (score < (open[least]?.score ?? 0) ? at : least), 0);
    const [taken] = open.splice(next, 1);
    if (!taken) break;
    best = taken;
  }
  return best.first;
}

function solves(tree: Tree, player: Player): boolean {
  const { aim, answer, length } = tree.task;
  const been = new Set([tree.root]);
  if (!aim) return choose(tree, tree.root, Infinity, player, been) === tree.nodeOf(answer);
  let node: Node | undefined = tree.root;
  for (let left = length; node && !node.isGoal && left > 0; left--) {
    node = choose(tree, node, left, player, been);
    if (node) been.add(node);
  }
  return node?.isGoal === true;
}

function shareSolved(tree: Tree, thought: number, blur: number): number {
  const random = seeded(thought + 1);
  const player = { thought, whim: (): number => blur * random() };
  return Array.from({ length: TRIES }, () => solves(tree, player)).filter(Boolean).length / TRIES;
}

/** Whether taking the move that looks best each time solves it: with the first of equals, or often with any of them. */
export const isObvious = (task: Task, mostLuck = task.aim ? 0.2 : 0.7): boolean =>
  measuresOf(task.rules, task.aim ?? 'win').some((measure) => {
    const tree = new Tree(task, measure);
    return solves(tree, { thought: 1, whim: () => 0 }) || shareSolved(tree, 1, 0.001) > mostLuck;
  });

/** Each player who would fail at it adds a rung's worth, or a share of that if they fail only sometimes. */
export function ratingOf(task: Task): number {
  const tree = new Tree(task, measuresOf(task.rules, task.aim ?? 'win')[0]);
  const failures = RUNGS.reduce((sum, thought) => sum + 1 - shareSolved(tree, thought, WHIM), 0);
  return Math.round((LOWEST_RATING + RUNG_RATING * failures) / 10) * 10;
}
