import { KING, type Card, type Face } from '../card';
import { cardsCleared, exitIn, landmarkOf, partnerRank } from '../clearing';
import { applyMove, applyMoves, legalMoves } from '../moves';
import { cardsIn, isCovered, placeAt, placesOf, topOf, type Position } from '../position';
import type { Move, Rules } from '../rules';
import { isBlank, unseenFaces, withoutBlanks } from '../view';

/* What a player can see of a plan in a game that clears its table. Unseen cards must be blanks. */

export type ClearingPoint =
  | {
      readonly code:
        | 'wins'
        | 'chain'
        | 'clears-peak'
        | 'clears-row'
        | 'goes-alone'
        | 'thins-stock'
        | 'no-play'
        | 'draws'
        | 'toward-win';
    }
  | { readonly code: 'shows-cards' | 'clears-cards'; readonly count: number }
  | { readonly code: 'uncovers'; readonly card: Face }
  | { readonly code: 'fetches-partner'; readonly card: Face; readonly other: Face };

/** `card` is cleared, though `other` may need it. */
export interface Waste {
  readonly code: 'uses-up';
  readonly card: Face;
  readonly other: Face;
}

export type ClearingDrawback =
  | Waste
  | { readonly code: 'strands' | 'leaves-covered'; readonly card: Face }
  | { readonly code: 'clears-fewer'; readonly count: number; readonly better: number }
  | { readonly code: 'turns-fewer' | 'fewer-fits' };

const onTable = (position: Position): Card[] => cardsIn(position, 'pile');

const freeCards = (position: Position): Card[] =>
  placesOf(position, 'pile').flatMap((pile) => (isCovered(position, pile) ? [] : (topOf(pile) ?? [])));

const faceDownCount = (position: Position): number =>
  placesOf(position, 'pile').reduce((sum, { faceDown }) => sum + faceDown, 0);

/** Whether one card lets another be cleared. */
function serves(rules: Rules, position: Position, helper: Face, card: Face): boolean {
  if (isBlank(helper) || isBlank(card)) return false;
  if (rules.clears === 'pairs') return helper.rank === partnerRank(card.rank);
  const waste = { ...placeAt(position, exitIn(position)), cards: [{ ...helper, id: 0 }] };
  return rules.mayLand([{ ...card, id: 0 }], waste, position) === true;
}

function pointOfDraws(
  rules: Rules,
  start: Position,
  plan: readonly Move[],
): ClearingPoint & { readonly moves: number } {
  const draws = plan.findIndex(({ kind }) => kind === 'carry');
  const next = plan[draws];
  if (next) {
    const position = applyMoves(rules, start, plan.slice(0, draws));
    const cleared = cardsCleared(position, next);
    const card = cardsIn(position, 'stock').at(-1);
    const other = cleared.find((one) => one !== card);
    if (card && other && cleared.includes(card))
      return { code: 'fetches-partner', card, other, moves: draws + 1 };
  }
  const isForced = legalMoves(rules, start).length === 1;
  return { code: isForced ? 'no-play' : plan.length > 1 ? 'toward-win' : 'draws', moves: 1 };
}

/** The most telling thing that is true of a plan's first move. */
export function clearingPointOf(
  rules: Rules,
  start: Position,
  first: Move,
  plan: readonly Move[],
): ClearingPoint & { readonly moves: number } {
  if (first.kind === 'stock') return pointOfDraws(rules, start, plan);
  const chain = [...plan, { kind: 'stock' }].findIndex(({ kind }) => kind === 'stock');
  if (rules.isWon(applyMoves(rules, start, plan.slice(0, chain)))) return { code: 'wins', moves: chain };
  const after = applyMove(rules, start, first);
  const landmark = landmarkOf(start, after);
  if (landmark) return { code: `clears-${landmark}`, moves: 1 };
  if (rules.clears === 'neighbours' && chain > 1) return { code: 'chain', moves: chain };
  const turned = faceDownCount(start) - faceDownCount(after);
  if (turned > 0) return { code: 'shows-cards', count: turned, moves: 1 };
  const wasFree = freeCards(start);
  const card = freeCards(after).find((free) => !wasFree.includes(free));
  if (card) return { code: 'uncovers', card, moves: 1 };
  if (rules.clears === 'pairs' && cardsCleared(start, first).length === 1)
    return { code: 'goes-alone', moves: 1 };
  const count = rules.workLeft(start) - rules.workLeft(after);
  return count > 0 ? { code: 'clears-cards', count, moves: 1 } : { code: 'thins-stock', moves: 1 };
}

