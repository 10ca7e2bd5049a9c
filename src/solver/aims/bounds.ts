import type { Aim } from '../../core/aim';
import { KING, SUITS, type Card } from '../../core/card';
import { perPlace, placesOf, type Place, type Position } from '../../core/position';
import type { Rules } from '../../core/rules';
import { cardsAway } from '../cards';

/** A number of moves that an aim is sure to need. Each bound rests on this: a move lifts part of one run at most. */
export type Bound = (position: Position) => number;

type RunsIn = (pile: Place) => readonly (readonly Card[])[];

/** A pile's runs, from the top down, each with its highest card first. */
export const runsUnder = (rules: Rules): RunsIn =>
  perPlace((pile) => {
    const runs: Card[][] = [];
    for (const card of pile.cards) {
      const last = runs[0]?.at(-1);
      if (last && rules.follows(last, card)) runs[0]?.push(card);
      else runs.unshift([card]);
    }
    return runs;
  });

/** Every run has to leave the pile. */
const toEmptyPile =
  (runsIn: RunsIn): Bound =>
  (position) =>
    Math.min(...placesOf(position, 'pile').map((pile) => runsIn(pile).length));

/** Every card has to go home, and a run that covers a lower card of one of its suits has to go elsewhere first. */
function toSendAllHome(runsIn: RunsIn): Bound {
  const blockersIn = perPlace((pile) => {
    const blocks = (card: Card): boolean =>
      pile.cards
        .slice(0, pile.cards.indexOf(card))
        .some(({ rank, suit }) => suit === card.suit && rank < card.rank);
    return runsIn(pile).filter((run) => run.some(blocks)).length;
  });
  return (position) =>
    placesOf(position, 'pile').reduce((sum, pile) => sum + blockersIn(pile), cardsAway(position));
}

interface Piece {
  readonly pile: number;
  /** 1 for the top run of its pile. */
  readonly depth: number;
  readonly high: number;
  readonly low: number;
}

/** Of all the ways to cover king to ace with pieces, the one that digs least. The king's own piece may stay. */
function leastDigging(pieces: readonly Piece[], piles: number, toBeat: number): number {
  const dug = new Array<number>(piles).fill(0);
  let least = toBeat;
  const cover = (rank: number, moves: number, king: Piece | undefined): void => {
    const needed = moves - Number(king !== undefined && dug[king.pile] === king.depth);
    if (needed >= least) return;
    if (rank === 0) least = needed;
    for (const piece of pieces) {
      if (piece.high < rank || piece.low > rank) continue;
      const before = dug[piece.pile] ?? 0;
      dug[piece.pile] = Math.max(before, piece.depth);
      cover(piece.low - 1, moves + Math.max(0, piece.depth - before), king ?? piece);
      dug[piece.pile] = before;
    }
  };
  cover(KING, 0, undefined);
  return least;
}

/** The runs that give the cards have to move, and so has all that lies on them. */
const toFinishRun =
  (runsIn: RunsIn): Bound =>
  (position) => {
    const pieces = SUITS.map((): Piece[] => []);
    placesOf(position, 'pile').forEach((place, pile) => {
      runsIn(place).forEach(([head, ...rest], above) => {
        if (!head) return;
        const piece = { pile, depth: above + 1, high: head.rank, low: head.rank - rest.length };
        pieces[SUITS.indexOf(head.suit)]?.push(piece);
      });
    });
    return pieces.reduce((least, ofSuit) => leastDigging(ofSuit, position.length, least), Infinity);
  };

const oneMove = (): Bound => () => 1;

const BOUNDS = {
  win: toSendAllHome,
  'empty-pile': toEmptyPile,
  'finish-run': toFinishRun,
  'turn-card': oneMove,
  'longest-chain': oneMove,
};

/** For a game with no stock left. A win that is not by sending cards home needs its strategy's own prover. */
export const boundFor = (rules: Rules, aim: Aim): Bound => BOUNDS[aim](runsUnder(rules));
