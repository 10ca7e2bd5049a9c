import type { AimQuestion } from '../core/aim';
import { WORKER_BYTES, type Question, type ReviewQuestion } from '../core/question';
import { answerAim } from './aims/reach';
import { review } from './review';
import { serve } from './serve';
import { solve } from './solve';

const limits = { mostBytes: WORKER_BYTES, now: (): number => performance.now() };

serve((game, question: Question | ReviewQuestion | AimQuestion) => {
  if ('aim' in question) return answerAim(game, question, limits.mostBytes);
  return 'known' in question ? review(game, question, limits) : solve(game, question, limits);
});
