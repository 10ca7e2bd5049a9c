import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { DAY_MS, localDate } from '../../../src/play/calendar';
import { contestOf } from '../../../src/play/opening';
import { mergeWins } from '../../../src/race/challenge';
import { underOneTag } from '../../../src/race/own-win';
import { carriedGame, gamesInPlay, parseCarriedGame } from '../../../src/storage/carried-game';
import { deleteGame, restoreGame } from '../../../src/storage/deletion';
import { loadHistory } from '../../../src/storage/history';
import { mergeBackup } from '../../../src/storage/merge/backup';
import { LONGER_WIN, newDevice } from '../../support/devices';
import { winOf } from '../../support/games';
import { makeMoves } from '../../support/playing';
import { backupText, recordOf } from '../../support/records';
import { clock, linesIn } from '../../support/storage';

const OPENING = '1a 1b 31 32 3c 3d 38 78 87 58';

async function twoWithOneGame(moves = '1a 1b') {
  const [a, b] = [await newDevice(), await newDevice()];
  await a.play(moves, 1);
  await b.takeFrom(a);
  return [a, b];
}

test('a game that was undone and played on is one game, at its new position', async () => {
  const [a, b] = await twoWithOneGame(OPENING);
  const early = await a.backup();
  await a.visit((play) => [play.undo(), play.undo(), play.undo(), makeMoves(play, '78')]);
  expect(await b.takeFrom(a)).toMatchObject({ added: 0, updated: 1, forked: [] });
  expect(await b.import(early)).toMatchObject({ hasChanged: false });
  expect(linesIn(await b.records())).toEqual(['1a 1b 31 32 3c 3d 38 78']);
  expect(await loadHistory(b.database)).toMatchObject([{ outcome: 'playing', moves: 8 }]);
});

test('a game played on in two ways is two games on both devices, and each import says so', async () => {
  const [a, b] = await twoWithOneGame();
  await a.play('31 32 3c');
  await b.play('2c');
  const forked = [{ game: 'spidercells', deal: 1 }];
  expect([await b.takeFrom(a), await a.takeFrom(b)]).toMatchObject([{ forked }, { forked }]);
  expect(linesIn(await a.records())).toEqual(['1a 1b 2c', '1a 1b 31 32 3c']);
  expect(await a.state()).toEqual(await b.state());
});

test('a hint on one device marks the game that the other has played on', async () => {
  const [a, b] = await twoWithOneGame();
  await a.visit((play) => play.noteHelp('hint'));
  await b.play('31');
  await b.takeFrom(a);
  expect(await b.records()).toMatchObject([{ steps: '1a,1b,31', hints: 1, assisted: true }]);
});

test('a deletion travels, and gives way to later moves and to its own undoing', async () => {
  const [a, b] = await twoWithOneGame();
  const before = await a.backup();
  const deleted = await deleteGame(a.database, (await a.records())[0].id);
  expect(await a.import(before)).toMatchObject({ added: 0, leftOut: 1 });
  expect(await b.takeFrom(a)).toMatchObject({ removed: 1 });
  await restoreGame(a.database, deleted, 'undo');
  expect(await b.takeFrom(a)).toMatchObject({ added: 1 });
  await deleteGame(a.database, deleted.record.id);
  await b.play('31', 1);
  await a.takeFrom(b);
  expect(linesIn(await a.records())).toEqual(['1a 1b 31']);
});

test('the person’s settings follow the later choice, even from a slow clock, and the screen’s stay', async () => {
  const [a, b] = [await newDevice(), await newDevice()];
  await Promise.all([a.settings.set('table', 'blue'), a.settings.set('largeIndices', true)]);
  await Promise.all([
    b.settings.set('largeIndices', false),
    b.settings.set('lastPlayed', { spider: 'spider-4' }),
  ]);
  await b.takeFrom(a);
  vi.spyOn(Date, 'now').mockReturnValue(5);
  await b.settings.set('table', 'wine');
  await a.takeFrom(b);
  expect(['table', 'lastPlayed', 'largeIndices'].map((name) => a.settings.get(name))).toEqual([
    'wine',
    { spider: 'spider-4' },
    true,
  ]);
  expect(b.settings.get('largeIndices')).toBe(false);
});

