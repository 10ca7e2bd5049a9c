import { effect } from '@preact/signals-core';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { dealPosition } from '../../../src/core/deal';
import { legalMoves } from '../../../src/core/moves';
import { parseMove } from '../../../src/core/notation';
import { GAMES, HOME_GAME } from '../../../src/games/catalogue';
import { LESSON_STEPS, lessonTable } from '../../../src/games/spidercells/lesson';
import { Lesson } from '../../../src/play/lesson';
import { gameOf, lineOf, STUCK, winOf } from '../../support/games';
import { DAILY, makeMoves, openTable } from '../../support/playing';
import { clock, emptyStorage, linesIn } from '../../support/storage';
import { shareOf } from '../../support/thorough';

const WIN = winOf('spidercells', 1);
const RACE = { kind: 'race', players: 2 };

test.each(GAMES)(
  '$id: after any commands, the signals and the stored record tell one story',
  async (game) => {
    const anyCommand = fc.oneof(
      { weight: 3, arbitrary: fc.nat() },
      fc.constantFrom('undo', 'redo', 'restart', 'giveUp', 'takeUp', 'newGame', 'playAgain'),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(anyCommand, { minLength: 8, maxLength: 20 }), async (commands) => {
        emptyStorage();
        const { play, store } = await openTable({ game: game.id });
        let seen;
        effect(() => void (seen = { moves: play.moves.value, position: play.position.value }));
        for (const command of [...commands, 0]) {
          const legal = legalMoves(game.rules, play.position.value);
          if (typeof command === 'string') play[command]();
          else if (legal.length > 0) expect(play.move(legal[command % legal.length])).toBeUndefined();
        }
        const { deal, steps, cursor } = await store.get(play.storedId);
        const tokens = steps.slice(0, cursor).flatMap((step) => step.split(' '));
        const { end } = lineOf(game.rules, dealPosition(game.rules, deal), tokens);
        expect(seen).toEqual({ moves: tokens.length, position: end });
        play.close();
      }),
      { numRuns: shareOf(56, GAMES) },
    );
  },
);

test('a command that can do nothing says why, and changes nothing', async () => {
  const { play } = await openTable();
  const codes = (...commands) => commands.map((command) => play[command]()?.code);
  const opened = play.change.value;
  expect(codes('undo', 'redo', 'restart', 'giveUp')).toEqual([
    'nothing-to-undo',
    'nothing-to-redo',
    'at-the-start',
    'not-begun',
  ]);
  expect(play.move({ kind: 'stock' })).toMatchObject({ code: 'cannot-deal' });
  expect(play.change.value).toBe(opened);
  makeMoves(play, WIN.slice(0, 1));
  expect(codes('giveUp', 'giveUp')).toEqual([undefined, 'already-given-up']);
  makeMoves(play, WIN.slice(1));
  expect(codes('undo', 'redo', 'restart', 'giveUp')).toEqual(Array(4).fill('already-won'));
});

test('a race may be run without undo, and no other mode heeds its terms', async () => {
  const { play } = await openTable({ origin: RACE, contest: { undo: false }, moves: '1a' });
  expect([play.canUndo.value, play.undo(), play.restart(), play.undoTo(0), play.moves.value]).toEqual([
    false,
    ...Array(3).fill({ code: 'undo-is-off' }),
    1,
  ]);
  const challenge = await openTable({ origin: { kind: 'challenge' }, contest: { undo: false }, moves: '1a' });
  expect(challenge.play.undo()).toBeUndefined();
});

test('New game gives up the game, which can be had back until another is played', async () => {
  const { play, records } = await openTable({ moves: '1a 1b' });
  play.newGame();
  play.newGame();
  expect([play.moves.value, play.replaced.value.deal]).toEqual([0, 1]);
  expect(await records()).toMatchObject([{ deal: 1, status: 'given-up' }]);
  await play.resumeReplaced();
  expect([play.deal.value, play.moves.value, play.replaced.value]).toEqual([1, 2, undefined]);
  expect(await records()).toMatchObject([{ deal: 1, status: 'playing' }]);
  play.newGame();
  makeMoves(play, '1a');
  expect(play.replaced.value).toBeUndefined();
});

test('a typed deal leaves the game on the table unfinished, and comes back to it', async () => {
  const { play, records } = await openTable({ moves: '1a 1b' });
  await play.openDeal(617);
  expect(await records()).toMatchObject([{ deal: 1, status: 'playing' }]);
  await play.openDeal(1);
  expect([play.moves.value, play.change.value]).toEqual([2, { kind: 'opened', how: 'chosen' }]);
});

test.each([
  [{ kind: 'free' }, 'free'],
  [DAILY, 'daily'],
  [RACE, 'free'],
  [{ kind: 'challenge' }, 'challenge'],
])('Play again after %j is a second record, in %s mode', async (origin, mode) => {
  const { play, records } = await openTable({ origin, moves: WIN });
  play.playAgain();
  makeMoves(play, '1a');
  expect([play.mode.value, play.deal.value]).toEqual([mode, 1]);
  expect((await records()).map(({ status }) => status).sort()).toEqual(['playing', 'won']);
});

