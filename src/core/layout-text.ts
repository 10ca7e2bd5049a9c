import { parseCard, type Face } from './card';

/* What every form of a layout is read into, and the words that they all share. */

/** How cards that are written one after another are to be laid out. */
export type Order = 'rows' | 'piles';

export interface Word {
  readonly text: string;
  /** From 1, or 0 in a form that has no lines. */
  readonly line: number;
  /** What stands between it and the word before. */
  readonly lead?: string;
  readonly isFaceDown?: boolean;
}

/** The cards of one place as they were written: a pile from its bottom, and the stock from its top. */
export interface Row {
  /** The place's name in the notation, and what the writer called it. */
  readonly name: string;
  readonly label?: string;
  readonly line: number;
  readonly words: readonly Word[];
}

export interface Written {
  readonly rows: readonly Row[];
  /** A whole deck, of which nothing may be left out. */
  readonly isDeal?: boolean;
  /** Whether it says which cards lie face down, even if none does. */
  readonly hasMarks?: boolean;
  /** Which pass through the stock it is, from 1. */
  readonly pass?: { readonly number: number; readonly line: number } | undefined;
}

export const UNKNOWN_CARD = '??';

const CARD = /(?:10|[2-9atjqk])[cdhs♠-♧]|\?\?/gi;

export const faceOf = (token: string): Face | undefined =>
  parseCard(
    token
      .toUpperCase()
      .replace(/^10/, 'T')
      // The black signs and then the white, as Unicode has them from U+2660.
      .replace(/[♠-♧]/, (sign) => 'SHDC'.charAt(sign.charCodeAt(0) % 4)),
  );

export const isCard = ({ text }: Word): boolean => text === UNKNOWN_CARD || faceOf(text) !== undefined;

/** It stands where there is no card. */
export const isGap = ({ text }: Word): boolean => /^([-–—._]{1,2}|\(?(empty|none)\)?)$/i.test(text);

export const isStray = (word: Word): boolean => !isCard(word) && !isGap(word);

/** Cards may also be written with nothing but a stroke between them, or nothing. Those in angle brackets lie face down. */
export function wordsIn(text: string, line = 0): Word[] {
  let isFaceDown = false;
  return [...`${text} .`.matchAll(/([\s,;、=<>"'|[\]]*)([^\s,;、=<>"'|[\]]+)/g)]
    .slice(0, -1)
    .flatMap(([, lead = '', token = '']) => {
      if (/[<>]/.test(lead)) isFaceDown = lead.lastIndexOf('<') > lead.lastIndexOf('>');
      const texts = (/^[-/.]*$/.test(token.replace(CARD, '')) && token.match(CARD)) || [token];
      return texts.map((text, at) => ({ text, line, lead: at === 0 ? lead : '', isFaceDown }));
    });
}