test('a record without revisions is followed by what is played from it, and an unrelated line of it is kept', async () => {
  const old = (steps) => backupText([recordOf({ id: 'old', steps: steps.split(' '), status: 'playing' })]);
  const [a, b] = [await newDevice(), await newDevice()];
  for (const device of [a, b]) await device.import(old('1a 1b 31'));
  await a.visit((play) => [play.undo(), makeMoves(play, '2c')], 1);
  await b.takeFrom(a);
  await b.import(old('1a 1b 31'));
  expect(linesIn(await b.records())).toEqual(['1a 1b 2c']);
  await b.import(old('1a 3b'));
  expect(linesIn(await b.records())).toEqual(['1a 1b 2c', '1a 3b']);
});

test('a released backup goes from device to device unchanged', async () => {
  const [a, b] = [await newDevice(), await newDevice()];
  const file = readFileSync(new URL('../../fixtures/backup-v1.json', import.meta.url), 'utf8');
  await a.import(file);
  await b.takeFrom(a);
  expect(await b.import(file)).toMatchObject({ hasChanged: false, alreadyHere: 4 });
});

const winFrom = (play, line = winOf('spidercells', 1)) => [play.restart(), makeMoves(play, line)];

async function exchange(a, b) {
  await b.takeFrom(a);
  await a.takeFrom(b);
  expect([await a.state(), await a.earned()]).toEqual([await b.state(), await b.earned()]);
  return a.earned();
}

test('Undo brings a deleted win back, though another line has taken its id', async () => {
  const [a, b] = await twoWithOneGame('1a');
  await b.play('2b');
  await a.visit(winFrom);
  const deleted = await deleteGame(a.database, (await a.records())[0].id);
  await a.takeFrom(b);
  expect(await restoreGame(a.database, deleted, 'undo')).toBe(true);
  expect((await exchange(a, b)).figures).toMatchObject({ played: 2, won: 1 });
});

test.each([
  ['New game', (play) => play.newGame()],
  ['Hint', (play) => play.noteHelp('hint')],
  ['Undo', (play) => play.undo()],
])('%s on an old copy neither adds to a win nor brings it back once it is deleted', async (_name, act) => {
  const [a, b] = await twoWithOneGame('2a');
  await a.visit(winFrom);
  await b.visit(act);
  const old = await b.backup();
  expect((await exchange(a, b)).figures).toMatchObject({
    played: 1,
    won: 1,
    currentStreak: 1,
    fewestMoves: expect.any(Number),
  });
  const c = await newDevice();
  await c.takeFrom(a);
  await deleteGame(c.database, (await c.records())[0].id);
  await c.import(old);
  expect(await c.records()).toEqual([]);
});

const dailyToday = () => ({
  kind: 'daily',
  date: localDate(clock.date()),
  par: winOf('spidercells', 1).length,
});
const atDaily = (origin) => async (attempts) =>
  (await attempts.ofDaily(origin.date)) ?? attempts.begin(1, origin);

test('a hint on an old copy leaves a Perfect medal, and is remembered for later tries', async () => {
  const [a, b, daily] = [await newDevice(), await newDevice(), dailyToday()];
  await a.play(winOf('spidercells', 1).slice(0, 2), atDaily(daily));
  await b.takeFrom(a);
  await a.play(winOf('spidercells', 1).slice(2), atDaily(daily));
  await b.visit((play) => play.noteHelp('hint'), atDaily(daily));
  expect((await exchange(a, b)).days[daily.date].best.medal).toBe('perfect');
  expect(a.settings.get('shown')).toHaveProperty(['spidercells 1']);
});

test('a daily that an earlier release passes on without its fair moves keeps its medal, in any order', async () => {
  const [a, b, { par, ...daily }] = [await newDevice(), await newDevice(), dailyToday()];
  await a.play(winOf('spidercells', 1), atDaily({ ...daily, par: 10, fairMoves: par }));
  const file = JSON.parse(await a.backup());
  for (const { origin } of [...file.games, ...file.current]) delete origin.fairMoves;
  const stripped = JSON.stringify(file);
  const medalOn = async (device) => (await device.earned()).days[daily.date].best.medal;
  expect(await a.import(stripped)).toMatchObject({ hasChanged: false });
  await b.import(stripped);
  expect([await medalOn(a), await medalOn(b)]).toEqual(['gold', 'won']);
  expect(await b.takeFrom(a)).toMatchObject({ added: 0, updated: 0 });
  expect([await medalOn(b), (await b.records()).length]).toEqual(['gold', 1]);
});

