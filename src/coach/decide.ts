import { applyMove } from '../core/moves';
import { isSameMove, type Move, type Rules } from '../core/rules';
import { withBlanks, withoutBlanks, type Sight } from '../core/view';
import { Foresight, type Reach } from './foresight';
import type { Effort } from './planner';
import { optionAt, weigh, type Mind, type Option, type Weighed } from './weigh';

/** All the work that goes into one plan. */
export interface Thought extends Effort {
  /** How many of the best plans are looked past, of those within `margin` log-odds of the best. */
  readonly rivals: number;
  readonly margin: number;
  readonly reach: Reach;
}

/** The moves as far as the next new card or the win, and how the game then stands. With no moves, it is lost. */
export interface Plan {
  readonly moves: readonly Move[];
  readonly logOdds: number;
}

/** The network's own opinion of a plan keeps this share, since looking ahead has its noise too. */
const FIRST_OPINION = 0.35;
/** The share of the rivals that is kept for plans which show different cards. */
const VARIETY = 0.6;

type Rival = Option & Plan;

function lookedPast(rival: Rival, foresight: Foresight): Rival {
  const { logOdds, worth } = foresight.after(rival.moves);
  const blend = (first: number, later: number): number => later + FIRST_OPINION * (first - later);
  return { ...rival, logOdds: blend(rival.logOdds, logOdds), worth: blend(rival.worth, worth - rival.toll) };
}

const byWorth = (one: Option, other: Option): number => other.worth - one.worth;

/** The best plans of different groups come first, since those of one group differ little. */
function rivalsAmong(options: Option[], { rivals, margin }: Thought): Option[] {
  const sorted = options.sort(byWorth);
  const close = sorted.filter(({ worth }) => worth >= sorted[0]!.worth - margin);
  const leaders = close.filter((option) => close.find(({ group }) => group === option.group) === option);
  return [...new Set([...leaders.slice(0, Math.ceil(rivals * VARIETY)), ...close])].slice(0, rivals);
}

function bestPlan(
  rules: Rules,
  mind: Mind,
  sight: Sight,
  thought: Thought,
  { kind, options }: Weighed,
): Plan {
  // Looking ahead uses the planner, so the moves are spelt out first.
  const rivals = rivalsAmong(options, thought).map((option) => ({
    ...option,
    moves: mind.planner.movesTo(option.node),
  }));
  if (kind !== 'shows') return rivals[0]!;
  const foresight = new Foresight(rules, mind, thought.reach, sight);
  return rivals.map((rival) => lookedPast(rival, foresight)).sort(byWorth)[0]!;
}

export const decide = (rules: Rules, mind: Mind, sight: Sight, thought: Thought): Plan =>
  bestPlan(rules, mind, sight, thought, weigh(mind, sight, thought));

/** The best plan that begins with none of some moves, if the search found one. */
export function decideWithout(
  rules: Rules,
  mind: Mind,
  sight: Sight,
  thought: Thought,
  firstMoves: readonly Move[],
): Plan | undefined {
  const { kind, options } = weigh(mind, sight, thought);
  const others = options.filter(({ node }) => {
    const [first] = mind.planner.movesTo(node);
    return first && !firstMoves.some((move) => isSameMove(move, first));
  });
  return others.length > 0 ? bestPlan(rules, mind, sight, thought, { kind, options: others }) : undefined;
}

/** The log-odds after a move that shows new cards, before they are seen. */
export function weighBlindMove(rules: Rules, mind: Mind, before: Sight, move: Move, reach: Reach): number {
  const after = move.kind === 'stock' ? before : withoutBlanks(applyMove(rules, withBlanks(before), move));
  const option = optionAt(mind, mind.planner.standStill(after), 'shows');
  return lookedPast({ ...option, moves: [move] }, new Foresight(rules, mind, reach, before)).logOdds;
}
