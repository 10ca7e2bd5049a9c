import { signal } from '@preact/signals-core';
import { expect, test, vi } from 'vitest';
import { applyMove } from '../../../src/core/moves';
import { formatMove } from '../../../src/core/notation';
import { purposeOf } from '../../../src/core/explain/purpose';
import { usefulMoves } from '../../../src/core/targets';
import { MidEnd } from '../../../src/play/mid-end';
import { lengthOf, startOf, tokensIn } from '../../../src/play/puzzle';
import { failureOf } from '../../../src/puzzles/failure';
import { mistakeAt } from '../../../src/puzzles/mistakes';
import { PuzzlePlay } from '../../../src/puzzles/puzzle-play';
import { loadShipped } from '../../../src/puzzles/shipped';
import { TryLog } from '../../../src/puzzles/try-log';
import { costliest, judgedMoves } from '../../../src/review/judgement';
import { answerAim } from '../../../src/solver/aims/reach';
import { atOnce } from '../../../src/solver/solve';
import { Attempts } from '../../../src/play/attempts';
import { gameOf, lineOf, STUCK, tableOf } from '../../support/games';
import { makeMoves } from '../../support/playing';
import { analyse, sloppyWin } from '../../support/reviewing';
import { solvePosition } from '../../support/solving';
import { clock, openTab, settingsIn } from '../../support/storage';

const SHIPPED = await loadShipped();
const firstOf = (game, goal) =>
  SHIPPED.slice(8).find((puzzle) => puzzle.game === game && puzzle.goal === goal);

const WIN = SHIPPED.find(({ game, line }) => game === 'spidercells' && tokensIn(line).length === 5);

async function sitAt(puzzle, earlier = [], solves = true) {
  const { store, database, records } = openTab(puzzle.game);
  const [game, settings, saved] = [gameOf(puzzle.game), await settingsIn(database), new Map()];
  const ask = vi.fn(async (question) => {
    if (!solves) return undefined;
    return 'aim' in question
      ? atOnce(answerAim(game, question, 1e7))
      : solvePosition(game.id, question.position);
  });
  const id = () => `try${saved.size}`;
  const log = new TryLog(puzzle, earlier, { id, now: clock.date, save: (one) => saved.set(one.id, one) });
  const open = (changed, guide, start) => {
    const attempts = new Attempts(changed, store, clock, { id, deal: () => 1 });
    const parts = { game: changed, attempts, settings, clock, isAway: signal(false), onSaved: vi.fn() };
    return new MidEnd(parts, attempts.guided(guide, start));
  };
  const sitting = new PuzzlePlay({ game, puzzle, log, ask, open });
  const settled = async () => (
    await vi.waitUntil(() => sitting.state.value !== 'checking', { interval: 1 }),
    sitting.state.value
  );
  const tries = () => [...saved.values()];
  return { sitting, play: sitting.play, ask, settled, tries, records };
}

/** Each first move of a puzzle, with what it comes to. */
async function firstMovesOf(puzzle) {
  const { play, settled } = await sitAt(puzzle);
  const start = play.position.value;
  const states = new Map();
  for (const move of usefulMoves(play.game.rules, start)) {
    play.move(move);
    states.set(formatMove(play.game.rules, start, move), await settled());
    play.undo();
  }
  return states;
}

const firstThatIs = async (puzzle, wanted) =>
  [...(await firstMovesOf(puzzle))].find(
    ([token, state]) => state === wanted && token !== tokensIn(puzzle.line)[0],
  )?.[0];

test.each([
  ['spidercells', 'win'],
  ['spidercells', 'empty-pile'],
  ['freecell', 'empty-pile'],
  ['freecell', 'only-move'],
  ['spider-4', 'finish-run'],
  ['pyramid', 'win'],
  ['tripeaks', 'longest-chain'],
  ['klondike-3', 'turn-card'],
])('%s, %s: its own solution solves it with no search, and stores no game', async (game, goal) => {
  const puzzle = firstOf(game, goal);
  const { sitting, play, ask, tries, records } = await sitAt(puzzle);
  const solution = tokensIn(puzzle.line).slice(0, lengthOf(puzzle));
  while (sitting.state.value === 'open') makeMoves(play, [solution[play.moves.value]]);
  expect([sitting.state.value, play.moves.value]).toEqual(['solved', solution.length]);
  expect(tries()).toMatchObject([{ outcome: 'solved', helped: false, moves: solution.join(' ') }]);
  expect(ask).not.toHaveBeenCalled();
  expect(await records()).toEqual([]);
});

