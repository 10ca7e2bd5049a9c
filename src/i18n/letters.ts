import { ACE, JACK, KING, rankSign, type Face } from '../core/card';
import { t } from './t';

let isEnglish = false;

export function keepEnglishLetters(keeps: boolean): void {
  isEnglish = keeps;
}

/** What the corner of a card shows: a German queen has a D. */
export const letterOf = (face: Face): string =>
  (!isEnglish && t.cards.letters().split(' ')[[ACE, JACK, JACK + 1, KING].indexOf(face.rank)]) ||
  rankSign(face);
