import type { Card } from './card';
import type { Position } from './position';
import { fail, ok, type Result } from './result';
import type { Rules } from './rules';

export const LAST_DEAL = 2147483647;

export type DealProblem =
  | { readonly code: 'not-a-deal'; readonly text: string; readonly last: number }
  | { readonly code: 'no-deal-given' };

export function parseDealNumber(text: string): Result<number, DealProblem> {
  if (text.trim() === '') return fail({ code: 'no-deal-given' });
  const digits = text.normalize('NFKC').trim().replace(/^#/, '');
  const deal = /^\d+$/.test(digits) ? Number(digits) : 0;
  return deal >= 1 && deal <= LAST_DEAL ? ok(deal) : fail({ code: 'not-a-deal', text, last: LAST_DEAL });
}

function orderedDeck({ decks, suits }: Rules): Card[] {
  const faces = Array.from({ length: 13 * decks }, (_, row) =>
    suits.map((suit) => ({ rank: (row % 13) + 1, suit })),
  );
  return faces.flat().map((face, id) => ({ id, ...face }));
}

/** Microsoft FreeCell's shuffle. Links and saved games depend on it, so it can never change. */
function shuffled(deck: Card[], deal: number): Card[] {
  const dealt: Card[] = [];
  let state = deal;
  while (deck.length > 0) {
    state = (Math.imul(state, 214013) + 2531011) & 0x7fffffff;
    const chosen = (state >>> 16) % deck.length;
    dealt.push(...deck.splice(chosen, 1, ...deck.slice(-1)));
    deck.pop();
  }
  return dealt;
}

export const dealPosition = (rules: Rules, deal: number): Position =>
  rules.deal(shuffled(orderedDeck(rules), deal));
