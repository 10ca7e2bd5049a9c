import { expect, test, vi } from 'vitest';
import { admit } from '../../../src/review/admission';
import { winOf } from '../../support/games';
import { DAILY, makeMoves, openTable, startRacing } from '../../support/playing';
import { clock } from '../../support/storage';
import { progressOf } from '../../../src/daily/progress';
import { ownWin } from '../../../src/race/own-win';

const WIN = winOf('spidercells', 1);
const DEAL = { game: 'spidercells', deal: 1 };
const ORIGINS = {
  free: { kind: 'free' },
  daily: DAILY,
  race: { kind: 'race', players: 2 },
  challenge: { kind: 'challenge' },
  practice: { kind: 'practice', from: 0 },
};

const inAWord = ({ refusal, asks, marks }) => refusal?.code ?? (asks ? 'asks' : marks ? 'marks' : 'free');
const answers = (play) =>
  ['hint', 'solution', 'indicator', 'par', 'review'].map((help) => inAWord(play.permission(help)));

test.each([
  ['free', undefined, 'marks marks marks free free'],
  ['daily', undefined, 'asks asks asks free free'],
  ['practice', undefined, 'marks marks marks free free'],
  ['race', { undo: true }, 'off-in-contest off-in-contest off-in-contest free free'],
  ['challenge', { undo: true }, 'off-in-contest off-in-contest off-in-contest free free'],
  ['race', undefined, 'marks marks marks free free'],
])(
  'in %s mode, with the contest %j: hint, solution, indicator, par and review are %s',
  async (mode, contest, expected) => {
    const { play } = await openTable({ origin: ORIGINS[mode], contest, moves: '1a' });
    expect(answers(play).join(' ')).toBe(expected);
  },
);

test('before a move the indicator is harmless and there is nothing to review, and after a win no advice', async () => {
  const { play } = await openTable();
  expect(answers(play)).toEqual(['marks', 'marks', 'free', 'free', 'no-moves']);
  makeMoves(play, WIN);
  expect(answers(play)).toEqual([...Array(3).fill('already-won'), 'free', 'free']);
});

test('while its deal is raced no table helps with it, until the round runs out', async () => {
  const { play, settings } = await openTable({ moves: '1a' });
  await startRacing(settings);
  expect(answers(play).slice(0, 4)).toEqual(Array(4).fill('racing'));
  clock.pass(60_000);
  expect(answers(play)[0]).toBe('marks');
});

test('help marks the game and counts hints, even before the first move', async () => {
  const { play, store } = await openTable();
  play.noteHelp('indicator');
  expect(play.record.value.assisted).toBe(false);
  play.noteHelp('hint');
  play.noteHelp('solution');
  await vi.waitFor(async () =>
    expect(await store.current('spidercells')).toMatchObject({ hints: 1, assisted: true }),
  );
});

async function review({ store, settings }, { daily, isChallenge = false, agrees = true } = {}) {
  const askPlayer = vi.fn(async () => agrees);
  const parts = {
    store,
    settings,
    now: clock.date(),
    isChallenge,
    findDaily: async () => daily,
    askPlayer,
    onMarked: vi.fn(),
  };
  return { ...(await admit(DEAL, parts)), wasAsked: askPlayer.mock.calls.length > 0 };
}

test('the sender of a challenge is asked before a review, though the win was in free play', async () => {
  const table = await openTable({ moves: WIN });
  expect(await review(table, { isChallenge: true, agrees: false })).toMatchObject({ refusal: 'declined' });
  expect(await review(table)).toMatchObject({ wasAsked: false });
});

test('a review marks the next win of its deal, and only that one', async () => {
  const table = await openTable({ moves: WIN.slice(0, 3) });
  const { play } = table;
  expect(await review(table)).toMatchObject({
    isMarked: true,
    wasAsked: true,
    back: { options: { deal: '1' } },
  });
  makeMoves(play, WIN.slice(3));
  expect(play.record.value.assisted).toBe(true);
  play.playAgain();
  makeMoves(play, WIN);
  expect(play.record.value.assisted).toBe(false);
  expect(await review(table)).toMatchObject({ isMarked: false });
});

