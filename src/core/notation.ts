import { refusal } from './moves';
import { isEmpty, placeAt, topOf, type Position } from './position';
import { fail, ok, quote, type Result } from './result';
import { carry, USE_STOCK, type Carry, type Move, type Rules } from './rules';
import { intendedCarry } from './targets';

const CARRY = /^(?<source>[\da-dhw])(?<target>[\da-dhw])(?:v(?<count>[\da-f]{1,2})|(?<suit>[cdhs]))?$/;

export function formatMove(position: Position, move: Move): string {
  if (move.kind === 'stock') return 's';
  const source = placeAt(position, move.from);
  const target = placeAt(position, move.to);
  const suit = source.kind === 'foundation' ? (topOf(source)?.suit.toLowerCase() ?? '') : '';
  const count = move.count > 1 && isEmpty(target) ? `v${move.count.toString(16)}` : '';
  return source.name + target.name + suit + count;
}

const placesNamed = (position: Position, name: string): number[] =>
  position.flatMap((place, index) => (place.name === name ? [index] : []));

function readCarry(rules: Rules, position: Position, token: string): Result<Carry> {
  const { source, target, count, suit } = CARRY.exec(token.toLowerCase())?.groups ?? {};
  if (!source || !target || (suit && source !== 'h')) {
    return fail(
      `${quote(token)} is not a move. Write a source and a target, such as 3a or 26v4, or s to deal.`,
    );
  }
  const missing = [source, target].find((name) => placesNamed(position, name).length === 0);
  if (missing) return fail(`This game has no place ${quote(missing)}.`);
  if (count && !/^\d\d$/.test(source + target)) return fail('A count goes only on a move between piles.');
  const from = placesNamed(position, source).find(
    (index) => source !== 'h' || (suit && topOf(placeAt(position, index))?.suit === suit.toUpperCase()),
  );
  if (from === undefined) {
    return fail(
      suit ? 'No foundation holds that suit.' : 'A move from a foundation names its suit, as in h3s.',
    );
  }
  const [to = 0] = placesNamed(position, target);
  return ok(
    count
      ? carry({ from, count: parseInt(count, 16) }, to)
      : intendedCarry(rules, position, { from, count: 1 }, to),
  );
}

/** Reads one move, and accepts it only if it is legal in this position. */
export function parseMove(rules: Rules, position: Position, token: string): Result<Move> {
  const move = /^s$/i.test(token) ? ok(USE_STOCK) : readCarry(rules, position, token);
  const reason = move.ok ? refusal(rules, position, move.value) : undefined;
  return reason === undefined ? move : fail(reason);
}