test('another line that meets the goal counts too', async () => {
  let [puzzle, other] = [];
  for (puzzle of SHIPPED.slice(8)) if ((other = await firstThatIs(puzzle, 'open'))) break;
  const { play, settled, ask, tries } = await sitAt(puzzle);
  makeMoves(play, other);
  await settled();
  makeMoves(play, (await ask.mock.results[0].value).moves);
  expect(await settled()).toBe('solved');
  expect(tries()).toMatchObject([{ outcome: 'solved', helped: false }]);
});

test.each([
  ['pyramid', 'win'],
  ['tripeaks', 'longest-chain'],
])('%s, %s: a draw fails at once, whatever card it shows', async (game, goal) => {
  for (const puzzle of SHIPPED.filter((one) => one.game === game && one.goal === goal).slice(0, 8)) {
    const { play, settled } = await sitAt(puzzle);
    if (!play.move({ kind: 'stock' })) expect(await settled(), puzzle.id).toBe('wrong');
  }
});

test('a wrong move ends the try and stops play, and a hint goes back from it', async () => {
  const wrong = await firstThatIs(WIN, 'wrong');
  const { sitting, play, settled, tries } = await sitAt(WIN);
  makeMoves(play, wrong);
  expect(await settled()).toBe('wrong');
  expect(play.move(usefulMoves(play.game.rules, play.position.value)[0])).toEqual({ code: 'not-this-step' });
  await sitting.hint();
  expect(formatMove(play.game.rules, play.position.value, play.hint.value.move)).toBe(tokensIn(WIN.line)[0]);
  makeMoves(play, WIN.line);
  expect(tries()).toMatchObject([
    { outcome: 'failed', helped: false, moves: wrong },
    { outcome: 'solved', helped: true },
  ]);
});

test.each(['undo', 'hint', 'reload'])('a wrong move is not escaped by a quick %s', async (escape) => {
  const wrong = await firstThatIs(WIN, 'wrong');
  const first = await sitAt(WIN);
  makeMoves(first.play, wrong);
  expect(first.sitting.state.value).toBe('checking');
  if (escape === 'undo') first.play.undo();
  if (escape === 'hint') await first.sitting.hint();
  const { tries } = escape === 'reload' ? await sitAt(WIN, first.tries()) : first;
  await vi.waitFor(() =>
    expect(tries()[0]).toMatchObject({ outcome: 'failed', helped: false, moves: wrong }),
  );
});

test('a try that was left open goes on, with its help remembered', async () => {
  const first = await sitAt(WIN);
  await first.sitting.hint();
  makeMoves(first.play, tokensIn(WIN.line).slice(0, 2));
  const { play, tries } = await sitAt(WIN, first.tries());
  makeMoves(play, tokensIn(WIN.line).slice(2));
  expect(tries()).toMatchObject([
    { id: first.tries()[0].id, outcome: 'solved', helped: true, moves: WIN.line },
  ]);
});

test('with no solver a move is not called wrong, until the moves have run out', async () => {
  const wrong = await firstThatIs(WIN, 'wrong');
  const { play, settled } = await sitAt(WIN, [], false);
  makeMoves(play, wrong);
  expect(await settled()).toBe('unknown');
  while (play.moves.value < 5) play.move(usefulMoves(play.game.rules, play.position.value)[0]);
  expect(await settled()).toBe('wrong');
});

test('Show me leads to the goal, move by move', async () => {
  const { sitting, tries } = await sitAt(firstOf('freecell', 'empty-pile'));
  await sitting.showMe();
  while (sitting.shown.value) await sitting.playShown();
  expect(tries()).toMatchObject([{ outcome: 'solved', helped: true }]);
});

test('of an only move’s rivals, each is wrong', async () => {
  const states = [...(await firstMovesOf(firstOf('freecell', 'only-move'))).values()];
  expect(states.sort().join()).toMatch(/^solved(,wrong){2,}$/);
});

