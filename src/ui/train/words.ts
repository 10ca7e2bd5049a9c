import { numberOf } from '../../core/deal';
import { purposeOf } from '../../core/explain/purpose';
import { reasonFor } from '../../core/explain/reason';
import type { Move } from '../../core/rules';
import { worded } from '../../i18n/explain';
import { sentences } from '../../i18n/joining';
import { adviceWords } from '../../i18n/moves';
import { t } from '../../i18n/t';
import { aimOf, lengthOf, tokensIn, type Puzzle } from '../../play/puzzle';
import type { PuzzlePlay } from '../../puzzles/puzzle-play';
import type { RatingChange } from '../../puzzles/rating';

export const goalWords = (puzzle: Puzzle): string => t.train.goal[puzzle.goal]({ moves: lengthOf(puzzle) });

export const nameOf = ({ id, rating, deal, from }: Puzzle): string =>
  rating === undefined
    ? t.train.mistakeName({ deal: numberOf(deal), move: tokensIn(from).length + 1 })
    : t.train.name({ id });

/** That a move fails, and why. */
export const wrongWords = ({ puzzle, failure }: PuzzlePlay): string =>
  sentences(
    t.train.wrong[puzzle.goal]({ moves: lengthOf(puzzle) }),
    failure && worded(t.reasons.against, failure),
  );

/** The first move of a plan, and why it is made. The goal is known, so its use to a later move says most. */
export function shownWords({ game, puzzle, play }: PuzzlePlay, plan: readonly Move[]): string {
  const [position, aim, [move]] = [play.position.peek(), aimOf(puzzle), plan];
  const purpose = purposeOf(game.rules, position, plan);
  return sentences(
    move && adviceWords(position, move),
    aim && plan.length === 1
      ? t.train.purpose[aim]()
      : worded(t.reasons.of, purpose ?? reasonFor(game.rules, position, plan, 'toward-win')),
    puzzle.goal === 'only-move' && t.train.othersLose(),
  );
}

export const ratingWords = ({ rating, by }: RatingChange): string =>
  t.train.ratingNow({ rating, by: Math.abs(by), isUp: by >= 0 });
