import { mentionCarry, mentionRun, mentionTarget, stockUse } from '../../core/mention';
import { cardsIn, faceUpCount, isEmpty, placeAt, stockOf, topOf } from '../../core/position';
import type { Place, Position, Run } from '../../core/position';
import type { Move } from '../../core/rules';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import type { CardLayout } from '../layout/layout';

/* What a screen reader says. Together these must be enough to play without seeing the table. */

export const placeLabel = (place: Place, isSorted = false): string =>
  place.kind === 'pile' && place.faceDown > 0
    ? t.table.partlyHiddenLabel({ place, faceDown: place.faceDown, faceUp: faceUpCount(place) })
    : t.table.placeLabel({ place, count: place.cards.length, isSorted });

export function cardLabel(place: Place, { card, depth, liftable, headsRun }: CardLayout): string {
  const count = place.cards.length - depth;
  if (count === 1) return t.table.topCardLabel({ card, place });
  return liftable && headsRun
    ? t.table.runLabel({ card, place, count })
    : t.table.coveredCardLabel({ card, place, count: count - 1 });
}

export function describeHeld(position: Position, run: Run, places: readonly number[]): string {
  const targets = places.map((place) =>
    t.table.oneTarget({ target: mentionTarget(placeAt(position, place)) }),
  );
  return sentences(
    t.table.holding({ run: mentionRun(position, run) }),
    targets.length > 0 ? t.table.canGo({ targets }) : t.table.cannotGo(),
  );
}

export function describePlace(place: Place): string {
  const card = topOf(place);
  if (!card) return t.problem.of['place-empty']({ place });
  return place.kind === 'stock' && faceUpCount(place) === 0
    ? t.table.hasCards({ place, count: place.cards.length })
    : t.table.shows({ place, card });
}

/** What now shows in each place that differs between two positions. */
export function describeChanges(before: Position, after: Position): string {
  const changed = after.filter((place, index) => topOf(place) !== topOf(placeAt(before, index)));
  const homes = changed.filter(({ kind }) => kind === 'foundation');
  const [home, all] = [cardsIn(after, 'foundation').length, after.flatMap(({ cards }) => cards).length];
  if (home === all) return t.table.allHome();
  const tops = homes.flatMap(({ cards }) => cards.slice(-1)).map((card) => t.table.foundationTop({ card }));
  return sentences(
    ...changed.filter(({ kind }) => kind !== 'foundation').map(describePlace),
    homes.length > 0 && t.table.foundations({ home, all, tops: tops.join('') }),
  );
}

/** How often the player may still go through a stock, this time included. Nothing if there is no limit. */
export const passesWords = ({ passesLeft = Infinity }: Partial<Place> = {}): string =>
  passesLeft < Infinity ? t.table.passes({ count: passesLeft + 1 }) : '';

export function describeStockUse(before: Position, landed: Position): string {
  const drawn = cardsIn(landed, 'waste').slice(cardsIn(before, 'waste').length);
  const [first] = drawn;
  const passes = passesWords(stockOf(landed));
  if (stockUse(before) === 'recycle')
    return sentences(t.table.recycled(), passes && t.kit.headingSaid({ heading: passes }));
  if (!first) return t.table.dealt();
  return t.table.drew({ count: drawn.length, first, second: drawn[1] ?? first, third: drawn[2] ?? first });
}

/** `landed` is the table as the move left it, and `after` is when all that it set off has happened. */
export function describeMove(before: Position, move: Move, landed: Position, after: Position): string {
  const to = move.kind === 'carry' ? move.to : before.findIndex(({ kind }) => kind === 'waste');
  const alreadySaid = before.map((place, index) => (index === to ? placeAt(landed, index) : place));
  return sentences(
    move.kind === 'carry' ? t.table.moved(mentionCarry(before, move)) : describeStockUse(before, landed),
    describeChanges(alreadySaid, after),
  );
}

export const describePosition = (position: Position): string =>
  sentences(...position.filter((place) => !isEmpty(place)).map(describePlace));
