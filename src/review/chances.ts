import type { Remark } from '../core/coaching';
import { drawbackOf, type Drawback } from '../core/explain/drawback';
import type { Line, Rules } from '../core/rules';
import { positionOf, viewOf } from '../core/view';

/* A game that hides cards, parted into the player's decisions and the luck of the cards. All of it is estimated. */

/** A change of chance that is smaller than this may be only the coach's own noise. `npm run bench -- noise` fits both. */
export const NOISE = 0.08;
/** When the chance is already low, a smaller loss counts if it halves what there was. */
export const LEAST_LOSS = 0.04;
/** A game whose chance stays under this is as good as lost. */
const HOPELESS = 0.1;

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

/** What a move did to the estimate before any card that it turned was seen, noise and all. */
export function changeAt(remarks: readonly Remark[], move: number): Swing | undefined {
  const [here, next] = [remarks[move], remarks[move + 1]];
  if (here?.isUnrated) return undefined;
  return here && next && { move, before: here.chance, after: here.blind?.chance ?? next.chance };
}

/** The same, except that the coach's own move costs nothing, and nor does one that gives up nothing. */
export function decisionAt(remarks: readonly Remark[], move: number): Swing | undefined {
  const change = changeAt(remarks, move);
  return change && remarks[move]?.isBlameless ? { ...change, after: change.before } : change;
}

/** The player's own decisions, for as long as the coach saw any hope. */
export const decisionsIn = (remarks: readonly Remark[], hinted: readonly number[]): Swing[] =>
  remarks
    .flatMap(({ at }) => decisionAt(remarks, at) ?? [])
    .filter(({ move, before }) => before > 0 && !hinted.includes(move));

/** What a move cost that the player could see, beside the coach's plan. */
export function costOf(
  rules: Rules,
  line: Line,
  remarks: readonly Remark[],
  move: number,
): Drawback | undefined {
  const [here, next, played] = [remarks[move], remarks[move + 1], line.moves[move]];
  if (!here || !next || !played) return undefined;
  const seen = positionOf(rules, viewOf(line, move));
  return drawbackOf(rules, seen, here.plan, played, here.blind ? undefined : next.plan);
}

/** Up to three, the worst first. */
export const costliestOf = (decisions: readonly Swing[]): Swing[] =>
  decisions
    .filter(isCostly)
    .sort((one, other) => gainOf(one) - gainOf(other))
    .slice(0, 3);

/** The percentage of decisions that were not costly. Only a game with none that was gets 100. */
export const accuracyOf = (decisions: readonly Swing[]): number =>
  Math.floor((100 * decisions.filter((decision) => !isCostly(decision)).length) / decisions.length);

/** What the cards that each move showed did to the chance, the worst first. */
const turnsIn = (remarks: readonly Remark[]): Swing[] =>
  remarks
    .flatMap(({ at: move, blind, isUnrated }) => {
      const after = remarks[move + 1]?.chance;
      return !blind || isUnrated || after === undefined ? [] : { move, before: blind.expected, after };
    })
    .sort((one, other) => gainOf(one) - gainOf(other));

/** The turns at which new cards helped most and hurt most, where that is beyond the noise. */
export function luckIn(remarks: readonly Remark[]): Record<'luckiest' | 'unluckiest', Swing | undefined> {
  const turns = turnsIn(remarks);
  return {
    luckiest: turns.findLast((turn) => gainOf(turn) >= NOISE),
    unluckiest: turns.find(isCostly),
  };
}

/** The worst turn of a game whose chance was gone before any costly decision, and gone mostly by the cards. */
export function lossToLuck(remarks: readonly Remark[], decisions: readonly Swing[]): Swing | undefined {
  const lastHope = remarks.findLastIndex(({ chance }) => chance >= HOPELESS);
  const fall = (remarks[lastHope + 1]?.chance ?? NaN) - (remarks[0]?.chance ?? NaN);
  const turns = turnsIn(remarks).filter(({ move }) => move <= lastHope);
  const isBadLuck = turns.reduce((sum, turn) => sum + gainOf(turn), 0) <= fall / 2;
  const hasMistake = decisions.some((decision) => decision.move <= lastHope && isCostly(decision));
  return isBadLuck && !hasMistake ? turns.find(isCostly) : undefined;
}
