import { goesHome } from '../autoplay';
import { isRed, SUITS, type Card, type Face } from '../card';
import { clearingDrawbackOf, type ClearingDrawback } from './clearing-drawback';
import { nameOfPlace, type PlaceMention } from '../mention';
import { applyMove, applyMoves } from '../moves';
import { hasSpotFor, obstacleTo, type Obstacle } from './obstacle';
import {
  cardsIn,
  cardsOf,
  countEmpty,
  placeAt,
  placesOf,
  stockFeedsWaste,
  topOf,
  type Place,
  type Position,
} from '../position';
import type { Move, Rules } from '../rules';
import { isBlank, unseenFaces, withoutBlanks } from '../view';

/** What a player can see to be worse about one plan than another. */
export type Drawback =
  | Obstacle
  | ClearingDrawback
  | {
      readonly code:
        'misses-win' | 'dead-end' | 'misses-run' | 'fewer-gaps' | 'fewer-joins' | 'fewer-home' | 'unclear';
    }
  | { readonly code: 'misses-turn' | 'hides-more' | 'hides-fewer'; readonly place: PlaceMention }
  | { readonly code: 'leaves-card' | 'still-useful'; readonly card: Face }
  | { readonly code: 'uses-only'; readonly card: Face; readonly colour: 'red' | 'black' | 'any' };

/** Two plans from one table, and where they end. `move` begins the worse. */
interface Rivalry extends Record<'start' | 'better' | 'worse', Position> {
  readonly rules: Rules;
  readonly move: Move;
}

type Difference = (rivalry: Rivalry) => Drawback | false | undefined;

const turnedBy = (start: Position, end: Position): Place | undefined =>
  start.find((place, index) => place.kind !== 'stock' && placeAt(end, index).faceDown < place.faceDown);

const countHome = (position: Position): number => cardsIn(position, 'foundation').length;

const undrawn = (position: Position): Card[] => [
  ...cardsIn(position, 'stock'),
  ...cardsIn(position, 'waste'),
];

/** The cards that may yet need another to go on. */
function looseCards(rules: Rules, position: Position): Card[] {
  const heads = placesOf(position, 'pile').flatMap(({ cards }) =>
    cards.filter((card, depth) => !cards[depth - 1] || !rules.follows(cards[depth - 1] ?? card, card)),
  );
  const unseen = unseenFaces(rules, withoutBlanks(position)).map((face) => ({ ...face, id: 0 }));
  return [...unseen, ...undrawn(position), ...cardsIn(position, 'reserve'), ...heads].filter(
    (card) => !isBlank(card),
  );
}

const missesRun: Difference = ({ rules, better, worse }) =>
  !rules.playsHome && countHome(worse) < countHome(better) && { code: 'misses-run' };

const missesTurn: Difference = ({ start, better, worse }) => {
  const place = turnedBy(start, better);
  return place && !turnedBy(start, worse) && { code: 'misses-turn', place: nameOfPlace(place) };
};

const fewerGaps: Difference = ({ better, worse }) =>
  countEmpty(worse, 'pile') < countEmpty(better, 'pile') && { code: 'fewer-gaps' };

/** The move covers the one free card that some other could go on, and the better plan keeps one. */
const usesOnly: Difference = ({ rules, start, better, worse, move }) => {
  if (move.kind !== 'carry') return false;
  const pile = placeAt(start, move.to);
  const card = pile.kind === 'pile' ? topOf(pile) : undefined;
  if (!card || rules.isSpent(card, start)) return false;
  const after = applyMove(rules, start, move);
  const fits = (other: Card): boolean => rules.mayLand([other], pile, start) === true;
  const guest = looseCards(rules, after).find(fits);
  if (!guest || !hasSpotFor(rules, better, guest)) return false;
  if (hasSpotFor(rules, after, guest) || hasSpotFor(rules, worse, guest)) return false;
  const suits = SUITS.filter((suit) => fits({ ...guest, suit })).length;
  // Where cards are built in suit, others of its rank and colour may well be free.
  if (suits === 1) return false;
  const colour = suits === SUITS.length ? 'any' : isRed(card.suit) ? 'red' : 'black';
  return { code: 'uses-only', card, colour };
};

const leavesCard: Difference = ({ start, better, worse }) => {
  const left = undrawn(better);
  const card = stockFeedsWaste(start) && undrawn(worse).findLast((one) => !left.includes(one));
  return card && { code: 'leaves-card', card };
};

/** A draw that covers the very card that the better plan plays. */
const drawsPast: Difference = ({ start, better, worse, move }) => {
  const card = cardsIn(start, 'waste').at(-1);
  const isLeft = card && !undrawn(better).includes(card) && undrawn(worse).includes(card);
  return move.kind === 'stock' && isLeft && { code: 'leaves-card', card };
};

const fewerJoins: Difference = ({ rules, better, worse }) =>
  !rules.breaksIn &&
  !rules.playsHome &&
  countHome(worse) === countHome(better) &&
  rules.workLeft(worse) > rules.workLeft(better) && { code: 'fewer-joins' };

const stillUseful: Difference = ({ rules, start, better, move }) => {
  const [card] = move.kind === 'carry' && goesHome(start, move) ? cardsOf(start, move) : [];
  const isKept = card && !cardsIn(better, 'foundation').includes(card);
  return isKept && !rules.isSpent(card, start) && { code: 'still-useful', card };
};

/** Where any card may fill a gap, a shallow pile is worth digging. Where only a king may, a deep one is. */
const digsElsewhere: Difference = ({ rules, start, better, worse }) => {
  const [chosen, other] = [turnedBy(start, better), turnedBy(start, worse)];
  if (!chosen || !other) return false;
  const place = nameOfPlace(chosen);
  return rules.emptyPileTakes === 'any'
    ? chosen.faceDown < other.faceDown && { code: 'hides-fewer', place }
    : chosen.faceDown > other.faceDown && { code: 'hides-more', place };
};

const fewerHome: Difference = ({ better, worse }) =>
  countHome(worse) < countHome(better) && { code: 'fewer-home' };

/** A last use of the stock would only cover what the plan has done. */
const endOf = (rules: Rules, start: Position, plan: readonly Move[]): Position =>
  applyMoves(rules, start, plan.at(-1)?.kind === 'stock' ? plan.slice(0, -1) : plan);

/**
 * The largest difference that a player can see between two plans, to the harm of the one that begins with `move`.
 * `rest` is how that goes on, or nothing if the move shows new cards. Unseen cards must be blanks.
 */
export function drawbackOf(
  rules: Rules,
  start: Position,
  plan: readonly Move[],
  move: Move,
  rest: readonly Move[] | undefined,
): Drawback {
  const [better, worse] = [endOf(rules, start, plan), endOf(rules, start, [move, ...(rest ?? [])])];
  if (rules.isWon(worse)) return { code: 'unclear' };
  if (rest?.length === 0) return { code: 'dead-end' };
  if (rules.isWon(better)) return { code: 'misses-win' };
  if (rules.clears) return clearingDrawbackOf(rules, start, better, worse) ?? { code: 'unclear' };
  const blocks: Difference = () => obstacleTo(rules, start, plan, move);
  // prettier-ignore
  const largestFirst = [
    missesRun, drawsPast, missesTurn, fewerGaps, usesOnly, fewerJoins, blocks, stillUseful, digsElsewhere, leavesCard,
    fewerHome,
  ];
  const rivalry = { rules, start, better, worse, move };
  return (
    largestFirst.map((difference) => difference(rivalry)).find((found) => !!found) ?? { code: 'unclear' }
  );
}
