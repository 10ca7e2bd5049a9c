import { formatCard, parseCard, type Card } from '../core/card';
import { dealPosition } from '../core/deal';
import { positionFrom } from '../core/forms/check';
import { asWritten, placesDealtTo } from '../core/forms/deck';
import type { LayoutProblem } from '../core/forms/problem';
import { holdsOneCard } from '../core/layout-code';
import { wordsIn, type Order } from '../core/layout-text';
import { placeAt, type Place, type Position } from '../core/position';
import { ok, type Result } from '../core/result';
import type { Rules } from '../core/rules';

/* A position that is being entered, card by card. */

/** Cards go where the player has tapped, or on through a new deal in some order. */
export type Way = 'free' | Order;

export interface Slot {
  /** An index into the game's places. */
  readonly place: number;
  readonly depth: number;
}

export interface Draft {
  /**
   * The names of each place's cards as people list them, and of a foundation only its top. The keys are such as `pile3`,
   * so the cards stay when another game is chosen.
   */
  readonly cards: Readonly<Record<string, readonly string[]>>;
  /** Where the next card goes, if the player has not left that to the order. */
  readonly at?: Slot | undefined;
  /** Whether the player picked that slot, rather than came to it by filling the one before. */
  readonly isPicked?: boolean;
}

/** Whether a player can see all of a game's cards, or get to by going through its stock, and none has a twin. */
export const canBeTapped = (rules: Rules): boolean =>
  rules.decks === 1 &&
  dealPosition(rules, 1).every(({ kind, faceDown }) => kind === 'stock' || faceDown === 0);

export const holdsOneName = (place: Place): boolean => holdsOneCard(place) || place.kind === 'foundation';

const keysOf = (table: Position): string[] =>
  table.map(
    ({ kind, spot }, at) =>
      `${spot ? 'spot' : kind}${table.slice(0, at + 1).filter((other) => other.kind === kind).length}`,
  );

/** The names in each of a game's places. */
export const namesIn = (rules: Rules, { cards }: Draft): (readonly string[])[] =>
  keysOf(rules.deal([])).map((key) => cards[key] ?? []);

function withNames(rules: Rules, draft: Draft, names: readonly (readonly string[])[]): Draft['cards'] {
  const entries = keysOf(rules.deal([])).map((key, at) => [key, names[at] ?? []] as const);
  return { ...draft.cards, ...Object.fromEntries(entries) };
}

export function draftOf(rules: Rules, position: Position): Draft {
  const listed = (place: Place): readonly Card[] =>
    place.kind === 'foundation' ? place.cards.slice(-1) : asWritten(place, place.cards);
  return {
    cards: withNames(
      rules,
      { cards: {} },
      position.map((place) => listed(place).map(formatCard)),
    ),
  };
}

export const formatDraft = ({ cards }: Draft): string =>
  Object.entries(cards)
    .flatMap(([key, names]) => (names.length > 0 ? `${key}=${names.join('')}` : []))
    .join('&');

/** Whatever in the text is no card is passed over. */
export function parseDraft(text: string): Draft {
  const fields = [...new URLSearchParams(text.slice(0, 1000))].filter(([key]) => /^[a-z]+\d+$/.test(key));
  return {
    cards: Object.fromEntries(fields.map(([key, names]) => [key, names.match(/[2-9ATJQK][CDHS]/g) ?? []])),
  };
}

export function positionOfDraft(rules: Rules, draft: Draft, pass: number): Result<Position, LayoutProblem> {
  const names = namesIn(rules, draft);
  const rows = rules
    .deal([])
    .map(({ name }, at) => ({ name, line: 0, words: wordsIn(names[at]?.join(' ') ?? '') }));
  const read = positionFrom(rules, { rows, pass: { number: pass, line: 0 } });
  return read.ok ? ok(read.value.position) : read;
}