test('a win in practice does not use up the mark', async () => {
  const table = await openTable({ origin: ORIGINS.practice });
  await review(table);
  makeMoves(table.play, WIN);
  expect(table.settings.get('reviewed')).toEqual(['spidercells 1']);
  expect(await review(table)).toMatchObject({ isMarked: true });
});

test('the review of a daily that is not yet won asks first, and once', async () => {
  const table = await openTable();
  const daily = DAILY.date;
  expect(await review(table, { daily, agrees: false })).toMatchObject({
    refusal: 'declined',
    back: { options: { daily } },
  });
  expect(table.settings.get('reviewed')).toEqual([]);
  expect(await review(table, { daily })).toMatchObject({ isMarked: true, wasAsked: true });
  expect(await review(table, { daily })).toMatchObject({ isMarked: true, wasAsked: false });
});

test('a deal that is being raced is not reviewed, even if it was won before', async () => {
  const table = await openTable({ moves: WIN });
  await startRacing(table.settings);
  expect(await review(table)).toMatchObject({ refusal: 'racing', back: { room: 'ROOM' } });
});

/** Opens another attempt at the deal in a new tab, and wins it without help. */
async function winAs(origin) {
  clock.pass(1000);
  const table = await openTable({ origin });
  await table.records();
  await table.records();
  clock.pass(1000);
  makeMoves(table.play, WIN);
  return table;
}

const WAYS_TO_SEE = {
  hint: ({ play }) => play.noteHelp('hint'),
  solution: ({ play }) => play.noteHelp('solution'),
  async 'review after a win'(table) {
    makeMoves(table.play, WIN.slice(1));
    await review(table);
  },
};

test.each(Object.keys(WAYS_TO_SEE))(
  'a %s marks later daily, race and challenge wins, and no free one',
  async (way) => {
    const table = await openTable({ moves: WIN.slice(0, 1) });
    await WAYS_TO_SEE[way](table);
    await table.records();
    const marked = [];
    for (const mode of ['daily', 'race', 'challenge', 'free'])
      marked.push((await winAs(ORIGINS[mode])).play.record.value.assisted);
    expect(marked).toEqual([true, true, true, false]);
  },
);

test('the indicator, and help with another deal, mark no later win', async () => {
  (await openTable({ moves: '1a' })).play.noteHelp('indicator');
  (await openTable({ deal: 2, moves: '1a' })).play.noteHelp('solution');
  expect((await winAs(DAILY)).play.record.value.assisted).toBe(false);
});

test('a challenge made from free play is marked by help that came before the win, and not after', async () => {
  const isMarked = ({ play, settings }) =>
    ownWin(
      play.game,
      { line: play.line.value, record: play.record.value },
      { settings, randomId: () => 'tag', nameless: '' },
    ).assisted;
  const first = await winAs(ORIGINS.free);
  clock.pass(1000);
  await review(first);
  expect([isMarked(first), isMarked(await winAs(ORIGINS.free))]).toEqual([false, true]);
});

test('the review of a won daily asks while a better medal is at stake, and the medal stays', async () => {
  const table = await winAs({ ...DAILY, par: WIN.length - 1 });
  expect(await review(table)).toMatchObject({ wasAsked: true, isMarked: false });
  await winAs({ ...DAILY, par: WIN.length - 1 });
  expect(
    progressOf(table.play.game, await table.store.ofDaily('spidercells')).get(DAILY.date).best.medal,
  ).toBe('gold');
});

test.each([
  ['a perfect daily', { ...DAILY, par: WIN.length }, false],
  ['one that is perfect by fair play', { ...DAILY, par: 1, fairMoves: 2 * WIN.length }, false],
  ['a won challenge', ORIGINS.challenge, true],
  ['a won race', ORIGINS.race, false],
  ['a won game', ORIGINS.free, false],
])('the review of %s asks only if something is at stake', async (_, origin, wasAsked) => {
  expect(await review(await winAs(origin))).toMatchObject({ wasAsked });
});
