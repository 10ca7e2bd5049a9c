import { formatCard, parseCard, type Face } from './card';
import { cardsCleared, exitIn, pairOf } from './clearing';
import { applyMove, liftRefusal, refusal } from './moves';
import { placeAt, topOf, type Position } from './position';
import type { Refusal } from './refusal';
import { fail, ok, type Result } from './result';
import { carry, USE_STOCK, type Carry, type Move, type Rules } from './rules';
import { intendedCarry } from './targets';

const CARRY = /^(?<source>[\da-hkrw])(?<target>[\da-hkrw])(?:v(?<count>[\da-f]{1,2})|(?<suit>[cdhs]))?$/;

/** Why some text is no legal move. */
export type MoveProblem =
  | Refusal
  | { readonly code: 'not-a-move' | 'not-cards' | 'no-such-place'; readonly text: string }
  | { readonly code: 'stray-count' | 'suit-not-home' | 'suit-not-named' };

/** Whether a move's two places alone would be read as fewer cards than it carries. */
const needsCount = (rules: Rules, position: Position, move: Carry): boolean =>
  move.count > 1 &&
  intendedCarry(rules, position, { from: move.from, count: 1 }, move.to).count !== move.count;

export function formatMove(rules: Rules, position: Position, move: Move): string {
  if (move.kind === 'stock') return 's';
  if (rules.clears) return cardsCleared(position, move).map(formatCard).join('');
  const source = placeAt(position, move.from);
  const target = placeAt(position, move.to);
  const suit = source.kind === 'foundation' ? (topOf(source)?.suit.toLowerCase() ?? '') : '';
  const count = needsCount(rules, position, move) ? `v${move.count.toString(16)}` : '';
  return source.name + target.name + suit + count;
}

export function formatLine(rules: Rules, start: Position, moves: readonly Move[]): string[] {
  let position = start;
  return moves.map((move) => {
    const token = formatMove(rules, position, move);
    position = applyMove(rules, position, move);
    return token;
  });
}

const placesNamed = (position: Position, name: string): number[] =>
  position.flatMap((place, index) => (place.name === name ? [index] : []));

function readCarry(rules: Rules, position: Position, token: string): Result<Carry, MoveProblem> {
  const { source, target, count, suit } = CARRY.exec(token.toLowerCase())?.groups ?? {};
  if (!source || !target || (suit && source !== 'h')) return fail({ code: 'not-a-move', text: token });
  const missing = [source, target].find((name) => placesNamed(position, name).length === 0);
  if (missing) return fail({ code: 'no-such-place', text: missing });
  if (count && !/^\d\d$/.test(source + target)) return fail({ code: 'stray-count' });
  const from = placesNamed(position, source).find(
    (index) => source !== 'h' || (suit && topOf(placeAt(position, index))?.suit === suit.toUpperCase()),
  );
  if (from === undefined) return fail({ code: suit ? 'suit-not-home' : 'suit-not-named' });
  const [to = 0] = placesNamed(position, target);
  return ok(
    count
      ? carry({ from, count: parseInt(count, 16) }, to)
      : intendedCarry(rules, position, { from, count: 1 }, to),
  );
}

/** A card that is face down gets the same answer as one that has gone, so that nothing is given away. */
function readClearing(rules: Rules, position: Position, token: string): Result<Carry, MoveProblem> {
  const names = token.toUpperCase().replaceAll('10', 'T').match(/..?/gs) ?? [];
  const cards = names.flatMap((name) => parseCard(name) ?? []);
  const most = rules.clears === 'pairs' ? 2 : 1;
  if (cards.length === 0 || cards.length < names.length || names[0] === names[1] || cards.length > most)
    return fail({ code: 'not-cards', text: token });
  const places: number[] = [];
  for (const card of cards) {
    const isIt = (other: Face): boolean => other.rank === card.rank && other.suit === card.suit;
    const from = position.findIndex(({ kind, cards, faceDown }) =>
      cards.slice(kind === 'pile' ? faceDown : Math.max(faceDown, cards.length - 1)).some(isIt),
    );
    if (from < 0) return fail({ code: 'not-in-play', card });
    const { cards: pile } = placeAt(position, from);
    const reason = liftRefusal(rules, position, { from, count: pile.length - pile.findIndex(isIt) });
    if (reason) return fail(reason);
    places.push(from);
  }
  const [from = 0, other] = places;
  return ok(
    other === undefined ? carry({ from, count: 1 }, exitIn(position)) : pairOf(position, from, other),
  );
}

/** Reads one move, and accepts it only if it is legal in this position. */
export function parseMove(rules: Rules, position: Position, token: string): Result<Move, MoveProblem> {
  const read = rules.clears ? readClearing : readCarry;
  const move = /^s$/i.test(token) ? ok(USE_STOCK) : read(rules, position, token);
  const reason = move.ok ? refusal(rules, position, move.value) : undefined;
  return reason === undefined ? move : fail(reason);
}
