import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { legalMoves } from '../../../src/core/moves';
import { parseMove } from '../../../src/core/notation';
import { USE_STOCK } from '../../../src/core/rules';
import { hasBegun, moveCount } from '../../../src/play/record';
import { Session } from '../../../src/play/session';
import { formatDuration } from '../../../src/i18n/figures';
import { GAMES } from '../../../src/games/catalogue';
import { anyChoices, anyDeal } from '../../support/arbitraries';
import { manualClock } from '../../support/clock';
import { gameOf, tableOf, valueOf, winOf } from '../../support/games';
import { said } from '../../support/words';
import { shareOf } from '../../support/thorough';

const { rules } = gameOf('spidercells');

function begin(gameRules = rules, deal = 1) {
  const clock = manualClock();
  const session = Session.begin(
    gameRules,
    { id: 'x', game: 'test', deal, origin: { kind: 'free' }, hints: 0, assisted: false },
    clock,
  );
  const play = (moves) => {
    for (const token of moves.split(' '))
      session.play(valueOf(parseMove(gameRules, session.position, token)));
  };
  return { session, clock, play };
}

describe.each(GAMES)('$id', ({ rules }) => {
  test('undo and redo are exact, also after the record is stored and read back', () => {
    fc.assert(
      fc.property(anyDeal, anyChoices(40), fc.nat(40), (deal, choices, undos) => {
        const { session, clock } = begin(rules, deal);
        const seen = [session.position];
        for (const choice of choices) {
          const legal = legalMoves(rules, session.position);
          if (legal.length === 0) break;
          session.play(legal[choice % legal.length]);
          seen.push(session.position);
        }
        for (let count = 0; count < undos; count++) session.undo();
        const resumed = valueOf(Session.resume(rules, structuredClone(session.record), clock));
        expect(resumed.record).toEqual(session.record);
        expect(resumed.line.moves).toHaveLength(moveCount(session.record));
        for (const position of seen.slice(Math.max(0, seen.length - 1 - undos))) {
          expect(resumed.position).toEqual(position);
          resumed.redo();
        }
        for (const position of seen.reverse()) {
          expect(resumed.position).toEqual(position);
          resumed.undo();
        }
      }),
      { numRuns: shareOf(1200, GAMES) },
    );
  });
});

test('a refused move changes nothing and says why', () => {
  const { session } = begin();
  const before = session.record;
  expect(said(session.play(USE_STOCK))).toContain('no stock');
  expect(session.record).toEqual(before);
  expect(hasBegun(before)).toBe(false);
});

test('undo takes the move off the count and is tallied; a new move drops the redo tail', () => {
  const { session, play } = begin();
  play('1a 1b');
  session.undo();
  expect(session.record).toMatchObject({ steps: ['1a', '1b'], cursor: 1, undos: 1 });
  play('2c');
  expect(session.record).toMatchObject({ steps: ['1a', '2c'], cursor: 2, undos: 1 });
});

test('restart is one undo to the start, in the same record', () => {
  const { session, play } = begin();
  play('1a 1b');
  session.restart();
  expect(session.record).toMatchObject({
    id: 'x',
    steps: ['1a', '1b'],
    cursor: 0,
    undos: 1,
    status: 'playing',
  });
});

test('amending costs neither a move nor an undo', () => {
  const { session, play } = begin();
  play('1a');
  session.amend(valueOf(parseMove(rules, session.positionBeforeLastStep, '1d')));
  expect(session.record).toMatchObject({ steps: ['1d'], cursor: 1, undos: 0 });
});

test('the clock runs from the first move, and not while paused or given up', () => {
  const { session, clock, play } = begin();
  clock.pass(9000);
  play('1a');
  const startedAt = clock.date();
  clock.pass(1000);
  session.pause(true);
  clock.pass(9000);
  session.pause(false);
  clock.pass(200);
  session.giveUp();
  const endedAt = clock.date();
  clock.pass(9000);
  expect(session.record).toMatchObject({ status: 'given-up', elapsedMs: 1200, startedAt, endedAt });
  play('1b');
  clock.pass(30);
  expect(session.record).toMatchObject({ status: 'playing', elapsedMs: 1230, startedAt, endedAt: null });
});

test('a win is final', () => {
  const { session, clock, play } = begin();
  play(winOf('spidercells', 1).join(' '));
  const won = session.record;
  clock.pass(5000);
  for (const action of ['undo', 'redo', 'restart', 'giveUp', 'takeUp']) session[action]();
  expect(session.record).toEqual({ ...won, status: 'won' });
});

test('autoplay counts, is undone with its move, and does not follow a move off a foundation', () => {
  const base = gameOf('klondike-1').rules;
  const { session, play } = begin({
    ...base,
    deal: () => tableOf(base, { 1: '<2S> <AS> 8H', 2: '9S', 3: '3D' }),
  });
  play('12 h3s');
  expect(session.record.steps).toEqual(['12 1h 1h', 'h3s']);
  session.undo();
  expect(session.line.moves).toHaveLength(3);
  session.undo();
  expect(session.line.moves).toHaveLength(0);
});

test.each([
  [{ steps: ['1a', '2a'], cursor: 1 }, 'Step 2 is not legal'],
  [{ steps: ['1a'], cursor: 2 }, 'missing'],
  [{ steps: ['1a'], cursor: 1, status: 'won' }, 'does not match'],
])('a record with %j is not believed', (damage, reason) => {
  const { session, clock } = begin();
  expect(said(Session.resume(rules, { ...session.record, ...damage }, clock).reason)).toContain(reason);
});

test('durations', () => {
  expect([999, 102_000, 3_599_999, 3_702_000].map(formatDuration)).toEqual([
    '0:00',
    '1:42',
    '59:59',
    '1:01:42',
  ]);
});
