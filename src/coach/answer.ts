import type { CoachQuestion, CoachReplies, Remark } from '../core/coaching';
import { dealPosition } from '../core/deal';
import { replay } from '../core/replay';
import { isUsual } from '../core/usual';
import type { Game } from '../games/catalogue';
import type { Coach } from './coach';
import { playOut } from './dealer';
import { easeOf, gradeOf } from './grade';
import { remarksOn } from './remarks';
import { alternativeTo, objectionTo } from './other-moves';
import { coachFrom, trainedFor, type Coaches } from './trained';

/** A coach remembers its plans, so a question that was broken off loses little. */
const inUse = new Map<Game, Coach>();
/** Each move at the table breaks off the grading of its deal, which would otherwise have to begin again. */
const eases = new Map<string, number>();

export function* answer(
  coaches: Coaches,
  game: Game,
  question: CoachQuestion,
): Generator<Remark | undefined, CoachReplies[keyof CoachReplies] | undefined> {
  const trained = trainedFor(coaches, game);
  const coach = inUse.get(game) ?? coachFrom(game.rules, trained);
  inUse.set(game, coach);
  if (question.kind === 'advice') return yield* coach.advise(question.view);
  if (question.kind === 'objection') return yield* objectionTo(coach, question.view, question.move);
  if (question.kind === 'alternative') return yield* alternativeTo(coach, question.view, question.shown);
  const start = dealPosition(game.rules, question.deal);
  if (question.kind === 'review') return yield* remarksOn(coach, replay(game.rules, start, question.moves));
  if (question.kind === 'grade') {
    if (!isUsual(game.rules, start)) return null;
    const key = `${game.id} ${question.deal}`;
    const ease = eases.get(key) ?? (yield* easeOf(coach, start));
    eases.set(key, ease);
    return yield* gradeOf(coach, start, ease, trained.measures.bars);
  }
  const { won, moves } = yield* playOut(coach, start);
  return { won, moves: moves.length };
}
