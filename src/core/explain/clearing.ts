import type { Face } from '../card';
import { cardsCleared, freeCards, landmarkOf } from '../clearing';
import { applyMove, applyMoves, legalMoves } from '../moves';
import { cardsIn, faceDownInPiles, type Position } from '../position';
import type { Move, Rules } from '../rules';

/* What a plan is for, in a game that clears its table. Unseen cards must be blanks. */

export type ClearingPoint =
  | {
      readonly code:
        | 'wins'
        | 'chain'
        | 'clears-peak'
        | 'clears-row'
        | 'goes-alone'
        | 'thins-stock'
        | 'no-play'
        | 'draws'
        | 'toward-win';
    }
  | { readonly code: 'shows-cards' | 'clears-cards'; readonly count: number }
  | { readonly code: 'uncovers'; readonly card: Face }
  | { readonly code: 'fetches-partner'; readonly card: Face; readonly other: Face };

function pointOfDraws(
  rules: Rules,
  start: Position,
  plan: readonly Move[],
): ClearingPoint & { readonly moves: number } {
  const draws = plan.findIndex(({ kind }) => kind === 'carry');
  const next = plan[draws];
  if (next) {
    const position = applyMoves(rules, start, plan.slice(0, draws));
    const cleared = cardsCleared(position, next);
    const card = cardsIn(position, 'stock').at(-1);
    const other = cleared.find((one) => one !== card);
    if (card && other && cleared.includes(card))
      return { code: 'fetches-partner', card, other, moves: draws + 1 };
  }
  const isForced = legalMoves(rules, start).length === 1;
  return { code: isForced ? 'no-play' : plan.length > 1 ? 'toward-win' : 'draws', moves: 1 };
}

/** The most telling thing that is true of a plan's first move. */
export function clearingPointOf(
  rules: Rules,
  start: Position,
  first: Move,
  plan: readonly Move[],
): ClearingPoint & { readonly moves: number } {
  if (first.kind === 'stock') return pointOfDraws(rules, start, plan);
  const chain = [...plan, { kind: 'stock' }].findIndex(({ kind }) => kind === 'stock');
  if (rules.isWon(applyMoves(rules, start, plan.slice(0, chain)))) return { code: 'wins', moves: chain };
  const after = applyMove(rules, start, first);
  const landmark = landmarkOf(start, after);
  if (landmark) return { code: `clears-${landmark}`, moves: 1 };
  if (rules.clears === 'neighbours' && chain > 1) return { code: 'chain', moves: chain };
  const turned = faceDownInPiles(start) - faceDownInPiles(after);
  if (turned > 0) return { code: 'shows-cards', count: turned, moves: 1 };
  const wasFree = freeCards(start);
  const card = freeCards(after).find((free) => !wasFree.includes(free));
  if (card) return { code: 'uncovers', card, moves: 1 };
  if (rules.clears === 'pairs' && cardsCleared(start, first).length === 1)
    return { code: 'goes-alone', moves: 1 };
  const count = rules.workLeft(start) - rules.workLeft(after);
  return count > 0 ? { code: 'clears-cards', count, moves: 1 } : { code: 'thins-stock', moves: 1 };
}
