import { SUITS, type Card } from '../core/card';
import { isEmpty, type Place, type PlaceKind, type Position } from '../core/position';
import type { LandRuling, Rules } from '../core/rules';
import { alternating, buildsOn, fitsCell, liftsAlternating } from './building';
import { allAreHome, buildsUp, cardsToSort, isSpent } from './foundations';
import { cells, faceUpRows, foundations } from './places';

/** A run may be as long as could be moved a card at a time, through the empty cells and piles. */
function hasRoomFor({ length }: readonly Card[], target: Place, position: Position): LandRuling {
  if (length === 1) return true;
  const free = (kind: PlaceKind): number =>
    position.filter((place) => place.kind === kind && place !== target && isEmpty(place)).length;
  const most = (free('cell') + 1) * 2 ** free('pile');
  return length <= most || { most };
}

function mayLand(cards: readonly Card[], target: Place, position: Position): LandRuling {
  if (target.kind === 'cell') return fitsCell(target, cards);
  if (target.kind === 'foundation') return buildsUp(target, cards);
  const ruling = buildsOn(target, cards, alternating);
  return ruling === true ? hasRoomFor(cards, target, position) : ruling;
}

export const freeCell: Rules = {
  decks: 1,
  suits: SUITS,
  deal: (deck) => [...cells(4), ...foundations(4), ...faceUpRows(deck, 8)],
  isDealtAsFreeCell: true,
  mayLift: (cards, source) => (source.kind === 'foundation' ? 'staysHome' : liftsAlternating(cards)),
  mayLand,
  isSpent,
  isWon: allAreHome,
  workLeft: cardsToSort,
};
