import { KING, type Card, type Face } from '../card';
import { longestChain } from '../chains';
import { cardsCleared, exitIn, freeCards, partnerRank } from '../clearing';
import { applyMove } from '../moves';
import { cardsIn, faceDownInPiles, placeAt, type Place, type Position } from '../position';
import type { Move, Rules } from '../rules';
import { isBlank, unseenFaces, withoutBlanks } from '../view';

/* What a player can see to be worse about one plan than another, in a game that clears its table. Unseen cards must be blanks. */

/** `card` is cleared, though `other` may need it. */
export interface UsesUp {
  readonly code: 'uses-up';
  readonly card: Face;
  readonly other: Face;
}

export type ClearingDrawback =
  | UsesUp
  | { readonly code: 'strands' | 'leaves-covered'; readonly card: Face }
  | { readonly code: 'clears-fewer'; readonly count: number; readonly better: number }
  | { readonly code: 'turns-fewer' | 'fewer-fits' };

const onTable = (position: Position): Card[] => cardsIn(position, 'pile');

/** A card of the move that the plan needs for another on the table. The stock's cards need not be cleared. */
export function usedUpBy(
  rules: Rules,
  start: Position,
  plan: readonly Move[],
  move: Move,
): UsesUp | undefined {
  const taken = cardsCleared(start, move);
  let position = start;
  for (const planned of plan) {
    const cleared = cardsCleared(position, planned);
    // In a chain, the card that is used is the one that the waste shows.
    const used = rules.clears === 'pairs' ? cleared : cardsIn(position, 'waste').slice(-1);
    const card = used.find((one) => taken.includes(one));
    const other = cleared.find((one) => !taken.includes(one) && onTable(start).includes(one));
    if (card && other) return { code: 'uses-up', card, other };
    position = applyMove(rules, position, planned);
  }
  return undefined;
}

/** Whether one card must leave the table before another is free. */
function liesBefore(position: Position, card: Face, other: Face): boolean {
  const pile = position.find(({ kind, cards }) => kind === 'pile' && cards.some((one) => one === other));
  const holdsIt = ({ cards, coveredBy = [] }: Place): boolean =>
    cards.slice(cards.findIndex((one) => one === other) + 1).some((one) => one === card) ||
    coveredBy.some((index) => holdsIt(placeAt(position, index)));
  return pile !== undefined && holdsIt(pile);
}

/** Whether one card could ever let another be cleared. */
function serves(rules: Rules, position: Position, helper: Face, card: Face): boolean {
  const fits =
    rules.clears === 'pairs'
      ? helper.rank === partnerRank(card.rank) && !liesBefore(position, helper, card)
      : rules.mayLand(
          [{ ...card, id: 0 }],
          { ...placeAt(position, exitIn(position)), cards: [{ ...helper, id: 0 }] },
          position,
        ) === true;
  return fits && !liesBefore(position, card, helper);
}

/** The seen cards that have not been cleared. In a chain, those on the waste have been. */
const inPlay = ({ clears }: Rules, position: Position): Card[] =>
  [
    ...onTable(position),
    ...cardsIn(position, 'stock'),
    ...(clears === 'pairs' ? cardsIn(position, 'waste') : []),
  ].filter((card) => !isBlank(card));

function countHelpers(rules: Rules, position: Position, card: Card): number {
  const shown = rules.clears === 'pairs' ? [] : cardsIn(position, 'waste').slice(-1);
  return [...unseenFaces(rules, withoutBlanks(position)), ...inPlay(rules, position), ...shown].filter(
    (helper) => serves(rules, position, helper, card),
  ).length;
}

/** How many more cards could help to clear one than there are of its rank to be cleared. */
const spareFor = (rules: Rules, position: Position, card: Card): number =>
  onTable(position).includes(card)
    ? countHelpers(rules, position, card) - onTable(position).filter(({ rank }) => rank === card.rank).length
    : Infinity;

/** How many of the unseen cards could be used at once, were they to come next. */
const fitsIn = (rules: Rules, position: Position): number =>
  unseenFaces(rules, withoutBlanks(position)).filter((face) =>
    freeCards(position).some((card) => serves(rules, position, face, card)),
  ).length;

/** Of the cards that only the worse plan clears, the one whose loss leaves another card the least help. */
function scarcestOf(
  rules: Rules,
  better: Position,
  worse: Position,
  waiting: readonly Card[],
): UsesUp | undefined {
  const usedUp = inPlay(rules, better).filter((card) => !inPlay(rules, worse).includes(card));
  return waiting
    .flatMap((other) =>
      usedUp
        .filter((card) => serves(rules, better, card, other))
        .map((card) => ({ code: 'uses-up', card, other }) as const),
    )
    .sort((one, next) => spareFor(rules, worse, one.other) - spareFor(rules, worse, next.other))[0];
}

/** The largest difference between the ends of two plans. */
export function clearingDrawbackOf(
  rules: Rules,
  start: Position,
  better: Position,
  worse: Position,
): ClearingDrawback | undefined {
  const waiting = onTable(worse).filter(
    (card) => !isBlank(card) && !(rules.clears === 'pairs' && card.rank === KING),
  );
  const stranded = waiting.find(
    (card) => countHelpers(rules, worse, card) === 0 && spareFor(rules, better, card) >= 0,
  );
  if (stranded) return { code: 'strands', card: stranded };
  const [cleared = 0, most = 0] = [worse, better].map((end) => rules.workLeft(start) - rules.workLeft(end));
  const turned = faceDownInPiles(better) - faceDownInPiles(worse);
  // A plan stops where a card turns, but a player counts on along the cards in sight.
  const goesOn = rules.clears === 'neighbours' && faceDownInPiles(worse) < faceDownInPiles(start);
  const count = cleared + (goesOn ? longestChain(rules, worse, Math.max(0, most - cleared)).length : 0);
  if (count < most) return { code: 'clears-fewer', count, better: most };
  if (turned < 0) return { code: 'turns-fewer' };
  const scarcest = scarcestOf(rules, better, worse, waiting);
  if (scarcest && cleared > most) return scarcest;
  const covered = freeCards(better).find(
    (card) => waiting.includes(card) && !freeCards(worse).includes(card),
  );
  if (covered) return { code: 'leaves-covered', card: covered };
  // Nobody can tell what will fit a card that has yet to turn.
  const isComparable =
    faceDownInPiles(worse) === faceDownInPiles(start) && cardsIn(start, 'stock').some(isBlank);
  return isComparable && fitsIn(rules, worse) < fitsIn(rules, better) ? { code: 'fewer-fits' } : scarcest;
}
