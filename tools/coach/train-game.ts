import { readFileSync, writeFileSync } from 'node:fs';
import { KlondikePlanner } from '../../src/coach/klondike/planner';
import type { Effort } from '../../src/coach/planner';
import { seeded } from '../../src/coach/random';
import { FIRST_GUIDE, type Guide } from '../../src/coach/spider/guide';
import { SpiderPlanner } from '../../src/coach/spider/planner';
import { toSteps, toWeights } from '../../src/coach/trained';
import type { Game } from '../../src/games/catalogue';
import { freshWeights } from './learner';
import { selfPlay } from './self-play';
import { tuneGuide } from './tune-guide';

interface Plan {
  /** The game whose results this one starts from. */
  readonly after?: Game['id'];
  readonly guideRounds?: number;
  readonly rounds: number;
  readonly effort: Effort;
}

const SPIDER_EFFORT = { positions: 700, endings: 4 };
const KLONDIKE_EFFORT = { positions: 100, endings: 12 };

const PLANS: Partial<Record<Game['id'], Plan>> = {
  'spider-2': { guideRounds: 15, rounds: 600, effort: SPIDER_EFFORT },
  'spider-4': { guideRounds: 25, rounds: 1000, effort: SPIDER_EFFORT },
  'spider-1': { after: 'spider-2', guideRounds: 10, rounds: 200, effort: SPIDER_EFFORT },
  'klondike-3': { rounds: 400, effort: KLONDIKE_EFFORT },
  'klondike-1': { after: 'klondike-3', rounds: 150, effort: KLONDIKE_EFFORT },
};

const ROUNDS_A_REPORT = 50;

/** What a file of weights holds. Only Spider's search has a guide. */
interface Saved {
  readonly guide?: Guide;
  readonly steps: readonly number[];
}

/** Writes a game's weights as it goes, so that a run which is stopped leaves its best so far. */
export function trainGame({ id, family, rules }: Game): void {
  const fileOf = (game: string): string => `src/coach/${family.id}/weights/${game}.json`;
  const plan = PLANS[id];
  if (!plan) throw new Error(`${id} hides no cards, so it has no coach.`);
  const earlier = plan.after && (JSON.parse(readFileSync(fileOf(plan.after), 'utf8')) as Saved);
  const guide = plan.guideRounds
    ? tuneGuide(rules, earlier?.guide ?? FIRST_GUIDE, plan.guideRounds)
    : undefined;
  const planner = guide ? new SpiderPlanner(rules, guide) : new KlondikePlanner(rules);
  const weights = earlier ? toWeights(earlier.steps) : freshWeights(planner.factCount, seeded(1));
  let [round, won] = [0, 0];
  for (const share of selfPlay({ ...plan, rules, planner, isNew: !earlier }, weights)) {
    won += share;
    if (++round % ROUNDS_A_REPORT > 0) continue;
    console.log(
      `${id}: round ${round} of ${plan.rounds}, ${((100 * won) / ROUNDS_A_REPORT).toFixed(1)}% won`,
    );
    writeFileSync(fileOf(id), `${JSON.stringify({ guide, steps: toSteps(weights) })}\n`);
    won = 0;
  }
}
