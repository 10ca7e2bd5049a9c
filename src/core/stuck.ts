import { applyMove } from './moves';
import { cardsIn, stockFeedsWaste, type Place, type Position } from './position';
import type { Line, Rules } from './rules';
import { usefulMoves } from './targets';

const SEARCH_BOUND = 2000;
/** With a waste, each table comes up once for every stage of a pass. */
const BOUND_WITH_WASTE = 6000;
const POSITIONS_PER_SLICE = 25;

/** Cards that have yet to come into play: face down, in the stock or the reserve, or on the waste. */
const cardsToCome = (position: Position): number =>
  position.reduce(
    (sum, { kind, cards, faceDown }) =>
      sum + (kind === 'waste' || kind === 'stock' || kind === 'reserve' ? cards.length : faceDown),
    0,
  );

/** Cards that have earned their points: those that have been cleared from a pile, or sent home. */
const cardsScored = ({ clears }: Rules, position: Position): number =>
  clears ? -cardsIn(position, 'pile').length : cardsIn(position, 'foundation').length;

/** Until a stock has been turned onto its waste to the end, it brings cards that the player has not seen. */
const isInFirstPass = (positions: readonly Position[]): boolean =>
  positions.every((position) => stockFeedsWaste(position) && cardsIn(position, 'stock').length > 0);

/** Numbers places by what they hold, so that like places get the same number. */
function placeNumbering(): (place: Place) => number {
  const numbers = new Map<string, number>();
  return ({ kind, cards, faceDown, passesLeft }) => {
    const faces = cards.map(({ rank, suit }) => suit.charCodeAt(0) * 16 + rank);
    const contents = `${kind}${passesLeft ?? ''} ${String.fromCharCode(faceDown, ...faces)}`;
    const number = numbers.get(contents) ?? numbers.size;
    numbers.set(contents, number);
    return number;
  };
}

/** The same for positions that differ only in the order of like places. */
const keyOf = (numbers: Uint16Array): string => numbers.slice().sort().join();

/**
 * True only when every position that can follow a line has been seen, and none wins, brings a card into play or,
 * where points lead, scores.
 * A search that reaches its bound knows nothing, so that is not stuck. It yields between slices of work.
 */
export function* searchForStuck(
  rules: Rules,
  { positions }: Pick<Line, 'positions'>,
): Generator<undefined, boolean> {
  const start = positions.at(-1);
  if (!start || rules.isWon(start) || isInFirstPass(positions)) return false;
  const numberOf = placeNumbering();
  const bound = stockFeedsWaste(start) ? BOUND_WITH_WASTE : SEARCH_BOUND;
  const [toCome, scored] = [cardsToCome(start), cardsScored(rules, start)];
  const isProgress = (position: Position): boolean =>
    cardsToCome(position) < toCome ||
    rules.isWon(position) ||
    (rules.leadsWithPoints === true && cardsScored(rules, position) > scored);
  const first = { position: start, numbers: Uint16Array.from(start, numberOf) };
  const seen = new Set([keyOf(first.numbers)]);
  const open = [first];
  for (let node = open.pop(); node; node = open.pop()) {
    const { position } = node;
    for (const move of usefulMoves(rules, position)) {
      const next = applyMove(rules, position, move);
      const numbers = node.numbers.slice();
      next.forEach((place, index) => {
        if (place !== position[index]) numbers[index] = numberOf(place);
      });
      const key = keyOf(numbers);
      if (seen.has(key)) continue;
      if (seen.size >= bound || isProgress(next)) return false;
      seen.add(key);
      open.push({ position: next, numbers });
      if (seen.size % POSITIONS_PER_SLICE === 0) yield;
    }
  }
  return true;
}
