import { seeded } from '../../src/coach/random';
import { dealPosition } from '../../src/core/deal';
import type { Rules } from '../../src/core/rules';
import type { BuildingGame } from '../../src/games/declaration';
import { FIRST_WEIGHTS, type Weights } from '../../src/games/tuning';
import { Board } from '../../src/solver/general/board';
import { Moves } from '../../src/solver/general/moves';
import { Scorer } from '../../src/solver/general/score';
import { GeneralSpace, type Problem } from '../../src/solver/general/space';
import { attempt, problemOf, prove, stagesOf } from '../../src/solver/general/strategy';
import { atOnce } from '../../src/solver/solve';
import { trainingDeal } from '../coach/practice';

/** In a game of one stage: all the states that its tuning may see, and those of one search. */
const BUDGET = 2_000_000;
const STATES = 1000;
/** As natural logarithms: how far each weight is tried either way, and how far a result moves it at first. */
const SPREAD = 0.4;
const RATE = 0.08;
const MEMORY = 0.05;
/** What a search that fails is charged, on the scale of the logarithm of its states: a flat part, and one for all the cards. */
const FAILURE = { flat: 0.5, cards: 3 };
/** A move of a win is worth so much of that, which keeps first wins from wandering. */
const COST_OF_MOVE = 0.01;
const WANDERING = { deals: 20, moves: 100 };
const HEAVIEST = 400;
/** No one deal pulls harder than a difference of this size would. */
const MOST_PULL = 2;
/** What a deal takes besides its searches, in states. */
const SETTING_UP = 300;

const NAMES = Object.keys(FIRST_WEIGHTS) as (keyof Weights)[];

interface Trial {
  readonly cost: number;
  readonly states: number;
}

function costOf(problem: Problem, weights: Weights): Trial {
  const space = new GeneralSpace(problem, 'promising', weights);
  const most = STATES * stagesOf(problem) ** 0.25;
  const found = atOnce(attempt(space, problem, most));
  const [{ states }, { cardCount }] = [space, problem.shape];
  if (Array.isArray(found))
    return { cost: Math.log(states) + COST_OF_MOVE * (found.length - 2 * cardCount), states };
  const cost = Math.log(most) + FAILURE.flat + (FAILURE.cards * space.fewestCards) / cardCount;
  return { cost, states };
}

/** Such a deal has nothing to teach. */
const isSoonLost = (problem: Problem): boolean => prove(problem, Infinity).next().value === 'lost';

/** The boards along a line of random moves. */
function* wander({ shape, position }: Problem, random: () => number): Generator<Board> {
  const [board, moves] = [new Board(shape), new Moves('all')];
  board.lay(position);
  for (let made = 0; made < WANDERING.moves; made++) {
    yield board;
    moves.find(board);
    if (moves.count > 0) board.play(moves.list[Math.floor(random() * moves.count)]!);
  }
}

/** A weight matters if it adds more to some tables than to others. */
const namesThatMatter = (problems: readonly Problem[]): (keyof Weights)[] =>
  NAMES.filter((name) => {
    const parts = problems.flatMap((problem) => {
      const [usual, heavy] = [1, 8].map(
        (times) => new Scorer(problem.shape, { ...FIRST_WEIGHTS, [name]: times * FIRST_WEIGHTS[name] }),
      );
      return Array.from(wander(problem, seeded(1)), (board) => heavy!.read(board) - usual!.read(board));
    });
    return name === 'move' || new Set(parts).size > 1;
  });

/**
 * The weights with which short searches win soonest. Each deal is searched twice, with every weight nudged one way
 * and then the other, and the weights move toward the better of the two.
 */
export function tuneWeights(rules: Rules, game: BuildingGame): Partial<Weights> {
  const random = seeded(1);
  const nextProblem = (): Problem => {
    const problem = problemOf(rules, game, dealPosition(rules, trainingDeal(random)));
    return isSoonLost(problem) ? nextProblem() : problem;
  };
  const names = namesThatMatter(Array.from({ length: WANDERING.deals }, nextProblem));
  const weightsOf = (logs: readonly number[]): Partial<Weights> =>
    Object.fromEntries(names.map((name, at) => [name, Math.round(Math.min(HEAVIEST, Math.exp(logs[at]!)))]));
  let logs = names.map((name) => Math.log(FIRST_WEIGHTS[name]));
  const budget = BUDGET * stagesOf(nextProblem()) ** 0.25;
  for (let spent = 0, square = 1; spent < budget;) {
    const problem = nextProblem();
    const nudges = logs.map(() => (random() < 0.5 ? SPREAD : -SPREAD));
    const nudged = (way: number): Trial =>
      costOf(problem, { ...FIRST_WEIGHTS, ...weightsOf(logs.map((log, at) => log + way * nudges[at]!)) });
    const [up, down] = [nudged(1), nudged(-1)];
    const gain = down.cost - up.cost;
    // Games differ in how much one deal's costs vary, so a gain is measured against the usual one.
    square += (gain * gain - square) * MEMORY;
    const step =
      RATE * (1 - spent / budget) * Math.max(-MOST_PULL, Math.min(MOST_PULL, gain / Math.sqrt(square)));
    logs = logs.map((log, at) => log + step * nudges[at]!);
    spent += up.states + down.states + SETTING_UP;
  }
  return weightsOf(logs);
}
