import { applyMove } from '../core/moves';
import { isSameMove, type Move, type Rules } from '../core/rules';
import { withBlanks, withoutBlanks, type Sight } from '../core/view';
import { Foresight, type Reach } from './foresight';
import type { Effort } from './planner';
import { bestOf, optionAt, weigh, worthOf, type Mind, type Option, type Weighed } from './weigh';

/** All the work that goes into one plan. */
export interface Thought extends Effort {
  /** How many of the best plans are looked past, of those whose worth is within `margin` of the best. */
  readonly rivals: number;
  readonly margin: number;
  readonly reach: Reach;
  /** How many times a plan's toll counts. More than once, and of two that are equal within the noise the plainer wins. */
  readonly plainness: number;
}

/** The moves as far as the next new card or the win, and how the game then stands. With no moves, it is lost. */
export interface Plan {
  readonly moves: readonly Move[];
  readonly logOdds: number;
}

/** The share of the rivals that is kept for plans which show different cards. */
const VARIETY = 0.6;

function rivalsAmong(options: readonly Option[], { rivals, margin }: Thought): Option[] {
  const least = worthOf(bestOf(options)) - margin;
  const close = options
    .filter((option) => worthOf(option) >= least)
    .sort((one, other) => worthOf(other) - worthOf(one));
  // The best plans of different groups come first, since those of one group differ little.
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
  const tolled = options.map((option) => ({ ...option, toll: option.toll * thought.plainness }));
  // Looking ahead uses the planner, so the moves are spelt out first.
  const rivals = rivalsAmong(tolled, thought).map((option) => ({
    ...option,
    moves: mind.planner.movesTo(option.node),
  }));
  if (kind !== 'shows') return rivals[0]!;
  const foresight = new Foresight(rules, mind, thought.reach, sight);
  const { moves, logOdds } = bestOf(
    rivals.map((rival) => ({ moves: rival.moves, ...foresight.past(rival) })),
  );
  return { moves: mind.planner.essentials?.(moves, sight) ?? moves, logOdds };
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
    const moves = mind.planner.movesTo(node);
    const [first] = (kind === 'shows' && mind.planner.essentials?.(moves, sight)) || moves;
    return first && !firstMoves.some((move) => isSameMove(move, first));
  });
  return others.length > 0 ? bestPlan(rules, mind, sight, thought, { kind, options: others }) : undefined;
}

/** The log-odds after a move that shows new cards, before they are seen. */
export function weighBlindMove(rules: Rules, mind: Mind, before: Sight, move: Move, reach: Reach): number {
  const after = move.kind === 'stock' ? before : withoutBlanks(applyMove(rules, withBlanks(before), move));
  const option = optionAt(mind, mind.planner.standStill(after), 'shows');
  return new Foresight(rules, mind, reach, before).past({ ...option, moves: [move] }).logOdds;
}
