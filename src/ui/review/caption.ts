import { parseMove } from '../../core/notation';
import { isSameMove, type Move } from '../../core/rules';
import { plural } from '../../core/words';
import type { Analysis } from '../../core/analysis';
import type { ReadLink } from '../../review/link';
import { costWords, moveWords, positionWords } from '../../review/words';
import type { Cursor } from '../../review/cursor';

/** What is said and shown of one position: the move that was played from it, and what the solver makes of it. */
export interface Caption {
  readonly played?: Move | undefined;
  readonly playedWords: string;
  readonly advised?: Move | undefined;
  readonly advisedWords: string;
}

function branchCaption({ made, inGame, position, nextMove }: Cursor): Caption {
  return {
    playedWords: `The solver’s line from move ${inGame + 1}`,
    advised: nextMove,
    advisedWords: nextMove
      ? `Move ${made + 1}: ${moveWords(position, nextMove)}`
      : `Won in ${plural(made, 'move')}.`,
  };
}

export function captionFor({ game }: ReadLink, analysis: Analysis, cursor: Cursor): Caption {
  if (cursor.branch) return branchCaption(cursor);
  const { made, position, nextMove: played } = cursor;
  if (game.rules.isWon(position)) return { playedWords: `Won in ${plural(made, 'move')}.`, advisedWords: '' };
  const provedCost = game.provesPar && made < analysis.firstLost ? analysis.costOf(made) : undefined;
  const isLosing = made === analysis.losingMove;
  // That a move led into a lost position is not held against it, unless the one before could be won.
  const cost = isLosing ? 'lost' : provedCost === 'lost' ? undefined : provedCost;
  const playedWords = played
    ? `Move ${made + 1}: ${moveWords(position, played)}${cost === undefined ? '' : ` ${costWords(cost)}`}`
    : `The game stops here, after ${plural(made, 'move')}.`;
  const [token] = analysis.lineFrom(made);
  const best = token === undefined ? undefined : parseMove(game.rules, position, token);
  if (!best?.ok || (played && isSameMove(best.value, played)))
    return { played, playedWords, advisedWords: positionWords(analysis, made) };
  const advisedWords = `${cost ? 'Better' : 'Solver'}: ${moveWords(position, best.value)}, to win in ${analysis.movesLeft(made)} more`;
  return { played, playedWords, advised: best.value, advisedWords };
}
