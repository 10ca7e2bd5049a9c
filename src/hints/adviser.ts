import type { AimQuestion } from '../core/aim';
import type { CoachQuestion, CoachReplies } from '../core/coaching';
import { dealPosition, type DealId } from '../core/deal';
import type { Note } from '../core/analysis';
import type { Question, ReviewQuestion } from '../core/question';
import type { Game } from '../games/catalogue';
import type { Ask, Request } from './solver-client';

/** Resolves to nothing if the request was cancelled or the coach could not be kept alive. */
export type AskCoach = <Kind extends CoachQuestion['kind']>(
  request: Request<CoachQuestion & { readonly kind: Kind }, CoachReplies[Kind]>,
) => Promise<CoachReplies[Kind] | undefined>;

/** Whoever a screen asks about one game. The solver proves. Where cards are hidden, the coach does the advising. */
export interface Adviser {
  readonly game: Game;
  readonly ask: Ask<Question | AimQuestion> & Ask<ReviewQuestion, Note>;
  readonly askCoach: AskCoach | undefined;
}

const FIND_MS = 10_000;

/** An index into the game's grades. It is null if there is none, and nothing if the worker could not be kept alive. */
export async function gradeOfDeal(
  { game, ask, askCoach }: Adviser,
  deal: DealId,
  purpose: Request['purpose'],
): Promise<number | null | undefined> {
  if (askCoach) return askCoach({ purpose, question: { kind: 'grade', deal } });
  const question = { position: dealPosition(game.rules, deal), findMs: FIND_MS, shortenMs: 0, grade: true };
  const answer = await ask({ purpose, question });
  return answer && (answer.grade ?? null);
}
