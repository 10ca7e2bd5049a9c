import { formatCard, parseCard, SUITS, type Card, type Face } from './card';
import { rowsOf } from './clearing';
import { dealPosition, type DealId } from './deal';
import {
  cellRows,
  faceOf,
  rowsOfText,
  tokensIn,
  type Order,
  type Row,
  type TextProblem,
} from './layout-text';
import { placesOf, type Place, type Position } from './position';
import { fail, ok, type Result } from './result';
import type { Rules } from './rules';

/* A starting layout as text or JSON, checked against the game's deck, and the id that a link gives it. */

export const MOST_LAYOUT_LENGTH = 20_000;

type Named = Pick<Place, 'kind' | 'name'>;

export type LayoutProblem =
  | TextProblem
  | { readonly code: 'layout-too-long' | 'no-layout' | 'bad-json' | 'several-layouts' }
  | { readonly code: 'unknown-place'; readonly text: string }
  | { readonly code: 'wrong-rows'; readonly found: string; readonly needed: string }
  | { readonly code: 'too-many-piles'; readonly most: number }
  | { readonly code: 'unknown-card' | 'foreign-card'; readonly text: string; readonly place: Named }
  | { readonly code: 'missing-card'; readonly card: Face; readonly sign: string; readonly others: number }
  | {
      readonly code: 'extra-card';
      readonly card: Face;
      readonly sign: string;
      readonly copies: number;
      readonly first: Named;
      readonly last: Named;
      readonly cause?: LayoutProblem;
    }
  | { readonly code: 'wrong-size'; readonly place: Named; readonly count: number; readonly needed: number };

type LayoutJson = ({ piles: string[] } | { rows: string[] }) & {
  waste?: string;
  stock?: string;
  reserve?: string;
  foundations?: unknown;
  cells?: unknown;
};

function rowsOfJson(text: string): Result<Row[], LayoutProblem> {
  if (/\}\s*\{/.test(text)) return fail({ code: 'several-layouts' });
  try {
    const { waste, stock, reserve, foundations, cells, ...table } = JSON.parse(text) as LayoutJson;
    const lines = 'piles' in table ? table.piles : table.rows;
    const rows: Row[] = lines.map((line) => ({ label: undefined, tokens: tokensIn(line) }));
    if (waste) rows.push({ label: 'w', tokens: tokensIn(waste) });
    if (reserve) rows.push({ label: 'r', tokens: tokensIn(reserve) });
    const home = typeof foundations === 'string' ? tokensIn(foundations).filter(faceOf) : [];
    if (home.length > 0) rows.push({ label: 'h', tokens: home });
    if (typeof cells === 'string') rows.push(...cellRows(cells));
    return ok(stock ? [...rows, { label: 's', tokens: tokensIn(stock) }] : rows);
  } catch {
    return fail({ code: 'bad-json' });
  }
}

/** A table of rows is written as its rows, or all on one line. This gives each of its cards a line, as its own pile. */
function spreadOut(model: Position, lines: readonly Row[]): Result<readonly Row[], LayoutProblem> {
  const sizes = rowsOf(model)?.map(({ length }) => length);
  if (!sizes) return ok(lines);
  const isRow = ({ label = '' }: Row): boolean => /^\d*$/.test(label);
  const rows = lines.filter(isRow);
  const [written, places] = [rows.flatMap(({ tokens }) => tokens), placesOf(model, 'pile')];
  // A word that is no card would otherwise show only as a row of the wrong length.
  const odd = written.findIndex((token) => !faceOf(token));
  const place = places[Math.min(odd, places.length - 1)];
  if (place) return fail({ code: 'unknown-card', text: written[odd] ?? '', place });
  const [found, needed] = [rows.map(({ tokens }) => tokens.length).join(', ') || '0', sizes.join(', ')];
  if (found !== needed && found !== String(places.length)) return fail({ code: 'wrong-rows', found, needed });
  const piles = written.map((token) => ({ label: undefined, tokens: [token] }));
  return ok([...piles, ...lines.filter((line) => !isRow(line))]);
}

