import type { Objection, Standing } from '../core/coaching';
import { mentionCarry } from '../core/mention';
import type { Position } from '../core/position';
import { isFetch, type Reason } from '../core/reason';
import type { Carry, Move } from '../core/rules';
import { worded } from './explain';
import { sentences } from './joining';
import { adviceWords } from './moves';
import { t } from './t';

/** "Turns a card." The reason for a run of draws names the card that it is after. */
export const reasonWords = (reason: Reason): string =>
  sentences(isFetch(reason) && t.hint.drawUntil(reason), worded(t.reasons.of, reason));

/** A move and its reason. */
export const hintWords = (position: Position, move: Move, reason: Reason): string =>
  sentences(!isFetch(reason) && adviceWords(position, move), reasonWords(reason));

/** "Why not move the 8 of spades to pile 4? That uses your only free red nine." */
export function objectionWords(position: Position, move: Carry, objection: Objection): string {
  const { run, target } = mentionCarry(position, move);
  return sentences(
    t.hint.whyNot({ card: run.head, place: target.place }),
    worded(t.reasons.against, objection),
  );
}

/** A hint that is not the first for its position. */
export const alternativeWords = (standing: Standing, hint: string): string =>
  sentences(
    worded(t.hint.standing, standing),
    hint,
    standing.code === 'weaker' &&
      standing.drawback.code !== 'unclear' &&
      worded(t.reasons.against, standing.drawback),
  );
