import { KING } from '../../core/card';
import { ALL_HOME, cardsHome, ones, rankOf, suitOf } from '../cards';
import { PILES, type Board } from './board';
import type { Weights } from './weights';

/** The score of a pile that has only these of its dealt cards left. */
function pileScore(cards: readonly number[], weights: Weights): number {
  const scores = cards.map((card, depth) => {
    const lower = cards.slice(0, depth).filter((under) => rankOf(under) < rankOf(card));
    const above = cards.length - 1 - depth;
    const blocking = lower.some((under) => suitOf(under) === suitOf(card))
      ? weights.overOwnSuit
      : weights.overLower;
    return (
      (lower.length > 0 ? blocking : 0) +
      (above > 0 ? weights.faceDown + (weights.deep * above + weights.low * (KING - rankOf(card))) / 4 : 0) +
      (depth === 0 && rankOf(card) < KING ? weights.pile : 0)
    );
  });
  return Math.round(scores.reduce((sum, score) => sum + score, 0));
}

/** Scores the states of one board: lower is better, and 0 is won. */
export class Scorer {
  readonly #board: Board;
  readonly #draw: number;
  readonly #weights: Weights;
  /** For each pile, by its height. */
  readonly #piles = new Int32Array(8 * PILES);
  readonly #ranksInPack: Uint8Array;

  constructor(board: Board, draw: number, weights: Weights) {
    this.#board = board;
    this.#draw = draw;
    this.#weights = weights;
    this.#ranksInPack = Uint8Array.from(board.pack, rankOf);
    board.dealt.forEach((cards, pile) => {
      for (let height = 1; height <= cards.length; height++)
        this.#piles[8 * pile + height] = pileScore(cards.slice(0, height), weights);
    });
  }

  score(): number {
    const board = this.#board;
    const weights = this.#weights;
    const { homes, turned } = board;
    if (homes === ALL_HOME) return 0;
    let score = 1 + weights.detour * board.detours + weights.card * (4 * KING - cardsHome(homes));
    for (let pile = 0; pile < PILES; pile++) score += this.#piles[8 * pile + board.heightOfPile(pile)]!;
    let count = 0;
    let lowness = 0;
    let lowest = KING;
    for (let left = board.inPack; left !== 0; left &= left - 1) {
      const rank = this.#ranksInPack[31 - Math.clz32(left & -left)]!;
      lowness += KING - rank;
      if (count++ >= turned) continue;
      if (rank > lowest) score += weights.wasteOverLower;
      else lowest = rank;
    }
    return (
      score +
      weights.inPack * count +
      ((weights.lowInPack * lowness) >> 2) +
      weights.turn * Math.ceil((count - turned) / this.#draw) +
      weights.waste * turned +
      weights.recycle * board.recycles +
      weights.unplaceable * (2 * KING - ones(board.placeable()))
    );
  }
}
