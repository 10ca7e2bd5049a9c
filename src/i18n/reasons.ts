import { cardsCleared } from '../core/clearing';
import type { Objection } from '../core/coaching';
import { mentionCarry } from '../core/mention';
import type { Position } from '../core/position';
import { isFetch, type Reason } from '../core/explain/reason';
import type { Carry, Move } from '../core/rules';
import { worded } from './explain';
import { sentences } from './joining';
import { adviceWords } from './moves';
import { t } from './t';

/** "Turns a card." The reason for a run of draws names the card that it is after. */
export const reasonWords = (reason: Reason): string =>
  sentences(isFetch(reason) && t.hint.drawUntil(reason), worded(t.reasons.of, reason));

/** A move and its reason, if it has one. */
export const hintWords = (position: Position, move: Move, reason: Reason | undefined): string =>
  sentences(!(reason && isFetch(reason)) && adviceWords(position, move), reason && reasonWords(reason));

function whyNotWords(position: Position, move: Carry): string {
  const [card, other] = cardsCleared(position, move);
  if (card) return other ? t.hint.whyNotPair({ card, other }) : t.hint.whyNotTake({ card });
  const { run, from, target } = mentionCarry(position, move);
  return t.hint.whyNot({ card: run.head, from, place: target.place });
}

/** "Why not move the 8 of spades from pile 1 to pile 4? That uses your only free red nine." */
export function objectionWords(position: Position, move: Carry, objection: Objection): string {
  return sentences(
    whyNotWords(position, move),
    worded(t.reasons.against, objection),
    objection.isClose && t.hint.closeCall(),
  );
}
