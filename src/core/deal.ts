import { formatCard, type Card } from './card';
import { isPlayableCode, isPositionCode, positionOfCode } from './layout-code';
import type { Position } from './position';
import { fail, ok, type Result } from './result';
import type { Rules } from './rules';

/** A deal's number, or a player's own layout: a FreeCell start's 52 cards row by row, or the code of any position. */
export type DealId = number | string;

export const LAST_DEAL = 2 ** 31 - 1;
export const LAST_PRO_DEAL = 2 ** 33 - 1;

export type DealProblem =
  | { readonly code: 'not-a-deal'; readonly text: string; readonly last: number }
  | { readonly code: 'joke-deal'; readonly text: string }
  | { readonly code: 'no-deal-given' | 'bad-board' };

export const isLayout = (deal: DealId): deal is string => typeof deal === 'string';

/** For messages, which call a layout by name instead. */
export const numberOf = (deal: DealId): number => (isLayout(deal) ? 0 : deal);

const isStartCode = (text: string): boolean =>
  /^([2-9ATJQK][CDHS]){52}$/.test(text) && new Set(text.match(/../g)).size === 52;

export const isLayoutCode = (text: string): boolean => isStartCode(text) || isPositionCode(text);

export const lastDealOf = (rules: Rules): number => (rules.isDealtAsFreeCell ? LAST_PRO_DEAL : LAST_DEAL);

export function hasDeal(rules: Rules, deal: DealId): boolean {
  if (!isLayout(deal)) return deal >= 1 && deal <= lastDealOf(rules);
  return isPositionCode(deal)
    ? isPlayableCode(rules, orderedDeck(rules), deal)
    : rules.isDealtAsFreeCell && isStartCode(deal);
}

export function parseDealNumber(rules: Rules, text: string): Result<number, DealProblem> {
  const typed = text
    .normalize('NFKC')
    .trim()
    .replace(/^(ms)?\s*#?\s*/i, '');
  if (text.trim() === '') return fail({ code: 'no-deal-given' });
  if (/^[-−–][12]$/.test(typed)) return fail({ code: 'joke-deal', text: `-${typed.slice(1)}` });
  // Thousands are parted in many ways, but always in threes.
  const deal = /^(\d+|[1-9]\d{0,2}([ ,.'’]\d{3})+)$/.test(typed) ? Number(typed.replace(/\D/g, '')) : 0;
  return hasDeal(rules, deal) ? ok(deal) : fail({ code: 'not-a-deal', text, last: lastDealOf(rules) });
}

export function parseLayoutCode(rules: Rules, text: string): Result<string, DealProblem> {
  const code = text.toUpperCase();
  return hasDeal(rules, code) ? ok(code) : fail({ code: 'bad-board' });
}

/** The `board` of a link, or else its `deal`. */
export function parseDealIn(rules: Rules, fields: URLSearchParams): Result<DealId, DealProblem> {
  const board = fields.get('board');
  return board === null ? parseDealNumber(rules, fields.get('deal') ?? '') : parseLayoutCode(rules, board);
}

export const dealField = (deal: DealId): Record<string, string> => ({
  [isLayout(deal) ? 'board' : 'deal']: String(deal),
});

export function orderedDeck({ decks, suits }: Rules): Card[] {
  const faces = Array.from({ length: 13 * decks }, (_, row) =>
    suits.map((suit) => ({ rank: (row % 13) + 1, suit })),
  );
  return faces.flat().map((face, id) => ({ id, ...face }));
}

/** Microsoft FreeCell's shuffle, as FreeCell Pro extends it. Links and saved games depend on it, so it can never change. */
function shuffled(deck: Card[], deal: number): Card[] {
  const dealt: Card[] = [];
  let state = deal;
  while (deck.length > 0) {
    state = (Math.imul(state, 214013) + 2531011) >>> 0;
    const high = state >>> 16;
    const drawn = deal >= 2 ** 32 ? high + 1 : deal > LAST_DEAL ? high | 0x8000 : high & 0x7fff;
    dealt.push(...deck.splice(drawn % deck.length, 1, ...deck.slice(-1)));
    deck.pop();
  }
  return dealt;
}

export function dealPosition(rules: Rules, deal: DealId): Position {
  const deck = orderedDeck(rules);
  if (!isLayout(deal)) return rules.deal(shuffled(deck, deal));
  if (isPositionCode(deal)) return positionOfCode(rules, deck, deal);
  return rules.deal(
    deal.match(/../g)?.flatMap((name) => deck.filter((card) => formatCard(card) === name)) ?? [],
  );
}
