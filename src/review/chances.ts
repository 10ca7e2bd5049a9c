import type { Remark } from '../core/coaching';
import { isSameMove, type Move } from '../core/rules';

/* A game that hides cards, parted into the player's decisions and the luck of the cards. All of it is estimated. */

/** A change of chance that is smaller than this may be only the coach's own noise. */
const NOISE = 0.07;
/** When the chance is already low, a smaller loss counts if it halves what there was. */
const LEAST_LOSS = 0.04;

/** The chance before and after something that happened at a move, which is counted from 0. */
export interface Swing {
  readonly move: number;
  readonly before: number;
  readonly after: number;
}

/** Only a chance that is certain is shown as 0 or 100. */
export const percentOf = (chance: number): number =>
  chance === 0 || chance === 1 ? chance * 100 : Math.min(99, Math.max(1, Math.round(chance * 100)));

const gainOf = ({ before, after }: Swing): number => after - before;

export const isCostly = ({ before, after }: Swing): boolean =>
  before - after >= NOISE || (before - after >= LEAST_LOSS && after <= before / 2);

/** What a move did to the chance before any card that it turned was seen. The coach's own move costs nothing. */
export function decisionAt(
  remarks: readonly Remark[],
  moves: readonly Move[],
  move: number,
): Swing | undefined {
  const [here, next, played] = [remarks[move], remarks[move + 1], moves[move]];
  if (!here || !next || !played) return undefined;
  const isAdvised = here.plan[0] !== undefined && isSameMove(here.plan[0], played);
  return { move, before: here.chance, after: isAdvised ? here.chance : (here.blindChance ?? next.chance) };
}

/** The player's own decisions, for as long as the coach saw any hope. */
export const decisionsIn = (
  remarks: readonly Remark[],
  moves: readonly Move[],
  hinted: readonly number[],
): Swing[] =>
  remarks
    .flatMap(({ at }) => decisionAt(remarks, moves, at) ?? [])
    .filter(({ move, before }) => before > 0 && !hinted.includes(move));

/** Up to three, the worst first. */
export const costliestOf = (decisions: readonly Swing[]): Swing[] =>
  decisions
    .filter(isCostly)
    .sort((one, other) => gainOf(one) - gainOf(other))
    .slice(0, 3);

/** The percentage of decisions that were not costly. Only a game with none that was gets 100. */
export const accuracyOf = (decisions: readonly Swing[]): number =>
  Math.floor((100 * decisions.filter((decision) => !isCostly(decision)).length) / decisions.length);

/** The turns at which new cards helped most and hurt most, where that is beyond the noise. */
export function luckIn(remarks: readonly Remark[]): Record<'luckiest' | 'unluckiest', Swing | undefined> {
  const turns = remarks
    .flatMap(({ at: move, blindChance: before }) => {
      const after = remarks[move + 1]?.chance;
      return before === undefined || after === undefined ? [] : { move, before, after };
    })
    .sort((one, other) => gainOf(one) - gainOf(other));
  return {
    luckiest: turns.findLast((turn) => gainOf(turn) >= NOISE),
    unluckiest: turns.find(isCostly),
  };
}
