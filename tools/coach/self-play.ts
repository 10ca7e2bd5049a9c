import { chanceFrom, Facts, Network } from '../../src/coach/network';
import type { Effort, Planner } from '../../src/coach/planner';
import { playPlans } from '../../src/coach/dealer';
import { seeded } from '../../src/coach/random';
import { LEAN } from '../../src/coach/trained';
import { bestOf, weigh, type Mind } from '../../src/coach/weigh';
import { dealPosition } from '../../src/core/deal';
import type { Rules } from '../../src/core/rules';
import { Learner, type Lesson } from './learner';
import { progressOf, trainingDeal } from './practice';

const GAMES_A_ROUND = 200;
/** A lesson's target goes stale, and with old ones what is learnt of the end takes too long to reach the opening. */
const LESSONS_KEPT = 50_000;
/** How often each lesson is learnt, on average. */
const REPEATS = 2;
/** How often a plan is picked at random, so that the network also learns what poor ones are worth. */
const CURIOSITY = 0.012;
/** The player's weights trail the learner's, which smooths away the noise of single steps. */
const TRAILING = 0.25;
/** A new network knows nothing, so for its first rounds the guide has more say. */
const FIRST_LEAN = 0.002;
const ROUNDS_LED = 60;

/* These fall through a course. */
const RATE = [0.03, 0.004] as const;
/** How much of a table's target comes from later than the next table. */
const LAMBDA = [0.8, 0.55] as const;
/** The most that a lost game is worth, for getting far. It gives hopeless tables something to aim for. */
const CONSOLATION = [0.25, 0.08] as const;

export interface Course {
  readonly rules: Rules;
  readonly planner: Planner;
  readonly effort: Effort;
  readonly rounds: number;
  readonly isNew: boolean;
}

interface Round extends Course {
  readonly mind: Mind;
  readonly consolation: number;
  readonly lambda: number;
  readonly random: () => number;
}

const facts = new Facts();

/** Plays a game, and gives each table that it chose the worth of what followed: TD(λ). */
function playOne({ rules, mind, effort, consolation, lambda, random }: Round, lessons: Lesson[]): boolean {
  const start = dealPosition(rules, trainingDeal(random));
  const steps: { lesson: Lesson; best: number; strayed: boolean }[] = [];
  const { won, end } = playPlans(rules, start, (sight) => {
    const { kind, options } = weigh(mind, sight, effort);
    const best = bestOf(options);
    const chosen = random() < CURIOSITY ? options[Math.floor(random() * options.length)]! : best;
    if (kind === 'shows') {
      mind.planner.describe(chosen.node, facts);
      const lesson = { list: facts.list.slice(0, facts.count), stage: facts.stage, target: 0 };
      steps.push({ lesson, best: chanceFrom(best.logOdds), strayed: chosen !== best });
    }
    return mind.planner.movesTo(chosen.node);
  });
  let worth = won ? 1 : consolation * progressOf(rules, start, end);
  for (const { lesson, best, strayed } of steps.reverse()) {
    lesson.target = worth;
    lessons.push(lesson);
    worth = strayed ? best : best + lambda * (worth - best);
  }
  return won;
}

/** Improves weights in place by playing with them, and yields the share of games won in each round. */
export function* selfPlay(course: Course, weights: Float32Array): Generator<number> {
  const random = seeded(course.rounds);
  const [network, learner] = [new Network(weights), new Learner(weights)];
  let lessons: Lesson[] = [];
  for (let round = 0; round < course.rounds; round++) {
    const falling = ([first, last]: readonly [number, number]): number =>
      first + ((last - first) * round) / course.rounds;
    const lean = LEAN + (course.isNew ? FIRST_LEAN * Math.max(0, 1 - round / ROUNDS_LED) ** 2 : 0);
    const mind = { planner: course.planner, network, lean };
    const known = lessons.length;
    let wins = 0;
    for (let game = 0; game < GAMES_A_ROUND; game++)
      if (
        playOne(
          { ...course, mind, consolation: falling(CONSOLATION), lambda: falling(LAMBDA), random },
          lessons,
        )
      )
        wins++;
    learner.beginRound(falling(RATE));
    for (let left = (lessons.length - known) * REPEATS; left > 0; left--)
      learner.learn(lessons[Math.floor(random() * lessons.length)]!);
    learner.network.weights.forEach((weight, at) => (weights[at]! += (weight - weights[at]!) * TRAILING));
    lessons = lessons.slice(-LESSONS_KEPT);
    yield wins / GAMES_A_ROUND;
  }
}