/** A card of the move that the plan needs for another on the table. The stock's cards need not be cleared. */
export function wasteIn(rules: Rules, start: Position, plan: readonly Move[], move: Move): Waste | undefined {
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

/** The cards that could yet help to clear one from the table, wherever they lie. */
function helpersOf(rules: Rules, position: Position, card: Card): Face[] {
  const waste = cardsIn(position, 'waste');
  return [
    ...unseenFaces(rules, withoutBlanks(position)),
    ...onTable(position),
    ...cardsIn(position, 'stock'),
    ...(rules.clears === 'pairs' ? waste : waste.slice(-1)),
  ].filter((helper) => serves(rules, position, helper, card));
}

/** How many of the unseen cards could be used at once, were they to come next. */
const fitsIn = (rules: Rules, position: Position): number =>
  unseenFaces(rules, withoutBlanks(position)).filter((face) =>
    freeCards(position).some((card) => serves(rules, position, face, card)),
  ).length;

/** The largest difference that a player can see between the ends of two plans. */
export function clearingDrawbackOf(
  rules: Rules,
  start: Position,
  better: Position,
  worse: Position,
): ClearingDrawback | undefined {
  const goesAlone = (card: Card): boolean => rules.clears === 'pairs' && card.rank === KING;
  const waiting = onTable(worse).filter((card) => !isBlank(card) && !goesAlone(card));
  const spareFor = (position: Position, card: Card): number =>
    onTable(position).includes(card)
      ? helpersOf(rules, position, card).length -
        onTable(position).filter(({ rank }) => rank === card.rank).length
      : Infinity;
  const stranded = waiting.find(
    (card) => helpersOf(rules, worse, card).length === 0 && spareFor(better, card) >= 0,
  );
  if (stranded) return { code: 'strands', card: stranded };
  const [count = 0, most = 0] = [worse, better].map((end) => rules.workLeft(start) - rules.workLeft(end));
  if (count < most) return { code: 'clears-fewer', count, better: most };
  if (faceDownCount(worse) > faceDownCount(better)) return { code: 'turns-fewer' };
  const usedUp = [
    ...onTable(better),
    ...(rules.clears === 'pairs' ? [...cardsIn(better, 'stock'), ...cardsIn(better, 'waste')] : []),
  ].filter((card) =>
    [...cardsIn(worse, 'discard'), ...(rules.clears === 'pairs' ? [] : cardsIn(worse, 'waste'))].includes(
      card,
    ),
  );
  const [scarcest] = waiting
    .flatMap((other) =>
      usedUp.filter((card) => serves(rules, worse, card, other)).map((card) => ({ card, other })),
    )
    .sort((one, next) => spareFor(worse, one.other) - spareFor(worse, next.other));
  const covered = freeCards(better).find(
    (card) => waiting.includes(card) && !freeCards(worse).includes(card),
  );
  const isKeptBack = count > most;
  if (scarcest && isKeptBack) return { code: 'uses-up', ...scarcest };
  if (covered) return { code: 'leaves-covered', card: covered };
  if (fitsIn(rules, worse) < fitsIn(rules, better)) return { code: 'fewer-fits' };
  return scarcest && { code: 'uses-up', ...scarcest };
}