test('one daily that was won alike on two days keeps the earlier', async () => {
  const [a, b, daily] = [await newDevice(), await newDevice(), dailyToday()];
  const sameAttempt = (attempts) =>
    attempts.reopen({ id: 'same', game: 'spidercells', deal: 1, origin: daily, hints: 0, assisted: false });
  await a.visit((play) => makeMoves(play, winOf('spidercells', 1)), sameAttempt);
  clock.pass(DAY_MS);
  await b.visit((play) => [makeMoves(play, '2a'), winFrom(play)], sameAttempt);
  expect(await exchange(a, b)).toMatchObject({ streaks: { current: 1 }, figures: { played: 1 } });
});

test('an attempt that was won in two ways is one win, the better', async () => {
  const [a, b] = await twoWithOneGame('1a');
  const win = winOf('spidercells', 1);
  await a.visit((play) => winFrom(play, LONGER_WIN));
  await b.visit(winFrom);
  expect((await exchange(a, b)).figures).toMatchObject({ played: 1, won: 1, fewestMoves: win.length });
});

test('a line that is played into the other is one game here at once, as it is on the other device', async () => {
  const [a, b] = await twoWithOneGame('1a');
  await a.play('1b 31');
  await b.play('2b');
  await exchange(a, b);
  const { id } = (await a.records()).find(({ steps }) => steps === '1a,2b');
  const table = await a.visit(
    (play) => [play.undo(), makeMoves(play, '1b'), play.giveUp()],
    (attempts) => attempts.byId(id),
  );
  expect([linesIn(await a.records()), table.moves.value]).toEqual([['1a 1b 31'], 2]);
  await b.takeFrom(a);
  expect(await b.state()).toEqual(await a.state());
});

test('a table that replays the start of its attempt’s won line stays where it is', async () => {
  const [a, b] = await twoWithOneGame('1a');
  await a.play('2c');
  await b.visit(winFrom);
  await a.takeFrom(b);
  const { id } = (await a.records()).find(({ status }) => status === 'playing');
  const act = async (play) => {
    play.restart();
    makeMoves(play, '1a');
    await a.records();
    await play.catchUp();
    expect(play.moves.value).toBe(1);
    makeMoves(play, '3b');
  };
  await a.visit(act, (attempts) => attempts.byId(id));
  expect((await a.earned()).figures).toMatchObject({ played: 2, won: 1 });
});

test('the highest order that a file may hold does not stop later saves', async () => {
  const device = await newDevice();
  await device.import(backupText([recordOf({ order: 2 ** 50 })]));
  await device.play('1a', 2);
  expect([await device.records().then(({ length }) => length), device.troubles]).toEqual([2, []]);
});

test('when the current one of two lines is deleted, no device opens the other in its place', async () => {
  const [a, b] = await twoWithOneGame('1a');
  await b.play('2b');
  await a.takeFrom(b);
  await a.play('3c');
  await a.visit((play) => [play.restart(), makeMoves(play, '4a')]);
  await b.play('4c');
  await a.takeFrom(b);
  await a.play('5b', (attempts) =>
    a.records().then((all) => attempts.byId(all.find(({ steps }) => steps === '4a').id)),
  );
  await deleteGame(a.database, (await a.store.current('spidercells')).id);
  await exchange(a, b);
  expect(await b.state()).toMatchObject({ chosen: [], lines: [expect.stringContaining('1a,2b,4c')] });
});

test('the time before a fork counts once', async () => {
  const [a, b] = [await newDevice(), await newDevice()];
  const slowly = (moves) => (play) => {
    for (const move of moves.split(' ')) {
      clock.pass(60_000);
      makeMoves(play, move);
    }
  };
  await a.visit(slowly('1a 1b 31 32 3c'), 1);
  await b.takeFrom(a);
  await a.visit(slowly('3d 38'));
  await b.visit(slowly('2d'));
  // Four minutes in common, two and one apart, and the second that each visit begins with.
  expect((await exchange(a, b)).figures).toMatchObject({ played: 2, timePlayedMs: 7 * 60_000 + 2000 });
});

test('a backup from before revisions does not bring a deleted game back unless it is asked to', async () => {
  const old = (steps) => backupText([recordOf({ id: 'old', steps: steps.split(' '), status: 'playing' })]);
  const [a, b] = [await newDevice(), await newDevice()];
  await a.import(old('1a 1b 31'));
  await deleteGame(a.database, 'old');
  await b.takeFrom(a);
  expect(await a.import(old('1a 1b'))).toMatchObject({ added: 0, leftOut: 1 });
  expect(await a.import(old('1a 1b 31'), { revivesAs: 'asked' })).toMatchObject({ added: 1, leftOut: 0 });
  expect(await a.import(old('1a 1b'))).toMatchObject({ added: 0, leftOut: 0 });
  expect((await exchange(a, b)).figures.played).toBe(1);
});

