import { WORKER_BYTES, type Question, type ReviewQuestion } from '../core/question';
import { review } from './review';
import { serve } from './serve';
import { solve } from './solve';

const limits = { mostBytes: WORKER_BYTES, now: (): number => performance.now() };

serve((game, question: Question | ReviewQuestion) =>
  'known' in question ? review(game, question, limits) : solve(game, question, limits),
);
