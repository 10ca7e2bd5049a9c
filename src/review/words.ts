import { rankSign, type Face, type Suit } from '../core/card';
import { cardsOf, hasWaste, placeAt, topOf, wouldRecycle, type Position } from '../core/position';
import type { Move } from '../core/rules';
import { placeName, plural } from '../core/words';
import type { Analysis, Cost } from '../core/analysis';

/* Everything that a review says. Only what is proved is said without "known" or "found". */

export const SUIT_SIGNS: Record<Suit, string> = { C: '♣', D: '♦', H: '♥', S: '♠' };

const signOf = (face: Face): string => rankSign(face) + SUIT_SIGNS[face.suit];

/** "7♥ to 8♠", "K♣ to cell A". A run goes by its first card. */
export function moveWords(position: Position, move: Move): string {
  if (move.kind === 'stock') return wouldRecycle(position) ? 'Recycle' : hasWaste(position) ? 'Draw' : 'Deal';
  const target = placeAt(position, move.to);
  const parent = target.kind === 'pile' ? topOf(target) : undefined;
  const [head = ''] = cardsOf(position, move).map(signOf);
  return target.kind === 'foundation'
    ? `${head} home`
    : `${head} to ${parent ? signOf(parent) : placeName(target)}`;
}

export const costWords = (cost: Cost): string =>
  cost === 'lost' ? 'lost the game' : cost === 0 ? 'cost nothing' : `cost ${plural(cost, 'move')}`;

const after = (moves: number): string => (moves === 0 ? 'at the deal' : `after move ${moves}`);

function winWords(analysis: Analysis): string {
  const { length } = analysis.moves;
  const [won, best] = [`Won in ${plural(length, 'move')}.`, analysis.movesLeft(0)];
  if (analysis.noteAt(0)?.optimal)
    return `${won} ${best === length ? 'No win takes fewer.' : `That is ${length - best} over the par of ${best}.`}`;
  if (best < length) return `${won} The shortest win found takes ${best}.`;
  return analysis.progress < 1 ? won : `${won} The solver found nothing shorter.`;
}

/** The story of a whole game in a sentence or two. */
export function gameWords(analysis: Analysis, isWon: boolean): string {
  const { moves, lastWinnable, firstLost, losingMove } = analysis;
  if (isWon) return winWords(analysis);
  if (lastWinnable === moves.length) return 'This game can still be won.';
  if (firstLost === 0) return 'This deal cannot be won, so no move lost it.';
  if (losingMove !== undefined) return `Move ${losingMove + 1} lost the game. Until then it could be won.`;
  if (analysis.progress < 1) return 'Looking for the last position that can be won…';
  const known =
    lastWinnable < 0
      ? 'The solver found no win from any position.'
      : `The last position known to be winnable is the one ${after(lastWinnable)}.`;
  return firstLost === Infinity
    ? `${known} It is not proved that the game is lost.`
    : `${known} The game is proved lost ${after(firstLost)}.`;
}

/** What is known of the position after `at` moves, which is not a won one. */
export function positionWords(analysis: Analysis, at: number): string {
  const [verdict, note] = [analysis.verdictAt(at), analysis.noteAt(at)];
  if (verdict === 'unwinnable') return 'This position cannot be won.';
  if (verdict === 'unknown') return note?.done ? 'The solver cannot tell if this can be won.' : 'Analysing…';
  const left = plural(analysis.movesLeft(at), 'more move');
  return note?.optimal ? `The shortest win takes ${left}.` : `A win in ${left} is known.`;
}
