// One of the trainer's processes. Each round it plays with the weights that it is sent, and sends back what it learnt.
import { Network } from '../../src/coach/network';
import type { Effort } from '../../src/coach/planner';
import { seeded } from '../../src/coach/random';
import { weigh } from '../../src/coach/weigh';
import { GAMES } from '../../src/games/catalogue';
import { courseOf, inSteps, type Draft } from './courses';
import { teachGuide } from './guide-learner';
import { Learner, type Lesson } from './learner';
import { selfPlay } from './self-play';

export interface Round {
  /** How far the course has come, from 0 to 1. */
  readonly progress: number;
  /** The weights to go on learning from, and the steadier ones to play with. */
  readonly draft: Draft;
  readonly player: Draft;
}

/** How often each lesson is learnt, on average. */
const REPEATS = 3;
/** A lesson's target goes stale, quickly at first. So for each new lesson, this share of an old one is forgotten. */
const FORGOTTEN = 0.9;
/** The guide learns from a few searches, with enough endings that poor ones are among them. */
const GUIDE_SHARE = 0.04;
const GUIDE_ENDINGS = 30;

/* These fall through a course. */
const RATE = [0.035, 0.002] as const;
const GUIDE_RATE = [0.0008, 0.0001] as const;
const LAMBDA = [0.8, 0.4] as const;
const CONSOLATION = [0.25, 0.02] as const;

const [name = '', seed] = process.argv.slice(2);
const { planner: plannerFor, plans, efforts, salvage = 0, lambdas = LAMBDA } = courseOf(name);
const random = seeded(Number(seed));
let learner: Learner | undefined;
let lessons: Lesson[] = [];

function study({ progress, draft, player }: Round): Draft {
  const falling = ([first, last]: readonly [number, number]): number => first + (last - first) * progress;
  const rising = (part: keyof Effort): number => Math.round(falling([efforts[0][part], efforts[1][part]]));
  const effort = { positions: rising('positions'), endings: rising('endings') };
  const steps = inSteps(player);
  const network = new Network(steps.network);
  const fresh = GAMES.filter(({ id }) => id in plans).flatMap(({ id, rules }) => {
    const mind = { planner: plannerFor(rules, steps.guide), network };
    return selfPlay(
      {
        rules,
        mind,
        effort,
        consolation: falling(CONSOLATION) * (1 - progress / 2),
        salvage,
        lambda: falling(lambdas),
        random,
      },
      plans[id] ?? 0,
      (sight) => {
        if (draft.guide.length === 0 || random() > GUIDE_SHARE) return;
        const { kind, options } = weigh(mind, sight, { ...effort, endings: GUIDE_ENDINGS });
        if (kind === 'shows') teachGuide(draft.guide, mind.planner, options, falling(GUIDE_RATE));
      },
    );
  });
  lessons = lessons.slice(Math.floor(fresh.length * FORGOTTEN)).concat(fresh);
  learner ??= new Learner(draft.network.length);
  learner.beginRound(draft.network, falling(RATE));
  for (let left = fresh.length * REPEATS; left > 0; left--)
    learner.learn(lessons[Math.floor(random() * lessons.length)]!);
  return { network: learner.weights, guide: draft.guide };
}

process.on('message', (round: Round) => process.send?.(study(round)));
