import type { Analysis } from '../core/analysis';

/* What a review can say. Each code claims no more than the analysis has proved. */

export type Telling =
  | { readonly code: 'won' | 'won-on-par' | 'won-unbeaten'; readonly moves: number }
  | { readonly code: 'won-over-par'; readonly moves: number; readonly over: number; readonly par: number }
  | { readonly code: 'won-longer'; readonly moves: number; readonly best: number }
  | { readonly code: 'lost-by-move'; readonly move: number }
  | { readonly code: 'last-winnable' | 'proved-lost'; readonly made: number }
  | { readonly code: 'still-winnable' | 'dead-deal' | 'searching' | 'no-win-found' | 'loss-unproved' };

function storyOfWin(analysis: Analysis): Telling {
  const [moves, best] = [analysis.moves.length, analysis.movesLeft(0)];
  if (analysis.noteAt(0)?.optimal)
    return best === moves
      ? { code: 'won-on-par', moves }
      : { code: 'won-over-par', moves, over: moves - best, par: best };
  if (best < moves) return { code: 'won-longer', moves, best };
  return { code: analysis.progress < 1 ? 'won' : 'won-unbeaten', moves };
}

/** The story of a whole game, in a sentence or two. */
export function storyOf(analysis: Analysis, isWon: boolean): Telling[] {
  const { moves, lastWinnable, firstLost, losingMove } = analysis;
  if (isWon) return [storyOfWin(analysis)];
  if (lastWinnable === moves.length) return [{ code: 'still-winnable' }];
  if (firstLost === 0) return [{ code: 'dead-deal' }];
  if (losingMove !== undefined) return [{ code: 'lost-by-move', move: losingMove + 1 }];
  if (analysis.progress < 1) return [{ code: 'searching' }];
  return [
    lastWinnable < 0 ? { code: 'no-win-found' } : { code: 'last-winnable', made: lastWinnable },
    firstLost === Infinity ? { code: 'loss-unproved' } : { code: 'proved-lost', made: firstLost },
  ];
}

export type Outlook =
  | { readonly code: 'lost' | 'unknown' | 'analysing' }
  | { readonly code: 'shortest' | 'known'; readonly left: number };

/** What is known of the position after `at` moves, which is not a won one. */
export function outlookAt(analysis: Analysis, at: number): Outlook {
  const [verdict, note] = [analysis.verdictAt(at), analysis.noteAt(at)];
  if (verdict === 'unwinnable') return { code: 'lost' };
  if (verdict === 'unknown') return { code: note?.done ? 'unknown' : 'analysing' };
  return { code: note?.optimal ? 'shortest' : 'known', left: analysis.movesLeft(at) };
}

/** Whether there is one position to show as the last that could be won. */
export const hasTurningPoint = ({ losingMove, progress, lastWinnable, moves }: Analysis): boolean =>
  losingMove !== undefined || (progress === 1 && lastWinnable >= 0 && lastWinnable < moves.length);
