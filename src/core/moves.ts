import type { Card } from './card';
import { cardsCleared, discardIn } from './clearing';
import { mentionRun, mentionTarget } from './mention';
import {
  cardsOf,
  faceUpCount,
  isCovered,
  isEmpty,
  placeAt,
  topOf,
  withCardsAdded,
  withTopRemoved,
  type Place,
  type Position,
  type Run,
} from './position';
import type { Refusal } from './refusal';
import { carry, USE_STOCK, type Carry, type LandRuling, type Move, type Rules } from './rules';

function mayLand(rules: Rules, position: Position, cards: readonly Card[], target: Place): LandRuling {
  const { kind } = target;
  if (!rules.clears && (kind === 'stock' || kind === 'waste' || kind === 'reserve')) return 'takesNoCards';
  const ruling = rules.mayLand(cards, target, position);
  if (ruling !== true || kind !== 'foundation') return ruling;
  // The notation has one name for all foundations, so a replay could not tell which of two was meant.
  const first = position.find(
    (place) => place.kind === 'foundation' && rules.mayLand(cards, place, position) === true,
  );
  if (first !== target) return 'foundationsInOrder';
  const isHome = position.some((place) => place.kind === 'foundation' && topOf(place) === cards[0]);
  return !isHome || 'alreadyHome';
}

const mostToLift = (place: Place): number =>
  Math.min(faceUpCount(place), place.kind === 'pile' ? Infinity : 1);

/** Why these cards cannot be picked up, or nothing if they can. */
export function liftRefusal(rules: Rules, position: Position, run: Run): Refusal | undefined {
  const place = placeAt(position, run.from);
  if (isEmpty(place)) return { code: 'place-empty', place };
  if (run.count < 1) return { code: 'no-cards' };
  if (run.count > place.cards.length) return { code: 'too-few-cards', place, count: run.count };
  if (run.count > faceUpCount(place)) return { code: 'face-down' };
  if (run.count > mostToLift(place)) return { code: 'one-card-only', place };
  const rule = isCovered(position, place) ? 'isCovered' : rules.mayLift(cardsOf(position, run), place);
  return rule === true
    ? undefined
    : { code: 'cannot-lift', run: { ...mentionRun(position, run), more: 0 }, rule };
}

function landRefusal(rules: Rules, position: Position, move: Carry): Refusal | undefined {
  const place = placeAt(position, move.to);
  if (move.from === move.to) return { code: 'already-there', place };
  const rule = mayLand(rules, position, cardsOf(position, move), place);
  if (rule === true) return undefined;
  if (typeof rule === 'object' && 'code' in rule) return rule;
  const mentions = { run: mentionRun(position, move), target: mentionTarget(place) };
  return typeof rule === 'string'
    ? { code: 'cannot-land', ...mentions, rule }
    : { code: 'no-room', ...mentions, count: move.count, most: rule.most, toEmpty: isEmpty(place) };
}

/** Why a move is illegal, or nothing if it is legal. */
export function refusal(rules: Rules, position: Position, move: Move): Refusal | undefined {
  if (rules.isWon(position)) return { code: 'already-won' };
  if (move.kind === 'carry') return liftRefusal(rules, position, move) ?? landRefusal(rules, position, move);
  const rule = rules.stock?.mayUse(position) ?? 'noStock';
  return rule === true ? undefined : { code: 'cannot-deal', rule };
}

/** How many cards at the top of a place can be picked up together. */
export function liftableCount(rules: Rules, position: Position, place: Place): number {
  const most = isCovered(position, place) ? 0 : mostToLift(place);
  let count = 0;
  while (count < most && rules.mayLift(place.cards.slice(-count - 1), place) === true) count++;
  return count;
}

/** How many face-up cards at the top of a place are in order. */
export function orderedCount(rules: Rules, place: Place): number {
  const shown = place.cards.slice(place.faceDown);
  const head = shown.findLastIndex((card, depth) => {
    const lower = shown[depth - 1];
    return !lower || !rules.follows(lower, card);
  });
  return shown.length - Math.max(0, head);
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
    for (let count = liftableCount(rules, position, source); count > 0; count--) {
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
  const to = rules.clears === 'pairs' ? discardIn(position) : move.to;
  if (to !== move.to) next[move.to] = withTopRemoved(placeAt(position, move.to), 1);
  const cards = rules.clears ? cardsCleared(position, move) : cardsOf(position, move);
  next[to] = withCardsAdded(placeAt(position, to), cards);
  next[move.from] = withTopRemoved(placeAt(position, move.from), move.count);
  return next;
}

/** The position after a move that is known to be legal. */
export function applyMove(rules: Rules, position: Position, move: Move): Position {
  const landed = landMove(rules, position, move);
  return rules.settle?.(landed) ?? landed;
}

export const applyMoves = (rules: Rules, start: Position, moves: readonly Move[]): Position =>
  moves.reduce((position, move) => applyMove(rules, position, move), start);
