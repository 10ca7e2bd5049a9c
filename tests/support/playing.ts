import { signal } from '@preact/signals-core';
import { vi } from 'vitest';
import { answer } from '../../src/coach/answer';
import { COACHES } from '../../src/coach/coaches';
import { atOnce } from '../../src/solver/solve';
import { parseMove } from '../../src/core/notation';
import { loadPuzzle } from '../../src/daily/puzzles';
import { helpFor } from '../../src/hints/table-help';
import { MidEnd } from '../../src/play/mid-end';
import { DealStore } from '../../src/storage/deal-store';
import { ReviewStore } from '../../src/storage/review-store';
import { gameOf, valueOf } from './games';
import { once, solvePosition } from './solving';
import { clock, openTab, settingsIn } from './storage';

export const DAILY = { kind: 'daily', date: '2026-12-25', par: 49 };

/** The real solver without its worker, on a hundredth of the effort. */
export const solverFor = (game) =>
  vi.fn(async ({ question }) =>
    solvePosition(game.id, question.position, {
      ...question,
      findMs: question.findMs / 100,
      shortenMs: question.shortenMs / 100,
      ...(question.shortenSlices && { shortenSlices: question.shortenSlices / 100 }),
    }),
  );

/** The real coach without its worker. It skips what was cancelled before its turn came. */
export const coachAsker = (game) =>
  vi.fn(async ({ question, signal }) => {
    await Promise.resolve();
    return signal?.aborted
      ? undefined
      : once([game.id, question], () => atOnce(answer(COACHES, game, question)));
  });

/** Makes moves as a player would, and returns why the last was refused, if it was. */
export function makeMoves(play, moves) {
  const tokens = typeof moves === 'string' ? moves.split(' ') : moves;
  return tokens
    .map((token) => play.move(valueOf(parseMove(play.game.rules, play.position.value, token))))
    .at(-1);
}

/** A mid-end in a tab of its own. `open` chooses its first attempt. */
export async function openTable({ game = 'spidercells', deal = 1, origin, contest, moves, open } = {}) {
  const tab = openTab(game);
  const { attempts, database } = tab;
  const [settings, isAway, onSaved] = [await settingsIn(database), signal(false), vi.fn()];
  const first = open ? await open(attempts) : attempts.begin(deal, origin);
  const play = new MidEnd({ game: gameOf(game), attempts, settings, clock, isAway, onSaved, contest }, first);
  if (moves) makeMoves(play, moves);
  return { ...tab, play, settings, isAway, onSaved };
}

/** Puts the solver and the coach beside a table. */
export function helpAt(table, { ask, askCoach, agrees = true }) {
  const { play, settings, database } = table;
  const parts = {
    ask: ask ?? solverFor(play.game),
    askCoach: play.game.adviser === 'coach' ? (askCoach ?? coachAsker(play.game)) : undefined,
    askPlayer: vi.fn(async () => agrees),
  };
  const puzzleOn = loadPuzzle.bind(null, play.game);
  const reviewsOf = (deal) => new ReviewStore(database).ofDeal(play.game, deal);
  return {
    ...table,
    ...parts,
    ...helpFor(play, {
      ...parts,
      adviser: parts,
      puzzleOn,
      reviewsOf,
      settings,
      facts: new DealStore(database),
    }),
  };
}

export const openTableWithHelp = async (options = {}) => helpAt(await openTable(options), options);

export const startRacing = (settings, deal = 1, game = 'spidercells') =>
  settings.set('racing', [{ code: 'ROOM', game, deal, until: clock.date() + 60_000 }]);
