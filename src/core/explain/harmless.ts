import { likenessOf } from '../aim';
import { safeMove } from '../autoplay';
import { applyMove, applyMoves, carriesOf, refusal } from '../moves';
import { cardsIn, stockOf, type Position } from '../position';
import { isSameMove, type Carry, type Move, type Rules } from '../rules';

/* Moves that give up nothing, which the rules alone can tell. Unseen cards must be blanks. */

/** Whether a plan makes a move later that could as well be made first, to the same end. */
export function isTransposition(rules: Rules, start: Position, plan: readonly Move[], move: Move): boolean {
  const end = likenessOf(applyMoves(rules, start, plan));
  return plan.some((planned, at) => {
    if (!isSameMove(planned, move)) return false;
    let position = start;
    for (const next of [move, ...plan.slice(0, at), ...plan.slice(at + 1)]) {
      if (refusal(rules, position, next)) return false;
      position = applyMove(rules, position, next);
    }
    return likenessOf(position) === end;
  });
}

/** Whether the second of two moves puts the table back as it was. */
export const takesBack = (rules: Rules, start: Position, move: Move, next: Move | undefined): boolean =>
  next !== undefined && likenessOf(applyMoves(rules, start, [move, next])) === likenessOf(start);

function canBeTakenBack(rules: Rules, start: Position, move: Carry): boolean {
  const back = { ...move, from: move.to, to: move.from };
  return !refusal(rules, applyMove(rules, start, move), back) && takesBack(rules, start, move, back);
}

/** With passes to spare, a draw loses only the card that it covers, and only if the next pass will not bring that up. */
function isHarmlessDraw(rules: Rules, start: Position, plan: readonly Move[]): boolean {
  const stock = stockOf(start);
  if (stock?.feeds !== 'waste' || stock.passesLeft !== Infinity) return false;
  const isInStep = cardsIn(start, 'waste').length % (rules.stock?.cardsPerUse ?? 1) === 0;
  if (isInStep || stock.cards.length === 0) return true;
  const from = start.findIndex(({ kind }) => kind === 'waste');
  const firstUse = plan.find((move) => move.kind === 'stock' || move.from === from);
  return firstUse?.kind !== 'carry' && carriesOf(rules, start, { from, count: 1 }).length === 0;
}

/** Whether a move leaves open all that was open before, where `plan` is the best that is known. */
export function isHarmless(rules: Rules, start: Position, plan: readonly Move[], move: Move): boolean {
  if (isTransposition(rules, start, plan, move)) return true;
  if (move.kind === 'stock') return isHarmlessDraw(rules, start, plan);
  const safe = safeMove(rules, start);
  return (safe !== undefined && isSameMove(safe, move)) || canBeTakenBack(rules, start, move);
}
