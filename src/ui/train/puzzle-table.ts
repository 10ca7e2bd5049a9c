import { effect } from '@preact/signals-core';
import type { Game } from '../../games/catalogue';
import { explain } from '../../i18n/explain';
import { labels, sentences } from '../../i18n/joining';
import { adviceWords } from '../../i18n/moves';
import { t } from '../../i18n/t';
import type { CommandRefusal, MidEnd } from '../../play/mid-end';
import type { Puzzle } from '../../play/puzzle';
import type { AskSolver } from '../../puzzles/judge';
import { PuzzlePlay } from '../../puzzles/puzzle-play';
import { Board, type Voice } from '../board/board';
import { bindCommands } from '../board/commands';
import { blankTable } from '../board/felt';
import { describeChange, describeTable } from '../board/narration';
import { keepNoticesClearOfCards } from '../board/notice-place';
import { attemptsAt, openPlay } from '../board/open-play';
import { openAdviser } from '../features/adviser';
import { controlsOf } from '../kit/actions';
import { fill, find, setData } from '../kit/elements';
import { rulesAddress } from '../shell/addresses';
import type { App } from '../shell/app';
import type { Training } from './training';
import { followVerdicts } from './verdicts';
import { goalWords, nameOf } from './words';

function voiceOf({ game, puzzle, state, movesLeft }: PuzzlePlay): Voice {
  const whyNot = (): string => {
    if (state.peek() === 'solved') return t.train.alreadySolved();
    if (state.peek() === 'checking' && movesLeft.peek() === 0) return t.train.checking();
    return state.peek() === 'wrong' || movesLeft.peek() === 0
      ? t.train.goBackFirst()
      : t.train.changesNothing();
  };
  return {
    narrate: (play, change) =>
      change.kind === 'opened' || play.record.peek().steps.length === 0
        ? sentences(
            t.kit.headingSaid({
              heading: labels(nameOf(puzzle), t.games.name[game.id](), goalWords(puzzle)),
            }),
            describeTable(play),
          )
        : describeChange(play, change),
    explain: (refusal: CommandRefusal) => (refusal.code === 'not-this-step' ? whyNot() : explain(refusal)),
    isDone: () => state.value === 'solved',
  };
}

function bindPuzzleCommands(
  puzzle: PuzzlePlay,
  { notices }: App,
  next: () => void,
  signal: AbortSignal,
): void {
  const { play, state, shown } = puzzle;
  const isOpen = (): boolean => state.value !== 'solved';
  const isOver = (): boolean => state.value === 'solved' || state.value === 'wrong';
  const hint = async (): Promise<void> => {
    const [move] = (await puzzle.hint()) ?? [];
    if (!move) notices.say(t.train.alreadySolved());
    else if (!shown.peek())
      notices.show('verdict', { text: adviceWords(play.position.peek(), move), isAboutCards: true });
  };
  const showMe = async (): Promise<void> => {
    await puzzle.showMe();
    if (shown.peek()) controlsOf('play-shown')[0]?.focus();
    else notices.say(t.train.alreadySolved());
  };
  const playShown = async (): Promise<void> => {
    await puzzle.playShown();
    if (shown.peek()) controlsOf('play-shown')[0]?.focus();
  };
  const tryAgain = (): void => {
    if (play.restart()) notices.say(t.train.atTheStart());
  };
  bindCommands(
    {
      'try-again': { run: tryAgain, isEnabled: () => play.canUndo.value },
      hint: { run: hint, isEnabled: isOpen },
      'show-me': { run: showMe, isEnabled: isOpen, isShown: () => !shown.value },
      'play-shown': { run: playShown, isShown: () => shown.value !== undefined },
      skip: { run: next, isShown: () => !isOver() },
      next: { run: next, isShown: isOver },
      rules: { href: () => rulesAddress(puzzle.game.family) },
    },
    signal,
  );
}

/** Returns the way to put a puzzle on the page's table, in place of the one before. */
export function puzzleTable(
  app: App,
  training: Training,
  next: () => void,
): (game: Game, puzzle: Puzzle) => void {
  const clearTable = blankTable();
  let life = new AbortController();
  return (game, given) => {
    life.abort();
    const { signal } = (life = new AbortController());
    const { notices } = app;
    notices.clear('verdict', 'remark', 'address', 'choice');
    clearTable();
    const solver = openAdviser(game);
    const log = training.begin(given);
    const puzzle = new PuzzlePlay({
      game,
      puzzle: given,
      log,
      ask: (question): ReturnType<AskSolver> => solver.ask({ purpose: 'hint', question }),
      open: (changed, guide, start): MidEnd => {
        const attempts = attemptsAt(app, changed);
        return openPlay(app, { game: changed, attempts }, attempts.guided(guide, start, given.deal));
      },
    });
    const [name, gameName] = [nameOf(given), t.games.name[game.id]()];
    fill(document, {
      'puzzle-name': name,
      'game-name': gameName,
      'full-name': labels(gameName, name),
      goal: goalWords(given),
    });
    setData(find('[data-table]', HTMLElement), { puzzle: given.id });
    const board = new Board(puzzle.play, app, voiceOf(puzzle));
    bindPuzzleCommands(puzzle, app, next, signal);
    keepNoticesClearOfCards(signal);
    const stops = [
      effect(() => {
        fill(document, { 'moves-left': puzzle.movesLeft.value });
      }),
      followVerdicts({ puzzle, log, training, notices }),
      board.close.bind(board),
      puzzle.play.close.bind(puzzle.play),
      solver.close,
    ];
    for (const stop of stops) signal.addEventListener('abort', stop);
    // A question with no moves to search, so that the worker is running when the first real one comes.
    void solver.ask({
      purpose: 'par',
      question: { position: puzzle.play.position.peek(), aim: 'empty-pile', within: 0 },
    });
  };
}
