import { applyMove, carriesOf, liftableCount } from './moves';
import { cardsIn, placeAt, topOf, type Position } from './position';
import { USE_STOCK, type Carry, type Move, type Rules } from './rules';

/** Moves in a row, with the position after each. */
export interface Step {
  readonly moves: readonly Move[];
  readonly reached: readonly Position[];
}

export const leavesFoundation = (position: Position, move: Move): boolean =>
  move.kind === 'carry' && placeAt(position, move.from).kind === 'foundation';

export const goesHome = (position: Position, move: Move): boolean =>
  move.kind === 'carry' && placeAt(position, move.to).kind === 'foundation';

/** Whether a move sends home a card that the table has no more use for. */
export function isSafe(rules: Rules, position: Position, move: Carry): boolean {
  const card = topOf(placeAt(position, move.from));
  return card !== undefined && goesHome(position, move) && rules.isSpent(card, position);
}

const movesHome = (rules: Rules, position: Position): Carry[] =>
  position.flatMap((place, from) =>
    place.kind === 'foundation' || liftableCount(rules, position, place) === 0
      ? []
      : carriesOf(rules, position, { from, count: 1 }).filter((move) => goesHome(position, move)),
  );

/** A waste that is turned several cards at a time is left alone: taking one changes which of the rest come up. */
export const safeMove = (rules: Rules, position: Position): Move | undefined =>
  movesHome(rules, position).find(
    (move) =>
      isSafe(rules, position, move) &&
      (placeAt(position, move.from).kind !== 'waste' || rules.stock?.cardsPerUse === 1),
  );

/** Never turns the waste over, so no other way to finish takes fewer moves. */
function finishingMove(rules: Rules, position: Position): Move | undefined {
  if (position.some(({ kind, faceDown }) => kind !== 'stock' && faceDown > 0)) return undefined;
  const height = ({ to }: Carry): number => placeAt(position, to).cards.length;
  const [lowest] = movesHome(rules, position).sort((a, b) => height(a) - height(b));
  return lowest ?? (cardsIn(position, 'stock').length > 0 ? USE_STOCK : undefined);
}

function extend(rules: Rules, step: Step, next: typeof safeMove): Step {
  const [moves, reached] = [[...step.moves], [...step.reached]];
  let position = reached.at(-1) ?? [];
  for (let move = next(rules, position); move; move = next(rules, position)) {
    moves.push(move);
    reached.push((position = applyMove(rules, position, move)));
  }
  return { moves, reached };
}

/** A legal move and all that it sets off: safe moves if they are wanted, and the end of a game that is plainly won. */
export function stepOf(rules: Rules, position: Position, move: Move, autoplay: boolean): Step {
  const alone = { moves: [move], reached: [applyMove(rules, position, move)] };
  // A card taken off a foundation would be sent straight back.
  if (!rules.playsHome || leavesFoundation(position, move)) return alone;
  const played = autoplay ? extend(rules, alone, safeMove) : alone;
  const finished = extend(rules, played, finishingMove);
  return rules.isWon(finished.reached.at(-1) ?? position) ? finished : played;
}
