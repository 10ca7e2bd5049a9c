import { ChainPlanner } from '../../src/coach/chains/planner';
import { generalPlanner } from '../../src/coach/general/coaches';
import { KlondikePlanner } from '../../src/coach/klondike/planner';
import { stepsInOne } from '../../src/coach/network';
import type { Effort } from '../../src/coach/planner';
import { PyramidPlanner } from '../../src/coach/pyramid/planner';
import { firstCosts } from '../../src/coach/spider/guide';
import { SpiderPlanner } from '../../src/coach/spider/planner';
import type { PlannerMaker } from '../../src/coach/trained';
import { gameWithId, type Game } from '../../src/games/catalogue';

/** How one network is taught. */
export interface Course {
  readonly planner: PlannerMaker;
  readonly firstGuide: Float64Array;
  /** The plans that a pupil makes in each game in a round. */
  readonly plans: Partial<Record<Game['id'], number>>;
  readonly rounds: number;
  /** Of the first round and of the last. A new network has as much to learn from hastier games. */
  readonly efforts: readonly [Effort, Effort];
  /** Of the first round and of the last, if not the usual. Where many plans are alike, the best seems better than it is, and only results correct that. */
  readonly lambdas?: readonly [number, number];
  /** A chance under this is mostly the consolation for getting far, and is left out of the fit. */
  readonly leastFitted?: number;
  /** Where lost games pay too: the share of a win that all the cards on the foundations are worth. */
  readonly salvage?: number;
  /** How many times the usual number of deals it is measured on, where few of them are won or they are quick to play. */
  readonly sample?: number;
  /** Whether the facts' weights begin at nothing, so that those which a game never meets take no room. */
  readonly startsBlank?: boolean;
}

/** These games have so few plans that a pupil can weigh nearly all of them. */
const clearing = (planner: PlannerMaker, plans: Course['plans'], rounds: number): Course => ({
  planner,
  firstGuide: new Float64Array(0),
  plans,
  rounds,
  efforts: [
    { positions: 40, endings: 12 },
    { positions: 40, endings: 12 },
  ],
  sample: 3,
});

/** By the folders of `src/coach/` that hold their weights. */
export const COURSES: Readonly<Record<string, Course>> = {
  spider: {
    planner: (rules, guide) => new SpiderPlanner(rules, guide),
    firstGuide: firstCosts(),
    plans: { 'spider-1': 700, 'spider-2': 2700, 'spider-4': 2600 },
    rounds: 900,
    efforts: [
      { positions: 120, endings: 2 },
      { positions: 600, endings: 5 },
    ],
  },
  klondike: {
    planner: (rules) => new KlondikePlanner(rules),
    firstGuide: new Float64Array(0),
    plans: { 'klondike-1': 2500, 'klondike-3': 3500 },
    rounds: 300,
    efforts: [
      { positions: 30, endings: 4 },
      { positions: 80, endings: 8 },
    ],
  },
  'klondike/vegas': {
    planner: (rules) => new KlondikePlanner(rules),
    firstGuide: new Float64Array(0),
    plans: { 'klondike-1-vegas': 3000, 'klondike-3-vegas': 2500 },
    rounds: 220,
    efforts: [
      { positions: 30, endings: 6 },
      { positions: 80, endings: 12 },
    ],
    salvage: 0.06,
    sample: 3,
  },
  pyramid: { ...clearing((rules) => new PyramidPlanner(rules), { pyramid: 4000 }, 60), lambdas: [0.95, 0.9] },
  tripeaks: clearing((rules) => new ChainPlanner(rules), { tripeaks: 4000 }, 400),
  golf: { ...clearing((rules) => new ChainPlanner(rules), { golf: 4000 }, 250), leastFitted: 0.1 },
};

/** The course that makes the general coach of any game of piles. */
const generalCourse = (game: Game): Course => ({
  planner: generalPlanner(game),
  firstGuide: new Float64Array(0),
  plans: { [game.id]: 2000 },
  rounds: 100,
  efforts: [
    { positions: 25 * game.rules.decks ** 2, endings: 2 },
    { positions: 70 * game.rules.decks ** 2, endings: 4 },
  ],
  startsBlank: true,
  sample: 2.5,
});

export const GENERAL = 'general ';

/** A name is a folder in `COURSES`, or `GENERAL` and a game's id. */
export const courseOf = (name: string): Course =>
  COURSES[name] ?? generalCourse(gameWithId(name.slice(GENERAL.length))!);

/** The weights as they are while they are learnt. */
export interface Draft {
  readonly network: Float64Array;
  readonly guide: Float64Array;
}

export const inSteps = ({ network, guide }: Draft): Draft => ({
  network: network.map((weight, at) => Math.round(weight * stepsInOne(at))),
  guide: guide.map(Math.round),
});
