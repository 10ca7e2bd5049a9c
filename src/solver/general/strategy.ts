import { stockOf, type Position } from '../../core/position';
import type { Move, Rules } from '../../core/rules';
import type { BuildingGame } from '../../games/declaration';
import { FIRST_WEIGHTS, type Tuned, type Weights } from '../../games/tuning';
import { cardsAway } from '../cards';
import { decide, shaken, takeTurns, type Decision } from '../search/deciding';
import { depthFirst } from '../search/depth-first';
import type { Search } from '../search/space';
import { Widening } from '../search/widening';
import type { Finding, Strategy } from '../strategy';
import { Shape } from './shape';
import { GeneralSpace, type Problem } from './space';

/** The states that the first attempt may see in a game of one stage, and by how much each has more than the last. */
const FIRST_STATES = 400;
const GROWTH = 1.25;
/** How often an attempt goes through the stages. */
const ROUNDS = 1.5;
const STATES_PER_SLICE = 256;
/** A win that the proof stumbles on may be thousands of moves long, and no use to a player even without its detours. */
const LONGEST_WIN = 1000;
/** How many times as much a move costs, once there is a win to beat. */
const THRIFT = 8;
/** The short searches that tell how easy a deal is. */
const TRIALS = { count: 8, states: 1000 };

export const problemOf = (rules: Rules, game: BuildingGame, position: Position): Problem => ({
  rules,
  position,
  shape: new Shape(game, position),
});

/** One more than the uses of the stock that a win can have, where they are not just a way to reach its cards. */
export function stagesOf({ shape, position }: Problem): number {
  const { cards = [], passesLeft = 0 } = stockOf(position) ?? {};
  if (shape.isEndless) return 1;
  const usesOf = (size: number): number => Math.ceil(size / (shape.draw || shape.piles));
  const waste = position.find(({ kind }) => kind === 'waste')?.cards.length ?? 0;
  return 1 + usesOf(cards.length) + passesLeft * (1 + usesOf(cards.length + waste));
}

/** One search for a win, of so many states. Its `lost` is no proof, since it leaves out unpromising moves. */
export function attempt(
  space: GeneralSpace,
  problem: Problem,
  mostStates: number,
  mostBytes = Infinity,
): Search<Decision> {
  const turn = Math.ceil(mostStates / stagesOf(problem) / ROUNDS);
  const options = { thrift: 0, mostStates, mostBytes, turn, statesPerSlice: STATES_PER_SLICE };
  return decide(space, problem.position, options);
}

/** Ever longer searches, each with other weights, since a deal that leads one set astray is mostly easy for another. */
function* attempts(problem: Problem, weights: Weights, mostBytes: number): Search<Move[] | undefined> {
  for (let count = 0, states = FIRST_STATES * Math.sqrt(stagesOf(problem)); ; count++, states *= GROWTH) {
    const space = new GeneralSpace(problem, 'promising', count > 0 ? shaken(weights, count) : weights);
    // The states must be shared out among the stages, so there are no more of them than the memory may hold.
    const found = yield* attempt(
      space,
      problem,
      Math.min(states, mostBytes / (12 * space.words + 200)),
      mostBytes,
    );
    if (found) return found === 'lost' ? undefined : found;
    yield;
  }
}

/** Looks at every position but those that provably offer nothing new. */
export function* prove(problem: Problem, mostBytes: number): Search<Decision> {
  const space = new GeneralSpace(problem, 'all');
  const found = yield* depthFirst(space, problem.position, mostBytes, 3 * LONGEST_WIN);
  if (found === 'lost') return space.moves.isComplete ? found : undefined;
  return found && found.length <= LONGEST_WIN ? found : undefined;
}

function* search(
  problem: Problem,
  weights: Weights,
  mostBytes: number,
): Generator<Finding | undefined, void> {
  const { rules, position } = problem;
  const seeking = attempts(problem, weights, mostBytes / 2);
  const proof = prove(problem, mostBytes / 2);
  // A proof seldom ends while a long stock is to come. With one that comes round again, it finds the hard wins too.
  const found = yield* takeTurns<Move[] | 'lost'>([
    ...Array<typeof seeking>(2 + (stagesOf(problem) >> 2)).fill(seeking),
    ...Array<typeof proof>(problem.shape.isEndless ? 8 : 1).fill(proof),
  ]);
  if (found === 'lost') yield found;
  else if (found) {
    const thrifty = { ...weights, move: THRIFT * weights.move };
    const spaceFor = (limit: number): GeneralSpace => new GeneralSpace(problem, 'promising', thrifty, limit);
    const beams = new Widening(spaceFor, position, mostBytes, stagesOf(problem));
    yield* beams.shorten(found, rules.playsHome ? cardsAway(position) : 1);
  }
}

/** From 0 to 1: how much of their time some short searches have left when they win. */
export function* searchEase(problem: Problem, weights: Weights): Search<number> {
  let spent = 0;
  for (let trial = 1; trial <= TRIALS.count; trial++) {
    const space = new GeneralSpace(problem, 'promising', shaken(weights, trial));
    const found = yield* attempt(space, problem, TRIALS.states);
    spent += Array.isArray(found) ? Math.min(space.states, TRIALS.states) : TRIALS.states;
  }
  return 1 - spent / (TRIALS.count * TRIALS.states);
}

/** For any game of piles, from its declaration alone. Without its tuning it is only slower, and grades nothing. */
export function generalStrategy(rules: Rules, game: BuildingGame, tuned?: Tuned): Strategy {
  const weights = { ...FIRST_WEIGHTS, ...tuned?.weights };
  const bars = tuned?.coach ? undefined : tuned?.bars;
  return {
    search: (position, mostBytes) => search(problemOf(rules, game, position), weights, mostBytes),
    ...(bars && {
      *grade(position: Position): Search<number> {
        const ease = yield* searchEase(problemOf(rules, game, position), weights);
        return bars.filter((bar) => ease < bar).length;
      },
    }),
  };
}
