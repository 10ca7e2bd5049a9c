import { cardsIn, cardsOf, faceUpCount, isEmpty, placeAt, topOf, wouldRecycle } from '../../core/position';
import type { Place, Position, Run } from '../../core/position';
import type { Move } from '../../core/rules';
import { capitalise, cardName, carryName, placeName, plural, runName, targetName } from '../../core/words';
import type { CardLayout } from '../layout/layout';

/* What a screen reader says. Together these must be enough to play without seeing the table. */

export function placeLabel(place: Place): string {
  const name = capitalise(placeName(place).replace(/^the /, ''));
  if (isEmpty(place)) return `${name}, empty`;
  if (place.kind === 'pile' && place.faceDown > 0) {
    return `${name}, ${place.faceDown} face down, ${faceUpCount(place)} face up`;
  }
  return `${name}, ${plural(place.cards.length, 'card')}`;
}

export function cardLabel(place: Place, { card, depth, liftable }: CardLayout): string {
  const count = place.cards.length - depth;
  const state = liftable ? `, run of ${count}` : `, under ${plural(count - 1, 'card')}`;
  return `${capitalise(cardName(card))}, ${placeName(place)}${count > 1 ? state : ''}`;
}

export function describeHeld(position: Position, run: Run, targets: readonly number[]): string {
  const places = targets.map((target) => targetName(placeAt(position, target)));
  const where = places.length > 0 ? `It can go ${places.join(', or ')}.` : 'It has no place to go.';
  return `Holding ${runName(cardsOf(position, run))}. ${where}`;
}

function describePlace(place: Place): string {
  const name = capitalise(placeName(place));
  const top = topOf(place);
  if (!top) return `${name} is empty.`;
  return place.kind === 'stock'
    ? `${name} has ${plural(place.cards.length, 'card')}.`
    : `${name} shows the ${cardName(top)}.`;
}

/** What now shows in each place that differs between two positions. */
export function describeChanges(before: Position, after: Position): string {
  const changed = after.filter((place, index) => topOf(place) !== topOf(placeAt(before, index)));
  const sentences = changed.filter(({ kind }) => kind !== 'foundation').map(describePlace);
  const homes = changed.filter(({ kind }) => kind === 'foundation');
  const [home, all] = [cardsIn(after, 'foundation').length, after.flatMap(({ cards }) => cards).length];
  if (home === all) return 'Every card is home.';
  const tops = homes.flatMap(({ cards }) => cards.slice(-1)).map((card) => `, up to the ${cardName(card)}`);
  if (homes.length > 0) sentences.push(`The foundations have ${home} of ${all} cards${tops.join('')}.`);
  return sentences.join(' ');
}

/** `landed` is the table as the move left it, and `after` is when all that it set off has happened. */
export function describeMove(before: Position, move: Move, landed: Position, after: Position): string {
  const to = move.kind === 'carry' ? move.to : before.findIndex(({ kind }) => kind === 'waste');
  const alreadySaid = before.map((place, index) => (index === to ? placeAt(landed, index) : place));
  const drawn = cardsIn(landed, 'waste').slice(cardsIn(before, 'waste').length).map(cardName);
  const used =
    drawn.length > 0
      ? `Drew the ${drawn.join(', then the ')}.`
      : wouldRecycle(before)
        ? 'Turned the waste over.'
        : 'Dealt.';
  const what = move.kind === 'carry' ? `Moved ${carryName(before, move)}.` : used;
  return `${what} ${describeChanges(alreadySaid, after)}`;
}

export const describePosition = (position: Position): string =>
  position
    .filter((place) => !isEmpty(place))
    .map(describePlace)
    .join(' ');