test('practice is played again from where it began, and is stored at once', async () => {
  const open = (attempts) => attempts.practise('p', 1, WIN.slice(0, -1));
  const { play, records } = await openTable({ open, moves: WIN.slice(-1) });
  play.playAgain();
  expect([play.mode.value, play.moves.value]).toEqual(['practice', WIN.length - 1]);
  expect(await records()).toHaveLength(2);
});

test('the clock runs from the first move, only while the page is in view, and is saved when it is hidden', async () => {
  const { play, isAway, records } = await openTable();
  clock.pass(5000);
  makeMoves(play, '1a');
  clock.pass(62_000);
  isAway.value = true;
  clock.pass(600_000);
  expect([play.isClockRunning.value, await records()]).toMatchObject([false, [{ elapsedMs: 62_000 }]]);
  isAway.value = false;
  clock.pass(3000);
  expect([play.isClockRunning.value, play.elapsedMs]).toEqual([true, 65_000]);
});

test.each([
  ['spidercells', STUCK[1], STUCK[2]],
  // Hundreds of useless moves are left here, so the answer takes more than one slice.
  ['spidercells', 9, '2d 5a 3c 6b'],
  ['klondike-3', 35, 's s s s s s s s'],
])('%s deal %i is stuck after %s, and not before', async (game, deal, moves) => {
  const { play } = await openTable({ game, deal, moves });
  await vi.waitFor(() => expect(play.status.value).toBe('stuck'), { timeout: 20_000 });
  play.restart();
  expect(play.status.value).toBe('playing');
});

test('autoplay follows its setting, and sits out a hint that says so', async () => {
  const { play, settings } = await openTable({ game: 'freecell', moves: '6a 6b' });
  expect(play.moves.value).toBe(5);
  play.undo();
  play.showHint({ move: parseMove(play.game.rules, play.position.value, '6b').value, isAlone: true });
  makeMoves(play, '6b');
  expect([play.moves.value, play.hint.value]).toEqual([2, undefined]);
  play.undo();
  await settings.set('autoplay', false);
  makeMoves(play, '6b');
  expect(play.moves.value).toBe(2);
});

test('two tabs on one game follow each other, in one record', async () => {
  const first = await openTable({ moves: '1a' });
  await vi.waitFor(() => expect(first.onSaved).toHaveBeenCalled());
  const second = await openTable({ open: (attempts) => attempts.current(), moves: '1b' });
  await vi.waitFor(() => expect(second.onSaved).toHaveBeenCalled());
  await first.play.catchUp();
  expect([first.play.moves.value, first.play.change.value.kind]).toEqual([2, 'caught-up']);
  makeMoves(first.play, '31');
  expect(linesIn(await first.records())).toEqual(['1a 1b 31']);
});

test('a lesson takes only its own moves, in any cell, and stores nothing', async () => {
  const lesson = new Lesson(
    HOME_GAME.rules,
    LESSON_STEPS.map(({ move }) => move),
  );
  const { play, records, store } = await openTable({
    open: (attempts) => attempts.guided(lesson, lessonTable(gameOf('spidercells').rules)),
  });
  expect(makeMoves(play, '7a')).toEqual({ code: 'not-this-step' });
  makeMoves(play, '32 4c 41');
  expect([play.canUndo.value, play.permission('hint').refusal.code]).toEqual([false, 'off-in-contest']);
  makeMoves(play, '54v2 c5');
  expect([play.status.value, await records(), await store.current('spidercells')]).toEqual([
    'won',
    [],
    undefined,
  ]);
});

test('Undo takes a Restart back in one step, and is an Undo again after that', async () => {
  const { play, records } = await openTable({ moves: '1a 1b 31 32' });
  play.undo();
  play.restart();
  expect([play.canUndoRestart.value, play.undo(), play.moves.value]).toEqual([true, undefined, 3]);
  expect(await records()).toMatchObject([{ cursor: 3 }]);
  expect([play.canUndoRestart.value, play.undo(), play.moves.value]).toEqual([false, undefined, 2]);
});

test('a loss that is only opened to be resumed stays the same loss, until a move is made', async () => {
  const { play, records } = await openTable({ moves: '1a' });
  play.giveUp();
  const lost = await records();
  const resumed = async () => {
    const table = await openTable({ open: (attempts) => attempts.ofDeal(1) });
    clock.pass(1000);
    table.play.readyToResume();
    expect(table.play.status.value).toBe('playing');
    return table.play;
  };
  (await resumed()).close();
  (await resumed()).newGame();
  expect(await records()).toEqual(lost);
  (await resumed()).noteHelp('indicator');
  expect(await records()).toMatchObject([{ status: 'given-up', assisted: true, endedAt: lost[0].endedAt }]);
  makeMoves(await resumed(), '1b');
  expect(await records()).toMatchObject([{ status: 'playing' }]);
});

test.each([
  [{ kind: 'free' }, 6],
  [{ kind: 'race', players: 2 }, 181],
])('three hours away from %o, and a minute of play, count as %i minutes', async (origin, minutes) => {
  const { play } = await openTable({ origin, moves: '1a' });
  clock.pass(180 * 60_000);
  makeMoves(play, '1b');
  clock.pass(60_000);
  expect(play.elapsedMs).toBe(minutes * 60_000);
});