/** Where a card lies. One that is lower than a foundation's top lies under it, at no depth of its own. */
export function slotOf(rules: Rules, draft: Draft, name: string): Slot | undefined {
  const [table, names, card] = [rules.deal([]), namesIn(rules, draft), parseCard(name)];
  const place = names.findIndex((held, at) => {
    const top = table[at]?.kind === 'foundation' ? parseCard(held[0] ?? '') : undefined;
    return top && card
      ? top.suit === card.suit && (top.rank >= card.rank || !rules.playsHome)
      : held.includes(name);
  });
  return place < 0 ? undefined : { place, depth: names[place]?.indexOf(name) ?? -1 };
}

function endOf(rules: Rules, draft: Draft, place: number): Slot {
  const isSingle = holdsOneName(placeAt(rules.deal([]), place));
  return { place, depth: isSingle ? 0 : (namesIn(rules, draft)[place]?.length ?? 0) };
}

/** The slot that the next card goes to. */
export function cursorOf(rules: Rules, draft: Draft, way: Way): Slot {
  if (draft.at) return draft.at;
  const room = namesIn(rules, draft).map(({ length }) => length);
  const order = placesDealtTo(rules, way === 'free' ? 'piles' : way);
  const next = way === 'free' ? order[0] : order.find((place) => (room[place] = (room[place] ?? 0) - 1) < 0);
  return endOf(rules, draft, next ?? order.at(-1) ?? 0);
}

/** After a place for one card comes the next like it that is empty, and then the first pile or the stock. */
function onwardFrom(rules: Rules, draft: Draft, from: number): Slot {
  const [table, names] = [rules.deal([]), namesIn(rules, draft)];
  const own = placeAt(table, from);
  if (!holdsOneName(own)) return endOf(rules, draft, from);
  const like = table.findIndex(({ kind }, at) => at > from && kind === own.kind && names[at]?.length === 0);
  const pile = table.findIndex((place) => place.kind === 'pile' && !holdsOneName(place));
  return endOf(rules, draft, like >= 0 ? like : Math.max(0, pile));
}

/**
 * A card that is already out stays where it is, unless a slot was picked for it. Then it changes places with whatever
 * was there, so that a slip takes two taps to mend. A foundation's new top goes to its suit's own.
 */
export function withCard(rules: Rules, draft: Draft, name: string, way: Way): Draft {
  const table = rules.deal([]);
  const names = namesIn(rules, draft).map((held) => [...held]);
  const [at, from] = [cursorOf(rules, draft, way), slotOf(rules, draft, name)];
  const isHome = (place: number): boolean => table[place]?.kind === 'foundation';
  const own = names.findIndex(([top], place) => isHome(place) && isHome(at.place) && top?.[1] === name[1]);
  const { place, depth } = own < 0 ? at : { place: own, depth: 0 };
  const old = names[place]?.[depth] ?? '';
  const isUnderTop = from?.depth === -1;
  if (old === name || (from && (isUnderTop ? from.place !== place : !draft.isPicked))) return draft;
  if (from && !isUnderTop)
    names[from.place]?.splice(from.depth, 1, isHome(from.place) || isHome(place) ? '' : old);
  names[place]?.splice(depth, 1, name);
  const next = {
    cards: withNames(
      rules,
      draft,
      names.map((held) => held.filter(Boolean)),
    ),
  };
  if (own >= 0 && own !== at.place) return { ...next, at };
  return way === 'free' ? { ...next, at: onwardFrom(rules, next, place) } : next;
}

/** Takes away the card at the cursor, or else the one before it in its place. */
export function withoutCard(rules: Rules, draft: Draft, way: Way): Draft {
  const { place, depth } = cursorOf(rules, draft, way);
  const names = namesIn(rules, draft).map((held) => [...held]);
  if (!names[place]?.splice(Math.min(depth, names[place].length - 1), 1).length) return draft;
  const next = { cards: withNames(rules, draft, names) };
  return { ...next, at: endOf(rules, next, place) };
}
