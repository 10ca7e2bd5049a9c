import { Analysis } from '../core/analysis';
import type { Remark } from '../core/coaching';
import type { Game } from '../games/catalogue';
import type { Adviser, AskCoach } from '../hints/adviser';
import { accuracyOf, decisionsIn } from './chances';
import { accuracy, judgedMoves } from './judgement';
import type { Reviewed } from './link';

/** In percent. It is null if no move can be judged, and nothing if the worker could not be kept alive. */
type Measuring = Promise<number | null | undefined>;

async function bySolver(ask: Adviser['ask'], { deal, moves, hinted = [] }: Reviewed): Measuring {
  const analysis = new Analysis(moves);
  await ask({
    purpose: 'review',
    question: { deal, moves, known: [] },
    onProgress: analysis.add.bind(analysis),
  });
  const own = judgedMoves(analysis).filter(({ move }) => !hinted.includes(move));
  if (analysis.progress < 1) return undefined;
  return own.length > 0 ? accuracy(own) : null;
}

async function byCoach(ask: AskCoach, { deal, moves, hinted = [] }: Reviewed): Measuring {
  const remarks: Remark[] = [];
  const onProgress = (remark: Remark): void => void (remarks[remark.at] = remark);
  await ask({ purpose: 'review', question: { kind: 'review', deal, moves }, onProgress });
  const own = decisionsIn(remarks, hinted);
  if (remarks.length <= moves.length) return undefined;
  return own.length > 0 ? accuracyOf(own) : null;
}

/** The solver can judge a move only where it proves the shortest win. */
export const hasAccuracy = ({ provesPar, adviser }: Game): boolean => provesPar || adviser === 'coach';

export const measureAccuracy = ({ ask, askCoach }: Adviser, game: Reviewed): Measuring =>
  askCoach ? byCoach(askCoach, game) : bySolver(ask, game);
