import { expect, onTestFinished, test, vi } from 'vitest';
import { formatMove } from '../../../src/core/notation';
import { compareWithCoach } from '../../../src/hints/coaching';
import { t } from '../../../src/i18n/t';
import { formatReviewLink, parseReviewLink, reviewOf } from '../../../src/review/link';
import { coachsGame } from '../../support/coaching';
import { gameOf, poolOf, winOf } from '../../support/games';
import { makeMoves, openTableWithHelp, startRacing } from '../../support/playing';
import { THOROUGH } from '../../support/thorough';

const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });
const noSolver = async () => undefined;

test.each(THOROUGH ? ['spider-1', 'klondike-1'] : ['klondike-1'])(
  '%s: following the hints gives the coach’s own game, and asks the solver nothing',
  async (game) => {
    const ask = vi.fn(noSolver);
    const [deal] = poolOf(gameOf(game), 0);
    const { play, hints, besideCoach } = await openTableWithHelp({ game, deal, ask });
    const { tokens, won } = coachsGame(game, deal);
    while (!play.isWon.value) {
      await hints.hint();
      expect(play.hint.value.from).toBe('coach');
      play.move(play.hint.value.move);
    }
    expect([won, reviewOf(play.game, play.record.value).moves]).toEqual([true, tokens]);
    await until(() =>
      expect(besideCoach.value).toEqual({ won: true, moves: tokens.length, isTriumph: false }),
    );
    expect(ask.mock.calls.map(([{ purpose }]) => purpose)).not.toContain('hint');
  },
);

test('Hint says nothing of a loss that rests on hidden cards, and Peek does', async () => {
  const ask = async ({ purpose }) =>
    purpose === 'hint' ? { verdict: 'unwinnable', moves: [], optimal: false } : undefined;
  const { play, hints } = await openTableWithHelp({ game: 'klondike-3', deal: 1, moves: 's', ask });
  await hints.peek();
  expect(hints.reply.value.kind).toBe('lost');
  await hints.hint();
  expect([hints.reply.value.kind, play.record.value.hints]).toEqual(['move', 1]);
});

test('Peek gives the solver’s move in place of the coach’s', async () => {
  const win = winOf('spider-1', 2);
  const { play, hints } = await openTableWithHelp({
    game: 'spider-1',
    deal: 2,
    ask: async () => ({ verdict: 'winnable', moves: win, optimal: false }),
  });
  await hints.hint();
  await hints.peek();
  const { move, from } = play.hint.value;
  expect([formatMove(play.game.rules, play.position.value, move), from, hints.reply.value.kind]).toEqual([
    win[0],
    'solver',
    'peek',
  ]);
});

test('a coach that cannot be started costs no hint', async () => {
  const { play, hints } = await openTableWithHelp({ game: 'spider-2', ask: noSolver, askCoach: noSolver });
  await hints.hint();
  expect([hints.reply.value.kind, play.record.value.assisted]).toEqual(['no-coach', false]);
});

test('the indicator can show the coach’s chance, which counts as help and is off in a race', async () => {
  const { play, indicator, settings } = await openTableWithHelp({
    game: 'klondike-1',
    moves: 's',
    ask: noSolver,
  });
  await settings.set('chance', true);
  await until(() => expect(indicator.value).toBeGreaterThan(0));
  expect(play.record.value).toMatchObject({ hints: 0, assisted: true });
  await startRacing(settings, 1, 'klondike-1');
  expect(indicator.value).toBeUndefined();
});

test('in a game that shows no chance, that setting shows nothing and costs nothing', async () => {
  const showsChance = vi.spyOn(gameOf('klondike-1'), 'showsChance', 'get').mockReturnValue(false);
  onTestFinished(() => showsChance.mockRestore());
  const ask = vi.fn(noSolver);
  const { play, indicator, settings } = await openTableWithHelp({ game: 'klondike-1', moves: 's', ask });
  await settings.set('chance', true);
  expect([indicator.value, play.record.value.assisted]).toEqual([undefined, false]);
  expect(ask.mock.calls.map(([{ purpose }]) => purpose)).not.toContain('indicator');
  await settings.set('indicator', true);
  await until(() => expect(ask.mock.calls.map(([{ purpose }]) => purpose)).toContain('indicator'));
});

test('the moves that followed hints reach the review’s link, until they are played over', async () => {
  const { play, hints } = await openTableWithHelp({ game: 'spider-1', deal: 2, moves: 's', ask: noSolver });
  const hinted = () => {
    const link = formatReviewLink(reviewOf(play.game, play.record.value));
    return [new URLSearchParams(link).get('hinted'), parseReviewLink(link).value.hinted];
  };
  for (const isFollowed of [true, true, true, false, true]) {
    await hints.hint();
    if (isFollowed) play.move(play.hint.value.move);
    else makeMoves(play, 's');
  }
  expect(hinted()).toEqual(['2-4.6', [1, 2, 3, 5]]);
  play.undoTo(2);
  makeMoves(play, 's s');
  expect(hinted()).toEqual(['2', [1]]);
});

test.each([
  [true, 140, false, 'You took 140 moves; the coach took 131.', false],
  [true, 131, false, 'You took 131 moves; the coach took 131.', false],
  [true, 120, false, 'You took 120 moves; the coach took 131.', true],
  [true, 120, true, 'You took 120 moves; the coach took 131.', false],
  [false, 200, false, 'You took 200 moves; the coach lost this one.', true],
  [false, 200, true, 'You took 200 moves; the coach lost this one.', false],
])('the coach won: %s, the player took %i, assisted: %s', (won, moves, assisted, words, isTriumph) => {
  const comparison = compareWithCoach({ won, moves: 131 }, moves, assisted);
  expect([t.coach.beside({ ...comparison, own: moves }), comparison.isTriumph]).toEqual([words, isTriumph]);
});
