import type { Card } from './card';
import {
  cardsOf,
  faceUpCount,
  isEmpty,
  isSpare,
  placeAt,
  topOf,
  withCardsAdded,
  withTopRemoved,
  type Place,
  type Position,
  type Run,
} from './position';
import { carry, USE_STOCK, type Carry, type Move, type Rules, type Ruling } from './rules';
import { capitalise, placeName, runName, targetName } from './words';

function mayLand(rules: Rules, position: Position, cards: readonly Card[], target: Place): Ruling {
  if (target.kind === 'stock' || target.kind === 'waste') return 'it takes no cards';
  const ruling = rules.mayLand(cards, target, position);
  if (ruling !== true || target.kind !== 'foundation') return ruling;
  // The notation has one name for all foundations, so a replay could not tell which empty one was meant.
  if (isSpare(position, target)) return 'the foundations fill in order';
  const isHome = position.some((place) => place.kind === 'foundation' && topOf(place) === cards[0]);
  return !isHome || 'it is already on one';
}

const mostToLift = (place: Place): number =>
  Math.min(faceUpCount(place), place.kind === 'pile' ? Infinity : 1);

/** Why these cards cannot be picked up, or nothing if they can. */
export function liftRefusal(rules: Rules, position: Position, run: Run): string | undefined {
  const source = placeAt(position, run.from);
  const name = capitalise(placeName(source));
  if (isEmpty(source)) return `${name} is empty.`;
  if (run.count < 1) return 'A move takes at least one card.';
  if (run.count > source.cards.length) return `${name} does not hold ${run.count} cards.`;
  if (run.count > faceUpCount(source)) return 'A face-down card cannot move.';
  if (run.count > mostToLift(source)) return `${name} gives one card at a time.`;
  const cards = cardsOf(position, run);
  const ruling = rules.mayLift(cards, source);
  return ruling === true ? undefined : `${capitalise(runName(cards.slice(0, 1)))} cannot move: ${ruling}.`;
}

function landRefusal(rules: Rules, position: Position, move: Carry): string | undefined {
  const target = placeAt(position, move.to);
  if (move.from === move.to) return `The cards are already in ${placeName(target)}.`;
  const cards = cardsOf(position, move);
  const ruling = mayLand(rules, position, cards, target);
  return ruling === true
    ? undefined
    : `${capitalise(runName(cards))} cannot go ${targetName(target)}: ${ruling}.`;
}

/** Why a move is illegal, as a sentence, or nothing if it is legal. */
export function refusal(rules: Rules, position: Position, move: Move): string | undefined {
  if (rules.isWon(position)) return 'The game is already won.';
  if (move.kind === 'carry') return liftRefusal(rules, position, move) ?? landRefusal(rules, position, move);
  const ruling = rules.stock?.mayUse(position) ?? 'this game has no stock';
  return ruling === true ? undefined : `No cards can be dealt: ${ruling}.`;
}

/** How many cards at the top of a place can be picked up together. */
export function liftableCount(rules: Rules, place: Place): number {
  const most = mostToLift(place);
  let count = 0;
  while (count < most && rules.mayLift(place.cards.slice(-count - 1), place) === true) count++;
  return count;
}

/** Everywhere that a liftable run may go. */
export function carriesOf(rules: Rules, position: Position, run: Run): Carry[] {
  const cards = cardsOf(position, run);
  const carries: Carry[] = [];
  position.forEach((target, to) => {
    if (to !== run.from && mayLand(rules, position, cards, target) === true) {
      carries.push(carry(run, to));
    }
  });
  return carries;
}

export function legalMoves(rules: Rules, position: Position): Move[] {
  if (rules.isWon(position)) return [];
  const moves: Move[] = [];
  position.forEach((source, from) => {
    for (let count = liftableCount(rules, source); count > 0; count--) {
      moves.push(...carriesOf(rules, position, { from, count }));
    }
  });
  if (rules.stock?.mayUse(position) === true) moves.push(USE_STOCK);
  return moves;
}

/** The table as a legal move leaves it, before anything happens by itself. */
export function landMove(rules: Rules, position: Position, move: Move): Position {
  if (move.kind === 'stock') return rules.stock?.use(position) ?? position;
  const next = [...position];
  next[move.to] = withCardsAdded(placeAt(position, move.to), cardsOf(position, move));
  next[move.from] = withTopRemoved(placeAt(position, move.from), move.count);
  return next;
}

/** The position after a move that is known to be legal. */
export function applyMove(rules: Rules, position: Position, move: Move): Position {
  const landed = landMove(rules, position, move);
  return rules.settle?.(landed) ?? landed;
}
