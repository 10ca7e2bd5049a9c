import { afterEach, expect, test, vi } from 'vitest';
import { UNKNOWN } from '../../../src/core/question';
import { compareWithPar, parOf } from '../../../src/hints/par';
import { MOVE_EVERY_MS } from '../../../src/hints/solution';
import { t } from '../../../src/i18n/t';
import { gameOf, STUCK, winOf } from '../../support/games';
import { DAILY, makeMoves, openTableWithHelp, solverFor, startRacing } from '../../support/playing';
import { loadHistory } from '../../../src/storage/history';
import { dailyOf } from '../../support/records';

const WIN = winOf('spidercells', 2);
const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

afterEach(() => vi.useRealTimers());

test('following hints from the start wins on the proved par, as an assisted game', async () => {
  const { play, hints, comparison, records } = await openTableWithHelp({ deal: 2 });
  while (!play.isWon.value) {
    await hints.hint();
    // Asking twice about one position is one hint.
    await hints.hint();
    play.move(play.hint.value.move);
    expect(hints.reply.value).toBeUndefined();
  }
  expect(comparison.value).toMatchObject({ code: 'level', isProved: true, isTriumph: false });
  expect(await records()).toMatchObject([{ status: 'won', cursor: 49, hints: 49, assisted: true }]);
});

test('a lost position is called lost, and leads back to the last winnable one', async () => {
  const { play, hints } = await openTableWithHelp({ deal: STUCK[1], moves: STUCK[2] });
  await hints.hint();

  expect([hints.reply.value.kind, play.record.value.hints]).toEqual(['lost', 1]);
  await hints.goBack();
  expect(hints.reply.value).toEqual({ kind: 'went-back', to: 'certain' });
  await hints.hint();
  expect(hints.reply.value.kind).toBe('move');
  play.redo();
  await hints.hint();
  expect(hints.reply.value.kind).toBe('lost');
});

test.each([
  ['spidercells', 421],
  ['freecell', 11982],
])('%s deal %i cannot be won, and hearing so costs no hint', async (game, deal) => {
  const ask = (request) => solverFor(gameOf(game))({ question: { ...request.question, findMs: 1e7 } });
  const { play, hints, facts } = await openTableWithHelp({ game, deal, ask });
  await until(() => expect(facts.value.verdict).toBe('unwinnable'));
  await hints.hint();
  expect([hints.reply.value.kind, play.record.value.assisted]).toEqual(['dead-deal', false]);
});

test('when the solver cannot tell, a hint is a guess and there is no solution', async () => {
  const { play, hints, solution } = await openTableWithHelp({ game: 'freecell', ask: async () => UNKNOWN });
  await solution.start();
  expect([hints.reply.value.kind, play.record.value.assisted]).toEqual(['no-solution', false]);
  await hints.hint();
  expect([hints.reply.value.kind, play.hint.value.isGuess]).toEqual(['guess', true]);
});

test('an answer that comes after the player has moved on is dropped', async () => {
  let release;
  const promise = new Promise((resolve) => (release = resolve));
  const real = solverFor(gameOf('spidercells'));
  const { play, hints } = await openTableWithHelp({
    deal: 2,
    moves: '1a',
    ask: (request) => promise.then(() => real(request)),
  });
  const asked = hints.hint();
  await until(() => expect(hints.isThinking.value).toBe(true));
  makeMoves(play, '2b');
  expect(hints.isThinking.value).toBe(false);
  release();
  await asked;
  expect([play.hint.value, play.record.value.assisted]).toEqual([undefined, false]);
});

test('a daily asks before its first help, and the indicator waits for that', async () => {
  const { play, hints, indicator, settings, askPlayer } = await openTableWithHelp({
    deal: 2,
    origin: DAILY,
    moves: WIN.slice(0, 45),
  });
  await settings.set('indicator', true);
  askPlayer.mockResolvedValueOnce(false);
  await hints.hint();
  expect([play.hint.value, indicator.value, play.record.value.assisted]).toEqual([
    undefined,
    undefined,
    false,
  ]);
  await hints.hint();
  play.move(play.hint.value.move);
  await hints.hint();
  expect([askPlayer.mock.calls.length, play.record.value.hints]).toEqual([2, 2]);
  await until(() => expect(indicator.value).toBe('winnable'));
});

test('the indicator is off at first, then follows each move and marks the game', async () => {
  const { play, indicator, settings } = await openTableWithHelp({ deal: STUCK[1], moves: STUCK[2] });
  expect([indicator.value, play.record.value.assisted]).toEqual([undefined, false]);
  await settings.set('indicator', true);
  await until(() => expect(indicator.value).toBe('unwinnable'));
  play.restart();
  await until(() => expect(indicator.value).toBe('winnable'));
  expect(play.record.value).toMatchObject({ hints: 0, assisted: true });
});

