import { formatCard, parseCard, SUITS } from './card';
import { dealPosition, parseDealNumber, parseLayoutCode, type DealId } from './deal';
import { positionFrom, type PartlyKnown } from './forms/check';
import { digitsForm } from './forms/deck';
import { jsonForm } from './forms/json';
import { linesIn } from './forms/lines';
import { atLine, type LayoutProblem } from './forms/problem';
import { writtenOn } from './forms/table';
import { isPositionCode } from './layout-code';
import { UNKNOWN_CARD, type Order, type Written } from './layout-text';
import { placesOf, stockOf, type Position } from './position';
import { fail, ok, type Result } from './result';
import type { Rules } from './rules';

/* The one reader of a position in any form, and the id that a link gives it. */

export const MOST_LAYOUT_LENGTH = 20_000;

/** The deal that a text only names: as `ms617`, or by a link or a code of ours. */
export function dealNamedBy(rules: Rules, text: string): Result<DealId, LayoutProblem> | undefined {
  const [, number] = /^["']?(ms[\s#]*\d+)[\s"',;]*$/i.exec(text.normalize('NFKC').trim()) ?? [];
  const [, code] = /[#&]board=([\w.-]*\w)/.exec(text) ?? /^(\d-[\w.-]{104,})$/.exec(text.trim()) ?? [];
  const deal = number ? parseDealNumber(rules, number) : code && parseLayoutCode(rules, code);
  if (!deal) return undefined;
  return deal.ok ? deal : fail({ code: 'other-game' });
}

function writtenIn(rules: Rules, text: string, order?: Order): Result<Written, LayoutProblem> {
  if (/^[^\S\r\n]*\{/m.test(text)) return jsonForm(rules, text);
  const lines = linesIn(text);
  if (lines.length > 0) return writtenOn(rules, lines, text.includes('<'), order);
  // A title may stand above the digits, and they may be spaced or wrapped.
  const digits = text.split(/[\r\n]/).map((line) => line.replace(/[\s,;"']/g, ''));
  const run = digits.filter((line) => /^\d{3,}$/.test(line)).join('');
  if (run.length > 100) return digitsForm(rules, run);
  return fail({ code: text.trim() === '' ? 'no-layout' : 'unknown-form' });
}

function read(
  rules: Rules,
  text: string,
  takesUnknown: boolean,
  order?: Order,
): Result<PartlyKnown, LayoutProblem> {
  if (text.length > MOST_LAYOUT_LENGTH) return fail({ code: 'layout-too-long' });
  const named = dealNamedBy(rules, text);
  if (named) return named.ok ? ok({ position: dealPosition(rules, named.value), standIns: [] }) : named;
  const written = writtenIn(rules, text, order);
  if (!written.ok) return written;
  const unknown = written.value.rows.flatMap(({ words }) => words).find((word) => word.text === UNKNOWN_CARD);
  if (unknown && !takesUnknown) return fail(atLine(unknown.line, { code: 'needs-every-card' }));
  return positionFrom(rules, written.value);
}

/** `??` may stand for any card that is out of sight. */
export const parsePartlyKnown = (
  rules: Rules,
  text: string,
  order?: Order,
): Result<PartlyKnown, LayoutProblem> => read(rules, text, true, order);

export function parseLayout(rules: Rules, text: string, order?: Order): Result<Position, LayoutProblem> {
  const layout = read(rules, text, false, order);
  return layout.ok ? ok(layout.value.position) : layout;
}

/** How often the waste has been turned over, where that is limited. */
export const recyclesIn = (rules: Rules, position: Position): number =>
  (stockOf(rules.deal([]))?.passesLeft ?? 0) - (stockOf(position)?.passesLeft ?? 0) || 0;

const MICROSOFT_DEALS = 1_000_000;

/** The code of a start that is dealt as FreeCell is. */
export function layoutCodeOf(start: Position): string {
  const piles = placesOf(start, 'pile');
  const rows = piles[0]?.cards.map((_, row) => piles.flatMap(({ cards }) => cards[row] ?? [])) ?? [];
  return rows.flat().map(formatCard).join('');
}

/** The code of any position. Such a start has the shorter one, and `layout-code.ts` reads the others. */
export function codeOf(rules: Rules, position: Position): string {
  const dealt = dealPosition(rules, 1);
  if (rules.isDealtAsFreeCell && dealt.every(({ cards }, at) => cards.length === position[at]?.cards.length))
    return layoutCodeOf(position);
  const parts = position.map(({ kind, cards, faceDown, spot }) =>
    cards
      .map(
        (card, depth) => formatCard(card) + (kind === 'pile' && !spot && depth === faceDown - 1 ? '.' : ''),
      )
      .join(''),
  );
  // A link that ends in a hyphen would lose it in a message.
  return [recyclesIn(rules, position), ...parts].join('-').replace(/-+$/, '');
}

/** Which of Microsoft's first million deals a layout is, if any. */
export function microsoftDealOf(rules: Rules, code: string): number | undefined {
  if (isPositionCode(code)) return undefined;
  const { rank = 0, suit = 'C' } = parseCard(code.slice(0, 2)) ?? {};
  const second = parseCard(code.slice(2, 4));
  const [first, next] = [
    4 * (rank - 1) + SUITS.indexOf(suit),
    second && 4 * (second.rank - 1) + SUITS.indexOf(second.suit),
  ];
  const step = (state: number): number => (Math.imul(state, 214013) + 2531011) & 0x7fffffff;
  for (let deal = 1; deal <= MICROSOFT_DEALS; deal++) {
    // Two cards rule out all but a few hundred deals, and only those are dealt whole.
    const state = step(deal);
    if ((state >>> 16) % 52 !== first || (step(state) >>> 16) % 51 !== (next === 51 ? first : next)) continue;
    if (layoutCodeOf(dealPosition(rules, deal)) === code) return deal;
  }
  return undefined;
}

/** A position's number if it is one of those deals, else its code. */
export function dealIdOf(rules: Rules, position: Position): DealId {
  const code = codeOf(rules, position);
  return microsoftDealOf(rules, code) ?? code;
}
