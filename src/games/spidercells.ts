import { SUITS } from '../core/card';
import { cardsIn, isEmpty } from '../core/position';
import type { Rules } from '../core/rules';
import { alternating, breaksIn, buildsOn, fitsCell, isRun, liftsAlternating } from './building';
import { cells, faceUpRows } from './places';

export const spiderCells: Rules = {
  decks: 1,
  suits: SUITS,
  deal: (deck) => [...cells(4), ...faceUpRows(deck, 8)],
  isDealtAsFreeCell: true,
  mayLift: liftsAlternating,
  mayLand: (cards, target) =>
    target.kind === 'cell' ? fitsCell(target, cards) : buildsOn(target, cards, alternating),
  isWon: (position) =>
    position.every((place) => (place.kind === 'cell' ? isEmpty(place) : isRun(place.cards, alternating))),
  breaksIn: ({ cards }) => breaksIn(cards, alternating),
  workLeft: (position) =>
    position.reduce((sum, { cards }) => sum + breaksIn(cards, alternating), cardsIn(position, 'cell').length),
};
