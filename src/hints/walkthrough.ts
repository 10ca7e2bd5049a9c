import { cardsCleared } from '../core/clearing';
import { gainsOf, isGreat } from '../core/explain/gain';
import { applyMove } from '../core/moves';
import { cardsOf, placeAt, stockOf, type Position } from '../core/position';
import { purposeOf } from '../core/explain/purpose';
import { isFetch, reasonFor, type Reason } from '../core/explain/reason';
import type { Move, Rules } from '../core/rules';

/** One picture of a plan: the table so far, on which the cards that the plan has moved are ghosts. */
export interface Scene {
  readonly position: Position;
  /** The move that comes next, and why. The picture of the plan's end has none. */
  readonly next?: { readonly move: Move; readonly reason: Reason | undefined };
}

/** What a plan's first move does by itself, or for a later one. The hint has told what the whole plan is for. */
function reasonForStep(rules: Rules, position: Position, plan: readonly Move[]): Reason | undefined {
  const reason = reasonFor(rules, position, plan, 'toward-win');
  if (rules.clears) return reason;
  if (plan[0]?.kind === 'stock') return isFetch(reason) ? reason : undefined;
  const [gain] = gainsOf(rules, position, plan);
  const point = isGreat(gain) ? gain : (purposeOf(rules, position, plan) ?? gain);
  return point && { ...point, moves: 1, inSuit: reason.inSuit };
}

/**
 * A plan, a picture for each move and one for its end. A run of draws is one picture. A card that is face down in a
 * pile stays so, and a last use of the stock is only pointed at, so no picture shows more than the player has seen.
 */
export function scenesOf(rules: Rules, start: Position, plan: readonly Move[]): Scene[] {
  const moved = new Set<number>();
  const pictureOf = (position: Position): Position =>
    position.map((place, index) => ({
      ...place,
      cards: place.cards.map((card) => (moved.has(card.id) ? { ...card, isGhost: true } : card)),
      faceDown: place.kind === 'pile' ? placeAt(start, index).faceDown : place.faceDown,
    }));
  const scenes: Scene[] = [];
  let position = start;
  for (const [at, move] of plan.entries()) {
    const last = scenes.at(-1)?.next;
    if (!(move.kind === 'stock' && last?.reason && isFetch(last.reason))) {
      const reason = reasonForStep(rules, position, plan.slice(at));
      scenes.push({ position: pictureOf(position), next: { move, reason } });
    }
    if (move.kind === 'carry')
      for (const { id } of [...cardsOf(position, move), ...cardsCleared(position, move)]) moved.add(id);
    position = applyMove(rules, position, move);
  }
  if (plan.at(-1)?.kind !== 'carry') return scenes;
  // The last move may have taken the top of a stock that shows its top.
  const end = pictureOf(position).map((place) =>
    place.kind === 'stock' && place.cards.length !== stockOf(scenes.at(-1)?.position ?? [])?.cards.length
      ? { ...place, faceDown: place.cards.length }
      : place,
  );
  return [...scenes, { position: end }];
}
