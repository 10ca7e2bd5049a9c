import type { AimQuestion } from '../core/aim';
import { WORKER_BYTES, type Question, type ReviewQuestion } from '../core/question';
import { answerAim } from './aims/reach';
import { review } from './review';
import { serve } from './serve';
import { limitsOf, solve } from './solve';

const limits = limitsOf(WORKER_BYTES);

serve((game, question: Question | ReviewQuestion | AimQuestion) => {
  if ('aim' in question) return answerAim(game, question, limits.mostBytes);
  return 'known' in question ? review(game, question, limits) : solve(game, question, limits);
});
