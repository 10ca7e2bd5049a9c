import { ACE, formatCard, KING, rankAfter, type Card, type Face } from '../card';
import { exitIn } from '../clearing';
import { dealPosition, orderedDeck } from '../deal';
import { holdsOneCard, laidOut } from '../layout-code';
import { faceOf, isGap, UNKNOWN_CARD, type Word, type Written } from '../layout-text';
import { cardsIn, placeAt, stockOf, type Position } from '../position';
import { fail, ok, type Result } from '../result';
import type { Rules } from '../rules';
import { asWritten } from './deck';
import { checkPairs, emptySuitOf, foundationsOf, highestFrom, missing, onlyWay } from './left-out';
import { atLine, type LayoutProblem } from './problem';

/* From what is written to a position, checked against the game's deck. The rules need not be able to reach it. */

export interface PartlyKnown {
  readonly position: Position;
  /** The cards that stand in for those that are not known. They all lie face down. */
  readonly standIns: readonly Card[];
}

type Checked<T> = Result<T, LayoutProblem>;

/** A card as it was written. It has no word if it was left out, and no card as long as it is not known. */
interface Entry {
  readonly word?: Word;
  card: Card | undefined;
}

/** The words of each place from its bottom, if the foundations start at the rank `first`. */
function placeWords(rules: Rules, dealt: Position, { rows }: Written, first: number): Checked<Word[][]> {
  const placed = new Map<number, readonly Word[]>();
  const home: Word[] = [];
  for (const { name, label = name, line, words: all } of rows) {
    const words = all.filter((word) => !isGap(word));
    const index = dealt.findIndex((place) => place.name === name);
    const place = dealt[index];
    if (place?.kind === 'foundation') home.push(...words);
    else if (!place && !words.every(emptySuitOf))
      return fail(atLine(line, { code: 'unknown-place', text: label }));
    else if (placed.has(index)) return fail(atLine(line, { code: 'several-layouts' }));
    else if (place) placed.set(index, asWritten(place, words));
  }
  const foundations = foundationsOf(rules, home, first);
  const last = dealt.findLastIndex(({ kind }) => kind === 'foundation');
  // What is too much for the foundations goes to the last, where it is found out.
  return ok(
    dealt.map(({ kind }, index) =>
      kind === 'foundation'
        ? foundations.splice(0, index === last ? Infinity : 1).flat()
        : [...(placed.get(index) ?? [])],
    ),
  );
}

const isSame = (one: Face, other: Face): boolean => one.rank === other.rank && one.suit === other.suit;

/** Takes each written card out of `left`, which shows up any that is there too often. */
function drawCards(
  dealt: Position,
  placed: readonly Word[][],
  left: Card[],
  lostAmong: (cards: readonly Card[]) => readonly Card[],
): Checked<Entry[][]> {
  const deck = [...left];
  const drawn: Entry[][] = [];
  let extra: { problem: LayoutProblem; line: number; earlier: number } | undefined;
  for (const [index, words] of placed.entries()) {
    const [place, entries]: [Position[number], Entry[]] = [placeAt(dealt, index), []];
    drawn.push(entries);
    for (const word of words) {
      const { text, line } = word;
      const face = faceOf(text);
      if (!face && (text !== UNKNOWN_CARD || place.kind === 'foundation'))
        return fail(atLine(line, { code: 'unknown-card', text, place }));
      const isTwin = (card: Face | undefined): boolean => !!card && !!face && isSame(card, face);
      const [copies, at] = [deck.filter(isTwin).length, left.findIndex(isTwin)];
      if (face && copies === 0) return fail(atLine(line, { code: 'foreign-card', text, place }));
      if (face && at < 0 && !extra) {
        const first = drawn.findIndex((earlier) => earlier.some(({ card }) => isTwin(card)));
        const earlier = drawn[first]?.find(({ card }) => isTwin(card))?.word?.line ?? 0;
        const twice = {
          card: face,
          sign: formatCard(face),
          copies,
          first: placeAt(dealt, first),
          last: place,
        };
        extra = {
          problem: { code: 'extra-card', ...twice },
          line: Math.max(line, earlier),
          earlier: Math.min(line, earlier),
        };
      }
      entries.push({ word, card: at < 0 ? undefined : left.splice(at, 1)[0] });
    }
    if (holdsOneCard(place) && words[1]) return fail(atLine(words[1].line, { code: 'overfull', place }));
  }
  if (!extra) return ok(drawn);
  const cause = missing(left.length === 1 ? left : lostAmong(left));
  return fail(atLine(extra.line, { ...extra.problem, ...(cause && { cause }) }, extra.earlier));
}

