import type { Card } from '../../core/card';
import { cardsCleared, freeCards, rowOf } from '../../core/clearing';
import { isCovered, placeAt, topOf, type Place, type Position, type Run } from '../../core/position';
import type { Move } from '../../core/rules';
import { mentionRun } from '../../core/mention';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { describePlace, describeStockUse } from './describe';

/* What a screen reader says in a clearing game, where cards go by their rows and not by their piles. */

/** Without a card, for one that is face down. */
export function spotCardLabel(position: Position, place: Place, card: Card | undefined): string {
  const row = rowOf(position, place) + 1;
  return card
    ? t.table.rowCardLabel({ card, row, isCovered: isCovered(position, place) })
    : t.table.rowBackLabel({ row });
}

export const describePartners = (position: Position, run: Run, places: readonly number[]): string =>
  sentences(
    t.table.holding({ run: mentionRun(position, run) }),
    ...places
      .flatMap((place) => topOf(placeAt(position, place)) ?? [])
      .map((other) => t.table.partner({ other })),
  );

/** The cards that have come free, and what the stock and the waste now show. With no `before`, all of those. */
export function describeFreed(before: Position, after: Position): string {
  const wereFree = freeCards(before);
  const isNews = (place: Place, index: number): boolean =>
    (place.kind === 'stock' || place.kind === 'waste') && topOf(place) !== before[index]?.cards.at(-1);
  return sentences(
    ...freeCards(after).map((card) => !wereFree.includes(card) && t.table.free({ card })),
    ...after.filter(isNews).map(describePlace),
  );
}

export function describeClearing(before: Position, move: Move, after: Position): string {
  const [first, second] = cardsCleared(before, move);
  // The card that has just gone to the waste is named already.
  const alreadySaid = before.map((place, index) =>
    place.kind === 'waste' && placeAt(after, index).cards.length > place.cards.length
      ? placeAt(after, index)
      : place,
  );
  return sentences(
    first
      ? t.table.cleared({ first, second: second ?? first, isPair: second !== undefined })
      : describeStockUse(before, after),
    describeFreed(alreadySaid, after),
  );
}
