import type { CoachQuestion, CoachReplies, Remark } from '../core/coaching';
import { dealPosition } from '../core/deal';
import { replay } from '../core/replay';
import type { Game } from '../games/catalogue';
import type { Coach } from './coach';
import { coachFor, measuresOf } from './coaches';
import { playOut, remarksOn } from './dealer';
import { gradeOf } from './grade';

/** A coach remembers its plans, so a question that was broken off loses little. */
const coaches = new Map<Game, Coach>();

export function* answer(
  game: Game,
  question: CoachQuestion,
): Generator<Remark | undefined, CoachReplies[keyof CoachReplies] | undefined> {
  const coach = coaches.get(game) ?? coachFor(game);
  coaches.set(game, coach);
  if (question.kind === 'advice') return yield* coach.advise(question.view);
  const start = dealPosition(game.rules, question.deal);
  if (question.kind === 'review') return yield* remarksOn(coach, replay(game.rules, start, question.moves));
  if (question.kind === 'grade') return yield* gradeOf(coach, start, measuresOf(game).bars);
  const { won, moves } = yield* playOut(coach, start);
  return { won, moves: moves.length };
}