test('a raced deal gets no hint, solution, indicator or comparison', async () => {
  const { play, hints, solution, indicator, comparison, settings, facts } = await openTableWithHelp({
    deal: 2,
  });
  await startRacing(settings, 2);
  await settings.set('indicator', true);
  await solution.start();
  await hints.hint();
  expect([hints.reply.value.refusal.code, solution.state.value, indicator.value]).toEqual([
    'racing',
    'off',
    undefined,
  ]);
  makeMoves(play, WIN);
  await until(() => expect(facts.value.optimal).toBe(true));
  expect([comparison.value, play.record.value.assisted]).toEqual([undefined, false]);
});

test('a solution plays to the win, with pause and step, and stops at any other change', async () => {
  const { play, solution, facts } = await openTableWithHelp({ deal: 2, moves: WIN.slice(0, 40) });
  await until(() => expect(facts.value.settled).toBe(true));
  await solution.start();
  solution.pause();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const movesAfter = (ms) => (vi.advanceTimersByTime(ms), play.moves.value);
  expect(movesAfter(3000)).toBe(40);
  solution.step();
  solution.togglePause();
  expect([movesAfter(MOVE_EVERY_MS - 1), movesAfter(1)]).toEqual([41, 42]);
  play.undo();
  expect([solution.state.value, movesAfter(3000)]).toEqual(['off', 41]);
  await solution.start();
  expect([movesAfter(20_000), solution.state.value]).toEqual([49, 'off']);
  expect(play.record.value).toMatchObject({ status: 'won', hints: 0, assisted: true });
});

test.each([
  ['spidercells', true, 50, false, 'On par: no win takes fewer moves.', true],
  ['spidercells', true, 54, false, '4 moves over par.', false],
  ['spidercells', false, 50, false, 'You matched par.', false],
  ['freecell', false, 51, false, '1 move over par.', false],
  ['freecell', false, 47, false, 'You beat par by 3 moves!', true],
  ['freecell', false, 47, true, '3 moves under par.', false],
])(
  '%s with a par of 50, proved %s, won in %i, assisted %s',
  (id, optimal, moves, assisted, words, isTriumph) => {
    const par = parOf(gameOf(id), {
      verdict: 'winnable',
      line: Array(50),
      optimal,
      settled: true,
    });
    const comparison = compareWithPar(par, moves, assisted);
    expect([t.par.against[comparison.code](comparison), comparison.isTriumph]).toEqual([words, isTriumph]);
  },
);

test('par is shown only once it is settled, and never where the solver saw hidden cards', () => {
  const shown = (id, settled, published) =>
    parOf(gameOf(id), { verdict: 'winnable', line: Array(50), optimal: false, settled }, published).moves;
  expect([shown('freecell', false), shown('freecell', true), shown('freecell', false, 77)]).toEqual([
    undefined,
    50,
    77,
  ]);
  expect([shown('klondike-1', true), shown('tripeaks', true, 41)]).toEqual([undefined, undefined]);
});

test('the way back from a stuck casual game is help, and asks nothing', async () => {
  const { play, hints, askPlayer } = await openTableWithHelp({ deal: STUCK[1], moves: STUCK[2] });
  const stuckAt = play.moves.value;
  await hints.goBack();
  expect(askPlayer).not.toHaveBeenCalled();
  expect([play.moves.value < stuckAt, play.record.value.assisted]).toEqual([true, true]);
});

test('a deal that is given up before its proof arrives is still no loss', async () => {
  const real = solverFor(gameOf('freecell'));
  const ask = async ({ purpose, question }) =>
    purpose === 'par' ? undefined : real({ question: { ...question, findMs: 1e7 } });
  const { play, database } = await openTableWithHelp({ game: 'freecell', deal: 11982, moves: '1a', ask });
  play.newGame();
  await until(async () => expect(await loadHistory(database)).toMatchObject([{ outcome: 'unwinnable' }]));
});

test('a daily’s par comes from the app’s own table, whatever an imported record claims', async () => {
  const { deal, origin } = dailyOf('spidercells', '2026-12-25');
  const { par } = await openTableWithHelp({
    deal,
    origin: { ...origin, par: 3 },
    ask: async () => undefined,
  });
  expect(par.value.isProved).toBe(false);
  await until(() => expect(par.value).toMatchObject({ moves: origin.par, isProved: true }));
});