test.each([400, -400])(
  'a loss under a clock that is %i days out takes its true place among the wins',
  async (days) => {
    const [a, b] = [await newDevice(), await newDevice()];
    const win = (device) => device.visit(winFrom, (attempts) => attempts.begin(1));
    for (let wins = 0; wins < 3; wins++) await win(a);
    clock.pass(days * DAY_MS);
    await a.visit((play) => [makeMoves(play, '1a'), play.giveUp()], 2);
    clock.pass(-days * DAY_MS);
    await b.takeFrom(a);
    await win(b);
    expect((await exchange(a, b)).figures).toMatchObject({ currentStreak: 1, bestStreak: 3 });
  },
);

test('so does one that an earlier release dated in the future, as far as can be told', async () => {
  const device = await newDevice();
  const loss = recordOf({ at: Date.now() + 400 * DAY_MS, steps: ['1a'], status: 'given-up' });
  await device.import(backupText([loss, recordOf({ at: Date.now() })]));
  expect((await device.earned()).figures.currentStreak).toBe(1);
});

test('a copy that an earlier release has passed on without the newer fields is the same copy', async () => {
  const [a, b] = await twoWithOneGame();
  await a.visit((play) => play.goBackTo(1));
  const isNewer = (field) => field === 'wentBack' || field === 'order';
  const file = JSON.parse(await a.backup());
  const games = file.games.map((game) =>
    Object.fromEntries(Object.entries(game).filter(([field]) => !isNewer(field))),
  );
  const stripped = JSON.stringify({ ...file, games });
  expect(stripped).not.toContain('wentBack');
  expect(await a.import(stripped)).toMatchObject({ hasChanged: false });
  await b.import(stripped);
  expect([await a.records(), await b.records()]).toMatchObject([[{ wentBack: true }], [{ cursor: 1 }]]);
  await b.takeFrom(a);
  expect(await b.records()).toEqual(await a.records());
});

test('a race that is on is played and helped on no other device, and nothing there takes it from its winner', async () => {
  const [a, b] = [await newDevice(), await newDevice()];
  const inRace = (attempts) => attempts.ofDeal(1, { kind: 'race', players: 2 });
  await a.visit((play) => [play.noteRace({ until: clock.date() + 60_000 }), makeMoves(play, '1a')], inRace);
  await b.takeFrom(a);
  expect(contestOf((await b.records())[0], b.settings, clock.date())).toEqual({ kind: 'race-elsewhere' });
  await b.visit(
    (play) => vi.waitFor(() => expect(play.permission('hint').refusal).toEqual({ code: 'racing' })),
    1,
  );
  await a.visit(winFrom, inRace);
  await b.visit((play) => play.noteRace({ until: 5, conceded: true }), inRace);
  expect((await exchange(a, b)).figures).toMatchObject({ played: 1, won: 1 });
});

test('a daily that a paired device has put down is noted for the table to offer', async () => {
  const [a, b] = [await newDevice(), await newDevice()];
  await a.play('1a', atDaily(dailyToday()));
  await b.import(await a.backup(), { isFromPair: true });
  expect(b.settings.get('handedOver')).toBe((await a.records())[0].id);
});

test('both tags that a player has signed challenges with stay their own', async () => {
  const [a, b] = [await newDevice(), await newDevice()];
  await Promise.all([a.settings.set('playerTag', 'phone'), b.settings.set('playerTag', 'tablet')]);
  await exchange(a, b);
  const signed = ['phone', 'tablet', 'friend'].map((tag, at) => ({
    tag,
    name: tag,
    line: tag,
    moves: 50 + at,
  }));
  for (const { settings } of [a, b])
    expect(mergeWins(underOneTag(signed, settings))).toMatchObject([
      { tag: settings.get('playerTag'), moves: 50 },
      { tag: 'friend' },
    ]);
});

test('a challenge that is carried by link takes its rivals along, and no other deal’s', async () => {
  const [a, b] = [await newDevice(), await newDevice()];
  const claims = ['me', 'ann'].map((tag) => ({ tag, name: tag, line: 'x', assisted: false }));
  await a.play('1a', (attempts) => attempts.ofDeal(1, { kind: 'challenge' }));
  const item = JSON.parse(carriedGame((await gamesInPlay(a.database))[0], claims, ['me']));
  item.challenges.push({ game: 'freecell', deal: 1, claims });
  await mergeBackup(b.database, parseCarriedGame([item]).value);
  expect((await b.state()).challenges).toEqual([{ game: 'spidercells', deal: 1, claims: [claims[1]] }]);
});
