import { goesHome, isSafe } from './autoplay';
import { discardIn, pairOf } from './clearing';
import { carriesOf, legalMoves, liftableCount, liftRefusal, orderedCount } from './moves';
import { cardsOf, isEmpty, isSpare, placeAt, topOf, type Position, type Run } from './position';
import { carry, type Carry, type Move, type Rules } from './rules';

/** Moving a cell's card to another cell, or a whole pile to an empty one, only spends a move. */
export function isPointless(position: Position, move: Carry): boolean {
  const source = placeAt(position, move.from);
  const target = placeAt(position, move.to);
  return source.kind === target.kind && isEmpty(target) && move.count === source.cards.length;
}

/** The legal moves that change something, with one empty cell or pile standing for them all. */
export const usefulMoves = (rules: Rules, position: Position): Move[] =>
  legalMoves(rules, position).filter(
    (move) =>
      move.kind === 'stock' ||
      !(isSpare(position, placeAt(position, move.to)) || isPointless(position, move)),
  );

const PREFERENCE = ['safe', 'same suit', 'build', 'pile', 'cell', 'foundation'] as const;

function kindOfTarget(rules: Rules, position: Position, move: Carry): (typeof PREFERENCE)[number] {
  const target = placeAt(position, move.to);
  // Players expect a card that starts a foundation to go there, even where it could still hold another.
  if (isSafe(rules, position, move) || (target.kind === 'foundation' && isEmpty(target))) return 'safe';
  if (target.kind === 'foundation' || target.kind === 'cell') return target.kind;
  if (isEmpty(target)) return 'pile';
  return topOf(target)?.suit === cardsOf(position, move)[0]?.suit ? 'same suit' : 'build';
}

/**
 * Where a tap sends a liftable run, best first. Of equal builds, the longer run is extended. A second
 * empty pile or cell comes after every place that makes a difference.
 */
export function bestCarries(rules: Rules, position: Position, run: Run): Carry[] {
  const rank = (move: Carry): number =>
    PREFERENCE.indexOf(kindOfTarget(rules, position, move)) +
    (isSpare(position, placeAt(position, move.to)) ? PREFERENCE.length : 0);
  const length = (move: Carry): number => orderedCount(rules, placeAt(position, move.to));
  return carriesOf(rules, position, run)
    .filter((move) => !isPointless(position, move))
    .sort((a, b) => rank(a) - rank(b) || length(b) - length(a));
}

/** Whether a run's first card would go on a pile, were it alone. */
export const headFits = (rules: Rules, position: Position, move: Carry): boolean =>
  placeAt(position, move.to).kind === 'pile' &&
  rules.mayLand(cardsOf(position, move).slice(0, 1), placeAt(position, move.to), position) === true;

/** A move to a place. Pointing at any foundation means the one that takes the card, and a pair is made either way round. */
export function aimedCarry(rules: Rules, position: Position, run: Run, to: number): Carry {
  if (rules.clears === 'pairs' && to !== discardIn(position)) return pairOf(position, run.from, to);
  const given = carry(run, to);
  if (!goesHome(position, given) || liftRefusal(rules, position, run) !== undefined) return given;
  return carriesOf(rules, position, run).find((move) => goesHome(position, move)) ?? given;
}

/**
 * The move meant by pointing from one place to another: the run as given if it fits on the target's card, else the
 * fewest cards that do. If none does, the run as given, to be refused.
 */
export function intendedCarry(rules: Rules, position: Position, run: Run, to: number): Carry {
  const target = placeAt(position, to);
  const given = aimedCarry(rules, position, run, to);
  if (rules.clears || target.kind !== 'pile' || isEmpty(target)) return given;
  const length = liftableCount(rules, position, placeAt(position, run.from));
  const parts = Array.from({ length }, (_, index) => ({ ...given, count: index + 1 }));
  return [given, ...parts].find((part) => headFits(rules, position, part)) ?? given;
}
