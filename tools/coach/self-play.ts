import { Facts } from '../../src/coach/network';
import { chanceFrom } from '../../src/coach/odds';
import type { Effort } from '../../src/coach/planner';
import { playPlans } from '../../src/coach/play-plans';
import { bestOf, weigh, type Mind } from '../../src/coach/weigh';
import { dealPosition } from '../../src/core/deal';
import { cardsIn } from '../../src/core/position';
import type { Rules } from '../../src/core/rules';
import type { Sight } from '../../src/core/view';
import type { Lesson } from './learner';
import { dealtAgain, trainingDeal } from './practice';

/** How often a plan is picked at random, so that the network also learns what poor ones are worth. */
const CURIOSITY = 0.012;
/** A game whose chance is this near to 0 or 1 has little more to teach, and is dropped at so many of its plans. */
const DECIDED = 0.02;
const DROPPED = 0.12;
/** A table whose new cards moved the chance by this much is worth meeting again with others, in so many games. */
const SURPRISE = 0.12;
const REPLAYED = 0.75;

export interface Practice {
  readonly rules: Rules;
  readonly mind: Mind;
  readonly effort: Effort;
  /** The most that a lost game is worth, for getting far. It gives hopeless tables something to aim for. */
  readonly consolation: number;
  /** What a lost game is worth besides, by its share of cards on the foundations. If anything, it is played out. */
  readonly salvage: number;
  /** How much of a table's target comes from later than the next table. */
  readonly lambda: number;
  readonly random: () => number;
}

interface Step {
  readonly sight: Sight;
  readonly lesson: Lesson;
  readonly best: number;
  readonly strayed: boolean;
}

const facts = new Facts();

/** Plays from a new deal, or from a sight, and gives each table that it chose the worth of what followed: TD(λ). */
function playOne(practice: Practice, from: Sight | undefined): Step[] {
  const { rules, mind, effort, consolation, salvage, lambda, random } = practice;
  const deal = dealPosition(rules, trainingDeal(random));
  const steps: Step[] = [];
  let dropped: number | undefined;
  const { won, end } = playPlans(
    rules,
    from ? dealtAgain(rules, from, random) : deal,
    (sight) => {
      const { kind, options } = weigh(mind, sight, effort);
      const favourite = bestOf(options);
      if (kind !== 'shows') return mind.planner.movesTo(favourite.node);
      const best = chanceFrom(favourite.logOdds);
      const isLost = salvage === 0 && best < DECIDED + consolation / 2;
      if ((isLost || best > 1 - DECIDED / 2) && random() < DROPPED) dropped = best;
      if (dropped !== undefined) return [];
      const chosen = random() < CURIOSITY ? options[Math.floor(random() * options.length)]! : favourite;
      mind.planner.describe(chosen.node, facts);
      const lesson = { ...facts, list: facts.list.slice(0, facts.count), target: 0 };
      steps.push({ sight, lesson, best, strayed: chosen !== favourite });
      return mind.planner.movesTo(chosen.node);
    },
    from?.some(({ kind, unseen }) => kind === 'stock' && unseen === 0),
  );
  const progress = Math.max(0, 1 - rules.workLeft(end) / rules.workLeft(deal));
  const shareHome = cardsIn(end, 'foundation').length / end.flatMap(({ cards }) => cards).length;
  let worth = dropped ?? (won ? 1 : consolation * progress + salvage * shareHome);
  for (const { lesson, best, strayed } of [...steps].reverse()) {
    lesson.target = worth;
    worth = strayed ? best : best + lambda * (worth - best);
  }
  return steps;
}

/** At least so many lessons. `onSight` hears of each table that one came from. */
export function selfPlay(practice: Practice, count: number, onSight: (sight: Sight) => void): Lesson[] {
  const lessons: Lesson[] = [];
  for (let from: Sight | undefined; lessons.length < count;) {
    const steps = playOne(practice, from);
    for (const { lesson, sight } of steps) {
      lessons.push(lesson);
      onSight(sight);
    }
    const surprises = steps.filter(
      ({ best }, at) => Math.abs((steps[at + 1]?.best ?? best) - best) > SURPRISE,
    );
    from =
      practice.random() < REPLAYED
        ? surprises[Math.floor(practice.random() * surprises.length)]?.sight
        : undefined;
  }
  return lessons;
}
