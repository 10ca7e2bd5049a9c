import { isSafe } from '../../core/autoplay';
import { applyMove, applyMoves, refusal } from '../../core/moves';
import { contentsOf, type Position } from '../../core/position';
import type { Move, Rules } from '../../core/rules';
import { showsBlank } from '../../core/view';

function endOf(rules: Rules, start: Position, moves: readonly Move[]): Position | undefined {
  let position = start;
  for (const move of moves) {
    if (refusal(rules, position, move)) return undefined;
    position = applyMove(rules, position, move);
  }
  return position;
}

const keyOf = (position: Position | undefined): string | undefined => position?.map(contentsOf).join();

/** A plan that turns a card, without the moves that can as well wait until it is seen. Safe moves need not wait. */
export function essentialsOf(rules: Rules, start: Position, plan: readonly Move[]): readonly Move[] {
  // Which cards the stock brings up, or deals on, depends on all that came before.
  const first = plan.findLastIndex(({ kind }) => kind === 'stock') + 1;
  const end = keyOf(endOf(rules, start, plan));
  const shows = (moves: readonly Move[]): boolean => showsBlank(endOf(rules, start, moves) ?? []);
  let kept = plan;
  let waiting: readonly Move[] = [];
  for (let at = plan.length - 2; at >= first; at--) {
    const [move, before] = [plan[at]!, applyMoves(rules, start, plan.slice(0, at))];
    if (move.kind === 'carry' && isSafe(rules, before, move)) continue;
    const fewer: readonly Move[] = kept.filter((_, index) => index !== at);
    const more: readonly Move[] = [move, ...waiting];
    const showsLast = shows(fewer) && !shows(fewer.slice(0, -1));
    if (showsLast && keyOf(endOf(rules, start, [...fewer, ...more])) === end) [kept, waiting] = [fewer, more];
  }
  return kept;
}
