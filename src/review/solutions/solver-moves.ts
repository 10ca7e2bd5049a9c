import { applyMove, liftableCount, refusal } from '../../core/moves';
import { parseMove } from '../../core/notation';
import {
  cardsIn,
  faceDownInPiles,
  isEmpty,
  placeAt,
  placesOf,
  withTopRemoved,
  type Position,
} from '../../core/position';
import { carry, type Carry, type Move, type Rules } from '../../core/rules';
import { follow, furthest, wins, type Followed, type Way } from './follow';
import type { MoveList } from './list';

/*
 * Where Freecell Solver's moves differ from the notation. Its tenth pile is 10, it writes a move for a finished run, it
 * carries several runs at once where empty piles would allow that, and with -sn it does not say how many cards go.
 */

/** Written moves that may be tried over again, in search of the right lengths of runs. */
const MOST_RETRIES = 20_000;

const inNotation = (token: string): string =>
  /^(10|[1-9a-k]){2}(v\w+)?$/i.test(token)
    ? token.replace(/^[^v]+/i, (move) => move.replaceAll('10', '0'))
    : token;

const goesHome = (token: string): boolean => /h$/i.test(token);

/** Its moves may be pasted without the lines around them. They still show by a tenth pile, or by sending every card home. */
export function isSolversList(rules: Rules, start: Position, { tokens, isSolvers }: MoveList): boolean {
  if (rules.stock ?? faceDownInPiles(start) > 0) return false;
  const hasTenth =
    placesOf(start, 'pile').length >= 10 && tokens.some((token) => inNotation(token) !== token);
  const inPlay = cardsIn(start, 'pile').length + cardsIn(start, 'cell').length;
  return isSolvers === true || hasTenth || tokens.filter(goesHome).length === inPlay;
}

/** Moves runs of these lengths, the top one first, by way of spare piles. Each spare doubles how many can go. */
function shift(runs: readonly number[], from: number, to: number, spares: readonly number[]): Carry[] {
  const [spare, ...others] = spares;
  if (runs.length === 1 || spare === undefined) return runs.map((count) => carry({ from, count }, to));
  const parked = runs.slice(0, Math.max(1, runs.length - 2 ** others.length));
  return [
    ...shift(parked, from, spare, others),
    ...shift(runs.slice(parked.length), from, to, others),
    ...shift(parked, spare, to, others),
  ];
}

/** A carry as our moves, which are several if its cards cannot be lifted together. Nothing if they are not all legal. */
function inSteps(rules: Rules, start: Position, { from, count, to }: Carry): Move[] | undefined {
  const spares = start.flatMap((place, at) =>
    place.kind === 'pile' && isEmpty(place) && at !== to ? at : [],
  );
  const runs: number[] = [];
  for (let [pile, left] = [placeAt(start, from), count]; left > 0;) {
    const run = Math.min(left, liftableCount(rules, start, pile));
    if (run === 0 || runs.push(run) > 2 ** spares.length) return undefined;
    [pile, left] = [withTopRemoved(pile, run), left - run];
  }
  const moves = shift(runs, from, to, spares);
  let position = start;
  for (const move of moves) {
    if (refusal(rules, position, move)) return undefined;
    position = applyMove(rules, position, move);
  }
  return moves.length > 0 ? moves : undefined;
}

/** With `anyRun`, a bare move to an empty pile may carry any number of cards, the most first. */
function meaningsOf(rules: Rules, position: Position, token: string, anyRun: boolean): Move[][] {
  const [, source, target, given] = /^(\d)(\d)(?:v([\da-f]{1,2}))?$/i.exec(token) ?? [];
  const [from = -1, to = -1] = [source, target].map((name) =>
    position.findIndex((place) => place.name === name),
  );
  const read = parseMove(rules, position, token);
  const isOpen = to >= 0 && !given && isEmpty(placeAt(position, to));
  if (from < 0 || to < 0 || (isOpen ? !anyRun : read.ok)) return read.ok ? [[read.value]] : [];
  const { length } = placeAt(position, from).cards;
  const counts = given ? [parseInt(given, 16)] : Array.from({ length }, (_, less) => length - less);
  return counts
    .map((count) => inSteps(rules, position, carry({ from, count }, to)))
    .filter((moves) => !!moves);
}

export function readSolvers(rules: Rules, start: Position, list: MoveList): Followed {
  const tokens = list.tokens.map(inNotation);
  const finished = (position: Position): number =>
    placesOf(position, 'foundation').filter((place) => !isEmpty(place)).length;
  // Here a finished run has already gone by itself. The pile in such a move is no guide: -sn counts it from 0.
  let runs = finished(start);
  const runsNeeded = tokens.map((token) => (!rules.playsHome && goesHome(token) ? ++runs : Infinity));
  const wayOf = (anyRun: boolean): Way => ({
    tokens,
    reading: anyRun ? 'runs' : undefined,
    meanings: (position, token, at) =>
      finished(position) >= (runsNeeded[at] ?? Infinity) ? [[]] : meaningsOf(rules, position, token, anyRun),
  });
  const written = follow(rules, start, wayOf(false), 0);
  if (!written.fault) return written;
  const searched = follow(rules, start, wayOf(true), MOST_RETRIES);
  if (wins(rules, searched)) return searched;
  const { fault, ...line } = furthest([written, follow(rules, start, wayOf(true), 0)]);
  return { ...line, ...(fault && { fault: { ...fault, token: list.tokens[fault.at - 1] ?? '' } }) };
}
