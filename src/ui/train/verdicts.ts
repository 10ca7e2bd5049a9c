import { effect, untracked } from '@preact/signals-core';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import type { PuzzlePlay } from '../../puzzles/puzzle-play';
import { changeByPuzzle } from '../../puzzles/rating';
import type { TryLog } from '../../puzzles/try-log';
import { cue } from '../board/cues';
import { controlsOf } from '../kit/actions';
import { find, setData } from '../kit/elements';
import type { Notices } from '../kit/notices';
import type { Training } from './training';
import { ratingWords, shownWords, wrongWords } from './words';

/** A verdict that comes sooner than this needs no word before it. */
const CHECKING_DELAY_MS = 300;

export interface Sitting {
  readonly puzzle: PuzzlePlay;
  readonly log: TryLog;
  readonly training: Training;
  readonly notices: Notices;
}

/** Says what each move has done to the puzzle, and what that has done to the rating. Returns the way to stop. */
export function followVerdicts({ puzzle, log, training, notices }: Sitting): () => void {
  const { id, rating } = puzzle.puzzle;
  const hasCounted = (): boolean => training.rated.peek().some(({ attempt }) => attempt.puzzle.id === id);
  let isTold = hasCounted();
  const ratingNews = (): string | false => {
    const isNews = !isTold && hasCounted();
    isTold ||= isNews;
    return isNews && ratingWords(changeByPuzzle(training.tries.peek(), id));
  };
  const say = (text: string): void => {
    notices.show('verdict', { text, isAboutCards: true });
  };
  const show = (state: PuzzlePlay['state']['value']): void => {
    setData(find('.screen', HTMLElement), { state });
    notices.clear('verdict');
    if (state === 'unknown') say(t.train.cannotTell());
    if (state === 'wrong') {
      cue('refusal');
      say(sentences(wrongWords(puzzle), ratingNews()));
    }
    if (state !== 'solved') return;
    cue('win');
    const unrated = rating !== undefined && t.train.unrated();
    say(sentences(t.train.solved({ withHelp: log.wasHelped }), ratingNews() || unrated));
    controlsOf('next')[0]?.focus();
  };
  return effect(() => {
    const [state, shown] = [puzzle.state.value, puzzle.shown.value];
    untracked(() => {
      show(state);
      if (shown) say(shownWords(puzzle, shown));
    });
    const timer = state === 'checking' ? setTimeout(say, CHECKING_DELAY_MS, t.train.checking()) : undefined;
    return (): void => {
      clearTimeout(timer);
    };
  });
}
