import { SUITS } from '../../core/card';
import { isEmpty, type Position } from '../../core/position';
import type { LandRuling, Play, Rules } from '../../core/rules';
import { WHOLE_DECK, type BuildingGame, type Declaration } from '../declaration';
import { clearingPlay } from './clearing';
import { goalOf } from './goals';
import { followsIn, mayLandOnPile, mayLiftFromPile, orderOf } from './piles';
import { deal } from './places';
import { scoringOf } from './points';
import { fillFromReserve } from './reserve';
import { stockRules } from './stock';

function buildingPlay(declared: BuildingGame): Play {
  const { piles, foundations, reserve } = declared;
  const { mayLeave, mayLand: mayGoHome, ...goal } = goalOf(declared);
  return {
    ...goal,
    ...(reserve && { settle: (position: Position) => fillFromReserve(goal.settle?.(position) ?? position) }),
    follows: followsIn(piles),
    buildsOutOfOrder: piles.build !== orderOf(piles),
    liftsAnyGroup: piles.lift === 'any-group',
    emptyPileTakes: piles.empty,
    playsHome: foundations?.take === 'cards',
    mayLift: (cards, { kind }) => (kind === 'foundation' ? mayLeave : mayLiftFromPile(piles, cards)),
    mayLand: (cards, target, position): LandRuling => {
      if (target.kind === 'pile') return mayLandOnPile(piles, cards, target, position);
      if (target.kind === 'foundation') return mayGoHome(cards, target, position);
      return (isEmpty(target) && cards.length === 1) || 'cellHoldsOne';
    },
  };
}

export function rulesOf(declared: Declaration): Rules {
  const { decks = 1, suits = SUITS, piles, stock, points } = declared;
  return {
    ...(declared.clears ? clearingPlay(declared) : buildingPlay(declared)),
    ...(stock && { stock: stockRules(stock, piles.deal[0]?.length ?? 0) }),
    ...(points && scoringOf(points, decks * SUITS.length)),
    decks,
    suits,
    deal: deal.bind(null, declared),
    isDealtAsFreeCell: String(piles.deal) === String(WHOLE_DECK) && !piles.faceDown && !stock,
    hasPublishedSolutions: declared.hasPublishedSolutions === true,
  };
}