/** Whether the cards that are left out of a clearing game could have been played. One alone is more likely a slip. */
function mayBeCleared({ clears }: Rules, dealt: Position, drawn: readonly Entry[][], count: number): boolean {
  const sizeOf = (wanted: string): number =>
    drawn.filter((_, at) => dealt[at]?.kind === wanted).flat().length;
  const isUntouched = sizeOf('stock') === 0 && sizeOf('pile') === cardsIn(dealt, 'pile').length;
  return !isUntouched && (clears === 'pairs' || (count > 1 && sizeOf('waste') > 0));
}

/** Every card of the deck in its place: those that are written, and the others where alone they can be. */
function allCards(rules: Rules, dealt: Position, written: Written, first: number): Checked<Entry[][]> {
  const placed = placeWords(rules, dealt, written, first);
  if (!placed.ok) return placed;
  const left = orderedDeck(rules);
  const needed = left.length;
  const unknown = placed.value.flat().filter(({ text }) => text === UNKNOWN_CARD).length;
  const bare = written.rows.flatMap(({ words }) => words.map(emptySuitOf));
  const takesHome = !written.isDeal && dealt.some(({ kind }) => kind === 'foundation');
  const homesAmong = (cards: readonly Card[]): Card[][] =>
    takesHome
      ? highestFrom(
          rules,
          cards.filter(({ suit }) => !bare.includes(suit)),
          first,
        )
      : [];
  const lostAmong = (cards: readonly Card[]): Card[] => {
    const home = homesAmong(cards).flat();
    return unknown > 0 ? [] : cards.filter((card) => !home.includes(card));
  };
  const drawn = drawCards(dealt, placed.value, left, (cards) => (rules.clears ? [] : lostAmong(cards)));
  if (!drawn.ok) return drawn;
  const [entries, count] = [drawn.value, left.length - unknown];
  const wrongTotal = missing(lostAmong(left)) ?? { code: 'wrong-total', count: needed - count, needed };
  if (count < 0) return fail(wrongTotal);
  if (rules.clears && count > 0) {
    if (written.isDeal || !mayBeCleared(rules, dealt, entries, count)) return fail(wrongTotal);
    const pairs = rules.clears === 'pairs' && unknown === 0 ? checkPairs(left) : undefined;
    if (pairs && !pairs.ok) return pairs;
    entries[exitIn(dealt)]?.unshift(
      ...left.slice(0, count).map((card) => ({ card: unknown > 0 ? undefined : card })),
    );
  } else {
    if (homesAmong(left).flat().length < count) return fail(wrongTotal);
    // Among cards that are not known, the slip may as well be in their count, or a stock that is left out.
    const lacksStock = unknown > 0 && count > 0 && count === cardsIn(dealt, 'stock').length;
    const homes = !lacksStock && onlyWay(rules, homesAmong(left), count);
    const unclear = { code: 'foundations-unclear' } as const;
    if (!homes) return fail(unknown > 0 ? { ...wrongTotal, cause: unclear } : unclear);
    for (const home of homes)
      entries
        .find(({ length }, at) => length === 0 && dealt[at]?.kind === 'foundation')
        ?.push(...home.map((card) => ({ card })));
  }
  return ok(entries);
}

