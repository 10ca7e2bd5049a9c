import { applyMove, legalMoves } from './moves';
import type { Place, Position } from './position';
import type { Rules } from './rules';
import { isPointless, isSpareTarget } from './targets';

const SEARCH_BOUND = 2000;

/** Cards that have yet to come into play: face down, in the stock or on the waste. */
const cardsToCome = (position: Position): number =>
  position.reduce((sum, place) => sum + (place.kind === 'waste' ? place.cards.length : place.faceDown), 0);

/** Gives positions the same key when they differ only in the order of like places. */
function positionKeys(): (position: Position) => string {
  const byContents = new Map<string, number>();
  const byIdentity = new Map<Place, number>();
  const placeNumber = (place: Place): number => {
    let number = byIdentity.get(place);
    if (number === undefined) {
      const faces = place.cards.map(({ rank, suit }) => suit.charCodeAt(0) * 16 + rank);
      const contents = place.kind + String.fromCharCode(place.faceDown, ...faces);
      number = byContents.get(contents) ?? byContents.size;
      byContents.set(contents, number);
      byIdentity.set(place, number);
    }
    return number;
  };
  return (position) => String.fromCharCode(...position.map(placeNumber).sort((a, b) => a - b));
}

/**
 * True only when every reachable position has been seen, and none wins or brings a card into play.
 * A search that reaches its bound knows nothing, so that is not stuck.
 */
export function isStuck(rules: Rules, start: Position): boolean {
  if (rules.isWon(start)) return false;
  const keyOf = positionKeys();
  const toCome = cardsToCome(start);
  const seen = new Set([keyOf(start)]);
  const open = [start];
  for (let position = open.pop(); position; position = open.pop()) {
    for (const move of legalMoves(rules, position)) {
      if (move.kind === 'carry' && (isSpareTarget(position, move) || isPointless(position, move))) continue;
      const next = applyMove(rules, position, move);
      const key = keyOf(next);
      if (seen.has(key)) continue;
      if (seen.size >= SEARCH_BOUND || cardsToCome(next) < toCome || rules.isWon(next)) return false;
      seen.add(key);
      open.push(next);
    }
  }
  return true;
}