/** The tokens of each place that starts with cards. A row without a label is the next pile. */
function placeRows(
  dealt: readonly Place[],
  rows: readonly Row[],
): Result<Map<Place, readonly string[]>, LayoutProblem> {
  const piles = dealt.filter(({ kind }) => kind === 'pile');
  const placed = new Map<Place, readonly string[]>();
  for (const { label, tokens } of rows) {
    const place =
      label === undefined
        ? piles.find((pile) => !placed.has(pile))
        : dealt.find(({ name }) => name === label);
    if (!place)
      return fail(
        label === undefined
          ? { code: 'too-many-piles', most: piles.length }
          : { code: 'unknown-place', text: label },
      );
    if (placed.has(place)) return fail({ code: 'several-layouts' });
    placed.set(place, tokens);
  }
  return ok(placed);
}

const isSame = (one: Face, other: Face): boolean => one.rank === other.rank && one.suit === other.suit;

/** Takes each written card out of the deck, which shows up any that is there too often or not at all. */
function drawCards(
  deck: readonly Card[],
  placed: Map<Place, readonly string[]>,
): Result<Map<Place, Card[]>, LayoutProblem> {
  const left = [...deck];
  const drawn = new Map<Place, Card[]>();
  let extra: Extract<LayoutProblem, { code: 'extra-card' }> | undefined;
  for (const [place, tokens] of placed) {
    const cards: Card[] = [];
    drawn.set(place, cards);
    for (const text of tokens) {
      const face = faceOf(text);
      if (!face) return fail({ code: 'unknown-card', text, place });
      const isTwin = isSame.bind(null, face);
      const copies = deck.filter(isTwin).length;
      if (copies === 0) return fail({ code: 'foreign-card', text, place });
      const at = left.findIndex(isTwin);
      const first = [...drawn].find(([, earlier]) => earlier.some(isTwin))?.[0] ?? place;
      if (at >= 0) cards.push(...left.splice(at, 1));
      else extra ??= { code: 'extra-card', card: face, sign: formatCard(face), copies, first, last: place };
    }
  }
  const [card] = left;
  const missing =
    card && ({ code: 'missing-card', card, sign: formatCard(card), others: left.length - 1 } as const);
  if (extra) return fail({ ...extra, ...(missing && { cause: missing }) });
  return missing ? fail(missing) : ok(drawn);
}

/** Which cards lie face down follows from the game, so the angle brackets may be left out. */
export function parseLayout(rules: Rules, text: string, order?: Order): Result<Position, LayoutProblem> {
  if (text.length > MOST_LAYOUT_LENGTH) return fail({ code: 'layout-too-long' });
  const model = dealPosition(rules, 1);
  const dealt = model.filter(({ cards }) => cards.length > 0);
  const kinds = dealt.map(({ kind }) => kind);
  const rows = text.trimStart().startsWith('{')
    ? rowsOfJson(text.trim())
    : rowsOfText(text, kinds, rules.isDealtAsFreeCell, order);
  if (!rows.ok) return rows;
  if (rows.value.length === 0) return fail({ code: 'no-layout' });
  const lines = spreadOut(model, rows.value);
  if (!lines.ok) return lines;
  const placed = placeRows(dealt, lines.value);
  if (!placed.ok) return placed;
  const deck = dealt.flatMap(({ cards }) => cards).sort((one, other) => one.id - other.id);
  const drawn = drawCards(deck, placed.value);
  if (!drawn.ok) return drawn;
  const cardsOf = (place: Place): Card[] => drawn.value.get(place) ?? [];
  const odd = dealt.find((place) => cardsOf(place).length !== place.cards.length);
  if (odd)
    return fail({ code: 'wrong-size', place: odd, count: cardsOf(odd).length, needed: odd.cards.length });
  return ok(
    model.map((place) => ({
      ...place,
      cards: place.kind === 'stock' ? cardsOf(place).reverse() : cardsOf(place),
    })),
  );
}

const MICROSOFT_DEALS = 1_000_000;

/** The id of a start that is dealt as FreeCell is. */
export function layoutCodeOf(start: Position): string {
  const piles = placesOf(start, 'pile');
  const rows = piles[0]?.cards.map((_, row) => piles.flatMap(({ cards }) => cards[row] ?? [])) ?? [];
  return rows.flat().map(formatCard).join('');
}

/** Which of Microsoft's first million deals a layout is, if any. */
export function microsoftDealOf(rules: Rules, code: string): number | undefined {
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

/** A start's number if it has one of those, else its code. */
export const dealIdOf = (rules: Rules, start: Position): DealId =>
  microsoftDealOf(rules, layoutCodeOf(start)) ?? layoutCodeOf(start);