/** Where the deal decides the foundations' first rank, it is the one at which all the cards come out right. */
function atFirstRank(rules: Rules, dealt: Position, written: Written): Checked<Entry[][]> {
  const listed = written.rows.find(({ name, words }) => name === 'h' && words[0])?.words[0];
  const likely = (rules.firstRank && faceOf(listed?.text ?? '')?.rank) || ACE;
  const tries = Array.from({ length: rules.firstRank ? KING : 1 }, (_, step) =>
    allCards(rules, dealt, written, rankAfter(likely + step - 1)),
  );
  const [found, other] = tries.flatMap((tried) => (tried.ok ? [tried.value] : []));
  if (!found) return tries[0] ?? fail({ code: 'foundations-unclear' });
  const hasHome = found.some(({ length }, at) => length > 0 && dealt[at]?.kind === 'foundation');
  return other && hasHome ? fail({ code: 'foundations-unclear' }) : ok(found);
}

/** Whether the table has as many cards in each place as a deal, however far the stock has been turned. */
export function isAsDealt(dealt: Position, sizeAt: (index: number) => number | undefined): boolean {
  return dealt.every(
    ({ kind, cards }, at) => kind === 'stock' || kind === 'waste' || sizeAt(at) === cards.length,
  );
}

export function positionFrom(rules: Rules, written: Written): Checked<PartlyKnown> {
  const dealt = dealPosition(rules, 1);
  const most = 1 + (stockOf(dealt)?.passesLeft ?? 0);
  const { number: pass = 1, line = 0 } = written.pass ?? {};
  if (most < Infinity && !(Number.isInteger(pass) && pass >= 1 && pass <= most))
    return fail(atLine(line, { code: 'bad-pass', most }));
  const all = atFirstRank(rules, dealt, written);
  if (!all.ok) return all;
  const entries = all.value;
  const known = entries.flat().map(({ card }) => card?.id);
  const standIns = orderedDeck(rules).filter(({ id }) => !known.includes(id));
  const unknownTo = entries.map((place) => 1 + place.findLastIndex(({ card }) => !card));
  const marks = entries.map(
    (place) => 1 + place.findLastIndex(({ card, word }) => !card || word?.isFaceDown),
  );
  // With no marks, a table that looks as it is dealt has the deal's cards face down.
  const isUnmarked = !written.hasMarks && dealt.every(({ kind }, at) => kind !== 'pile' || marks[at] === 0);
  const isDeal = written.isDeal === true || (isUnmarked && isAsDealt(dealt, (at) => entries[at]?.length));
  const spare = [...standIns];
  const position = laidOut(rules, dealt, most < Infinity ? pass - 1 : 0, (at) => ({
    cards: entries[at]?.flatMap(({ card }) => card ?? spare.splice(0, 1)) ?? [],
    faceDown: (isDeal ? dealt[at]?.faceDown : marks[at]) ?? 0,
  })).map((place, at) => {
    // Nobody remembers all that lies under the top of the waste, or has been cleared.
    const hidden = place.kind === 'discard' ? Infinity : place.kind === 'waste' ? place.cards.length - 1 : 0;
    const faceDown = Math.min(unknownTo[at] ?? 0, hidden);
    if (place.wasShown && unknownTo[at]) return { ...place, wasShown: false };
    return faceDown > 0 ? { ...place, faceDown } : place;
  });
  const shown = position.findIndex(({ cards, faceDown }) =>
    cards.slice(faceDown).some((card) => standIns.includes(card)),
  );
  if (shown < 0) return ok({ position, standIns });
  const slip = entries[shown]?.findLast(({ card }) => !card)?.word?.line ?? 0;
  return fail(atLine(slip, { code: 'unknown-in-sight', place: placeAt(dealt, shown) }));
}
