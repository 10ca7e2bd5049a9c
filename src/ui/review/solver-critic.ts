import { effect } from '@preact/signals-core';
import type { Analysis } from '../../core/analysis';
import type { Game } from '../../games/catalogue';
import { worded } from '../../i18n/explain';
import { sentences } from '../../i18n/joining';
import { moveWords } from '../../i18n/moves';
import { t } from '../../i18n/t';
import { Analyst } from '../../review/analyst';
import type { Cursor } from '../../review/cursor';
import { judgeMove, type Judgement } from '../../review/judgement';
import { hasTurningPoint, outlookAt, storyOf } from '../../review/story';
import { ReviewStore } from '../../storage/review-store';
import { openAdviser } from '../features/adviser';
import { bindActions } from '../kit/actions';
import { fill, find } from '../kit/elements';
import type { App } from '../shell/app';
import { clock } from '../shell/device';
import { followCosts } from './costs-panel';
import { offerMistakes } from './own-mistakes';
import type { Caption, Critic, CriticsLine, Parts } from './parts';

/** A longer one is only the player's own moves, not yet improved on, and too slow to list at every step. */
const LONGEST_LINE = 400;

const { caption } = t.review;

function wordsForPlayed({ made, position, nextMove }: Cursor, { cost }: Judgement): string {
  if (!nextMove) return caption.stops({ moves: made });
  const move = { turn: made + 1, move: moveWords(position, nextMove) };
  if (cost === undefined) return caption.move(move);
  return cost === 'lost' ? caption.losing(move) : caption.cost({ ...move, cost });
}

function captionFor(game: Game, analysis: Analysis, cursor: Cursor): Caption {
  const { made, position, nextMove: played } = cursor;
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

function markCosts(items: readonly HTMLElement[], { provesPar }: Game, analysis: Analysis): void {
  const { losingMove, firstLost } = analysis;
  items.forEach((item, move) => {
    const cost = provesPar ? analysis.costOf(move) : undefined;
    if (cost !== undefined && item.dataset['cost'] !== String(cost)) item.dataset['cost'] = String(cost);
    item.classList.toggle('losing', move === losingMove);
    item.classList.toggle('hopeless', move >= firstLost);
    if (move === losingMove) fill(item, { cost: t.review.lostMark() });
    else if (typeof cost === 'number' && cost > 0) fill(item, { cost: `+${cost}` });
  });
}

/** The review of a game that hides nothing, in which the solver's proofs are fair to the player. */
export function solverCritic(parts: Parts, app: App): Critic {
  const store = new ReviewStore(app.database);
  const { link, cursor } = parts;
  const { game, line } = link;
  const analyst = new Analyst(link);
  const isWon = game.rules.isWon(line.positions.at(-1) ?? []);
  const toTurningPoint = (): void => {
    cursor.goTo(analyst.analysis.lastWinnable);
  };
  bindActions({ 'turning-point': { run: toTurningPoint, isShown: () => hasTurningPoint(analyst.analysis) } });
  find('#chances', HTMLElement).remove();
  if (game.provesPar) followCosts(parts, analyst);
  return {
    progress: () => analyst.analysis.progress,
    story: () =>
      sentences(...storyOf(analyst.analysis, isWon).map((telling) => worded(t.review.story, telling))),
    givesAway: () => analyst.analysis.firstLost > 0,
    caption: () => captionFor(game, analyst.analysis, cursor),
    branchName: caption.branch,
    lineFrom: (at): CriticsLine => {
      const { analysis } = analyst;
      const tokens = analysis.movesLeft(at) <= LONGEST_LINE ? analysis.lineFrom(at) : [];
      return { tokens, whyNone: worded(t.review.position, outlookAt(analysis, at)) };
    },
    followMarks: (items): void => {
      effect(() => {
        markCosts(items, game, analyst.analysis);
      });
    },
    run: async (): Promise<boolean> => {
      const solver = openAdviser(game);
      const hasLasted = await analyst.run({
        load: () => store.get(link),
        save: (notes) => store.put(link, notes, clock.date()),
        ask: (question, onProgress) => solver.ask({ purpose: 'review', question, onProgress }),
      });
      solver.close();
      await offerMistakes(link, analyst.analysis, app);
      return hasLasted;
    },
  };
}