test.each([
  ['1a 12', { code: 'frees-card', card: { rank: 9 } }],
  ['1a 31', { code: 'uncovers-place', uncovered: { rank: 9 }, card: { rank: 8 } }],
  ['3a 13', { code: 'makes-room', place: { name: '3' }, card: { rank: 2 } }],
  ['1a 4b', undefined],
])('the first move of %s is explained by what relies on it', (moves, purpose) => {
  const { rules } = gameOf('spidercells');
  const start = tableOf(rules, { 1: 'KC 9S 2D', 2: 'TH', 3: '8H', 4: '5C QD' });
  const found = purposeOf(rules, start, lineOf(rules, start, moves).moves);
  if (purpose) expect(found).toMatchObject(purpose);
  else expect(found).toBeUndefined();
});

test.each([
  ['32', 'win', { code: 'takes-place', card: { rank: 9 }, spot: { rank: 10 } }],
  ['41', 'win', { code: 'buries', card: { rank: 2 } }],
  ['15', 'win', { code: 'misplaces', card: { rank: 2 } }],
  ['4a', 'win', { code: 'takes-room', place: { name: 'a' } }],
  ['63', 'win', { code: 'needless' }],
  ['63', 'best-move', { code: 'no-nearer' }],
  ['63', 'only-move', { code: 'runs-out' }],
])('%s fails a puzzle of the kind %s by %j', (token, goal, failure) => {
  const { rules } = gameOf('freecell');
  const piles = { 1: 'KC 9S 2D', 2: 'TH', 3: 'KD 9C', 4: '5C AS', 5: 'KH 3S', 6: 'KS 8D', 7: 'QS', 8: 'QC' };
  const start = tableOf(rules, { ...piles, b: 'JS', c: 'JC', d: 'JD' });
  const plan = lineOf(rules, start, '1a 12').moves;
  expect(failureOf(rules, goal, start, plan, lineOf(rules, start, token).moves[0])).toMatchObject(failure);
});

test('a move is not said to take the place of its own twin', () => {
  const { rules } = gameOf('spider-2');
  const start = tableOf(rules, { 1: '5S QH', 2: '7S QH', 3: '2S KS' });
  const [[move], plan] = ['13', '23'].map((token) => lineOf(rules, start, token).moves);
  expect(failureOf(rules, 'finish-run', start, plan, move).code).toBe('needless');
});

test('every wrong move is told why, and no other is', async () => {
  const { sitting, play, settled } = await sitAt(WIN);
  for (const move of usefulMoves(play.game.rules, play.position.value)) {
    play.move(move);
    const isWrong = (await settled()) === 'wrong';
    expect(sitting.failure !== undefined).toBe(isWrong);
    play.undo();
  }
});

const mistakesIn = (deal, moves) => {
  const analysis = analyse('spidercells', deal, moves);
  return costliest(judgedMoves(analysis)).map((moment) => ({
    puzzle: mistakeAt({ game: 'spidercells', deal }, analysis, moment, 0),
    played: moves[moment.move],
  }));
};

test('a losing move becomes a puzzle that any move which keeps the game winnable solves', async () => {
  const [{ puzzle, played }] = mistakesIn(1, STUCK[2].split(' '));
  const { rules } = gameOf('spidercells');
  const start = startOf(rules, puzzle);
  const states = await firstMovesOf(puzzle);
  expect(puzzle.goal).toBe('keep-winnable');
  for (const move of usefulMoves(rules, start)) {
    const { verdict } = solvePosition('spidercells', applyMove(rules, start, move));
    expect(states.get(formatMove(rules, start, move))).toBe(verdict === 'winnable' ? 'solved' : 'wrong');
  }
  const { play, settled } = await sitAt(puzzle);
  makeMoves(play, played);
  expect(await settled()).toBe('wrong');
});

test('a costly move becomes a puzzle that the same move fails', async () => {
  const [{ puzzle, played }] = mistakesIn(2, sloppyWin(2, [...Array(35).fill(null), 3, 5]));
  const { play, settled } = await sitAt(puzzle);
  makeMoves(play, played);
  expect([puzzle.goal, await settled()]).toEqual(['best-move', 'wrong']);
  play.undo();
  makeMoves(play, tokensIn(puzzle.line).slice(0, 1));
  expect(await settled()).toBe('solved');
});
