import type { Face, Suit } from '../core/card';
import { cardsCleared } from '../core/clearing';
import { mentionCarry, mentionTarget, stockUse } from '../core/mention';
import { placeAt, type Position } from '../core/position';
import type { Move } from '../core/rules';
import { letterOf } from './letters';
import { t } from './t';

export const SUIT_SIGNS: Record<Suit, string> = { C: '♣', D: '♦', H: '♥', S: '♠' };

const signOf = (face: Face): string => letterOf(face) + SUIT_SIGNS[face.suit];

/** "Move the 7 of hearts from pile 1 onto the 8 of spades in pile 4." */
export function adviceWords(position: Position, move: Move): string {
  if (move.kind === 'stock') return t.moves.stockAdvice[stockUse(position)]();
  const [card, other] = cardsCleared(position, move);
  if (!card) return t.moves.advice(mentionCarry(position, move));
  return other ? t.moves.pairAdvice({ card, other }) : t.moves.takeAdvice({ card });
}

/** "7♥ to 8♠", "K♣ to cell A", "Q♠ + A♥". A run goes by its first card. */
export function moveWords(position: Position, move: Move): string {
  if (move.kind === 'stock') return t.moves.stockInShort[stockUse(position)]();
  const cleared = cardsCleared(position, move);
  if (cleared.length > 0) return cleared.map(signOf).join(' + ');
  const card = signOf(mentionCarry(position, move).run.head);
  const target = mentionTarget(placeAt(position, move.to));
  if (target.on === 'card') return t.moves.toCard({ card, onto: signOf(target.top) });
  return target.place.kind === 'foundation' ? t.moves.home({ card }) : t.moves.toPlace({ card, ...target });
}
