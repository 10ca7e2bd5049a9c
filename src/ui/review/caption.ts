import type { Analysis } from '../../core/analysis';
import type { Move } from '../../core/rules';
import type { Game } from '../../games/catalogue';
import { worded } from '../../i18n/explain';
import { moveWords } from '../../i18n/moves';
import { t } from '../../i18n/t';
import type { Cursor } from '../../review/cursor';
import { judgeMove, type Judgement } from '../../review/judgement';
import { outlookAt } from '../../review/story';

/** What is said and shown of one position: the move that was played from it, and what the solver makes of it. */
export interface Caption {
  readonly played?: Move | undefined;
  readonly playedWords: string;
  readonly advised?: Move | undefined;
  readonly advisedWords: string;
}

const { caption } = t.review;

const branchCaption = ({ made, inGame, position, nextMove }: Cursor): Caption => ({
  playedWords: caption.branch({ turn: inGame + 1 }),
  advised: nextMove,
  advisedWords: nextMove
    ? caption.move({ turn: made + 1, move: moveWords(position, nextMove) })
    : t.review.story.won({ moves: made }),
});

function wordsForPlayed({ made, position, nextMove }: Cursor, { cost }: Judgement): string {
  if (!nextMove) return caption.stops({ moves: made });
  const move = { turn: made + 1, move: moveWords(position, nextMove) };
  if (cost === undefined) return caption.move(move);
  return cost === 'lost' ? caption.losing(move) : caption.cost({ ...move, cost });
}

export function captionFor(game: Game, analysis: Analysis, cursor: Cursor): Caption {
  if (cursor.branch) return branchCaption(cursor);
  const { made, position, nextMove: played } = cursor;
  if (game.rules.isWon(position))
    return { playedWords: t.review.story.won({ moves: made }), advisedWords: '' };
  const judgement = judgeMove(game, analysis, cursor);
  const { cost, advised } = judgement;
  const advisedWords = advised
    ? caption[cost ? 'better' : 'solver']({
        move: moveWords(position, advised),
        left: analysis.movesLeft(made),
      })
    : worded(t.review.position, outlookAt(analysis, made));
  return { played, playedWords: wordsForPlayed(cursor, judgement), advised, advisedWords };
}
