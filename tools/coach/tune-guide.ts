import { playPlans, type Outcome } from '../../src/coach/dealer';
import { seeded } from '../../src/coach/random';
import type { Guide } from '../../src/coach/spider/guide';
import { SpiderPlanner } from '../../src/coach/spider/planner';
import { dealPosition } from '../../src/core/deal';
import type { Position } from '../../src/core/position';
import type { Rules } from '../../src/core/rules';
import { progressOf, trainingDeal } from './practice';

const PAIRS = 30;
const DEALS_A_PAIR = 12;
const POSITIONS = 500;

/** About how far each cost is varied at a time. */
const SPREAD: Guide = {
  onOtherSuit: 35,
  onHigher: 40,
  onNoHigher: 40,
  onHidden: 70,
  breakBeneath: 12,
  rankOfHead: 4,
  firstBreak: 40,
  hiddenCard: 60,
  hiddenPair: 16,
  kingOnCard: 50,
  kingAtBase: 50,
  aceOnTop: 30,
  pairsInRun: 14,
  firstGap: 70,
  furtherGap: 60,
  finishedRun: 250,
  rankOnTop: 30,
  move: 2,
  dealing: 150,
};
const NAMES = Object.keys(SPREAD) as (keyof Guide)[];

/** Plays by the guide alone, with no network. */
export function playByGuide(
  rules: Rules,
  planner: SpiderPlanner,
  start: Position,
  positions: number,
): Outcome {
  return playPlans(rules, start, (sight) => {
    const { groups } = planner.search(sight, { positions, endings: 1 });
    const [best = 0] = groups.flat().sort((one, other) => planner.costOf(one) - planner.costOf(other));
    return planner.movesTo(best);
  });
}

function shifted(guide: Guide, steps: readonly number[], scale: number): Guide {
  const result = { ...guide };
  NAMES.forEach((name, index) => (result[name] += (steps[index] ?? 0) * scale * SPREAD[name]));
  return { ...result, move: Math.max(1, result.move) };
}

function rounded(guide: Guide): Guide {
  const result = { ...guide };
  for (const name of NAMES) result[name] = Math.round(guide[name]);
  return result;
}

function scoreOf(rules: Rules, guide: Guide, starts: readonly Position[]): number {
  const planner = new SpiderPlanner(rules, rounded(guide));
  let sum = 0;
  for (const start of starts) {
    const { won, end } = playByGuide(rules, planner, start, POSITIONS);
    sum += (+won + progressOf(rules, start, end)) / 2;
  }
  return sum / starts.length;
}

/** Evolution strategies: tries opposite changes on the same deals, and moves toward the better of each pair. */
export function tuneGuide(rules: Rules, first: Guide, rounds: number): Guide {
  const random = seeded(rounds);
  let guide = first;
  for (let round = 0; round < rounds; round++) {
    const trials = Array.from({ length: PAIRS }, () => {
      const steps = NAMES.map(() => (random() < 0.5 ? -1 : 1));
      const starts = Array.from({ length: DEALS_A_PAIR }, () => dealPosition(rules, trainingDeal(random)));
      const [up = 0, down = 0] = [1, -1].map((sign) => scoreOf(rules, shifted(guide, steps, sign), starts));
      return { steps, gain: up - down };
    });
    const size = Math.sqrt(trials.reduce((sum, { gain }) => sum + gain * gain, 0) * PAIRS) || 1;
    const stride = 1.6 - (1.1 * round) / rounds;
    for (const { steps, gain } of trials) guide = shifted(guide, steps, (stride * gain) / size);
  }
  return rounded(guide);
}
