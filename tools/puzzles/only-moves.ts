import { likenessOf } from '../../src/core/aim';
import { safeMove } from '../../src/core/autoplay';
import { dealPosition } from '../../src/core/deal';
import { applyMove, legalMoves } from '../../src/core/moves';
import { isEmpty, type Position } from '../../src/core/position';
import { HORIZON } from '../../src/core/explain/reason';
import type { Move, Rules } from '../../src/core/rules';
import { usefulMoves } from '../../src/core/targets';
import { type Game } from '../../src/games/catalogue';
import { atOnce } from '../../src/solver/solve';
import { FreeCellSpace } from '../../src/solver/freecell/space';
import { QUICK } from '../../src/solver/freecell/weights';
import { bestFirst } from '../../src/solver/search/best-first';
import { SpiderCellsSpace } from '../../src/solver/spidercells/space';
import { isOpen, judge, winFrom, type Found, type Stage } from './stages';

/*
 * A game seldom hangs by one move, so these are sought in the tight spots of a hard deal's opening. Every legal move
 * counts, even that of a card from one cell to another. That one would keep any game winnable, so the cells are full.
 */

const LEAST_CHOICES = 3;
const MOST_SPOTS = 2500;

/** It takes this many moves to fill the cells. */
const OPENING = 4;

const roomIn = (position: Position): number =>
  position.filter((place) => place.kind !== 'foundation' && isEmpty(place)).length;

/** Whether two cells are soon shown to be too few. */
function isCramped({ family }: Game, deal: Position): boolean {
  const space =
    family.id === 'freecell' ? new FreeCellSpace(deal, QUICK, Infinity, 2) : new SpiderCellsSpace(deal, 2);
  const limits = { greed: 1, thrift: 1, mostStates: 200, statesPerSlice: 100, mostBytes: Infinity };
  return atOnce(bestFirst(space, deal, limits)) === 'exhausted';
}

interface Spot extends Stage {
  readonly parents: Spot[];
  readonly depth: number;
  children?: Spot[];
}

/** The positions that follow from a deal while one cell is free at most. Those at the edge have no children. */
function tightSpots(rules: Rules, deal: Position): Spot[] {
  const spots = new Map<string, Spot>([[likenessOf(deal), { from: [], start: deal, parents: [], depth: 0 }]]);
  let looked = 0;
  for (const spot of spots.values()) {
    if ((roomIn(spot.start) > 1 && spot.depth >= OPENING) || looked++ > MOST_SPOTS) continue;
    const safe = safeMove(rules, spot.start);
    const children = (safe ? [safe] : usefulMoves(rules, spot.start)).map((move) => {
      const start = applyMove(rules, spot.start, move);
      const likeness = likenessOf(start);
      const depth = spot.depth + Number(!safe);
      const child = spots.get(likeness) ?? { from: [...spot.from, move], start, parents: [], depth };
      spots.set(likeness, child);
      child.parents.push(spot);
      return child;
    });
    spot.children = [...new Set(children)];
  }
  return [...spots.values()];
}

/** Those with one way out at most. Every other move from them leads only to dead ends. */
function withOneWayOut(spots: readonly Spot[]): Spot[] {
  const leadingOut = new Set(spots.filter(({ children }) => !children));
  for (const { parents } of leadingOut) for (const parent of parents) leadingOut.add(parent);
  return spots.filter(({ children = [] }) => children.filter((child) => leadingOut.has(child)).length === 1);
}

/** The solver has the last word on every legal move. */
function provedOnlyMove(game: Game, start: Position): Move | undefined {
  const { rules } = game;
  const choices = new Map(
    legalMoves(rules, start).map((move) => [likenessOf(applyMove(rules, start, move)), move]),
  );
  const open = [...choices.values()]
    .map((move) => ({ move, verdict: judge(game, applyMove(rules, start, move)).verdict }))
    .filter(({ verdict }) => verdict !== 'unwinnable');
  return open.length === 1 && open[0]?.verdict === 'winnable' ? open[0].move : undefined;
}

const choicesOf = ({ children = [] }: Spot): number => children.length;

export function* withOnlyMove(game: Game, deal: number): Generator<Found> {
  const { rules } = game;
  const dealt = dealPosition(rules, deal);
  if (!isCramped(game, dealt)) return;
  const likely = withOneWayOut(tightSpots(rules, dealt)).filter(
    (spot) => roomIn(spot.start) === 0 && choicesOf(spot) >= LEAST_CHOICES && isOpen(game, spot.start),
  );
  for (const { from, start } of likely.sort((a, b) => choicesOf(b) - choicesOf(a))) {
    const only = provedOnlyMove(game, start);
    if (only)
      yield { from, start, line: [only, ...winFrom(game, applyMove(rules, start, only))].slice(0, HORIZON) };
  }
}
