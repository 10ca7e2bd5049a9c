import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Link } from '../../support/memory-link';
import { makeMoves } from '../../support/playing';
import { anyKeys, winTaking } from '../../support/racing';
import { CELEBRATION_MS, joinRoom, openRoom, pass } from '../../support/rooms';
import { catchUpOnPlaces } from '../../../src/race/places';
import { loadHistory } from '../../../src/storage/history';
import { gameOf } from '../../support/games';
import { playAndSave } from '../../support/storage';

vi.mock('@noble/curves/ed25519.js', () => import('../../support/quick-signatures'));
vi.mock('../../../src/relay/link', () => import('../../support/memory-link'));

let keys, ann, bo;

const playOf = ({ race }) => race.stage.value.play.value;
const statesFor = ({ race }) => race.rows.value.map(({ name, state }) => `${name} ${state}`).sort();
const noteFor = ({ lobby }) => lobby.state.value.note;

async function startRound(terms = {}) {
  ann.lobby.choose({ game: 'spidercells', minutes: 5, undo: true, ...terms });
  await pass();
  await ann.lobby.start();
  await pass();
  await pass(3000);
}

async function giveUp({ race }) {
  await race.concede(async () => true);
  await pass();
}

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'], now: 1_800_000_000_000 });
  keys = anyKeys();
  ann = await joinRoom('Ann', keys);
  bo = await joinRoom('Bo', keys);
});

afterEach(() => vi.useRealTimers());

test('a round counts down from three, and then deals to everyone on the lobby’s terms', async () => {
  bo.lobby.choose({ game: 'spidercells', minutes: 5, undo: false });
  await pass();
  await ann.lobby.start();
  const counts = [];
  for (const ms of [0, 1000, 1000, 999, 1]) {
    await pass(ms);
    counts.push([bo.race.stage.value.countdown.value, playOf(bo) !== undefined].join());
  }
  expect(counts).toEqual(['3,false', '2,false', '1,false', '1,false', '0,true']);
  makeMoves(playOf(ann), '1a');
  expect([playOf(ann).undo().code, ann.race.msLeft.value]).toEqual(['undo-is-off', 300_000]);
});

test('the time limit ends a round, after a last minute, and its deal gets help again', async () => {
  await startRound();
  makeMoves(playOf(ann), '1a');
  expect(ann.settings.get('racing')).toMatchObject([{ deal: 1, until: Date.now() + 300_000 }]);
  await pass(239_000);
  expect(ann.race.isLastMinute.value).toBe(false);
  await pass(1000);
  expect(ann.race.isLastMinute.value).toBe(true);
  await pass(59_999);
  expect(statesFor(bo)).toEqual(['Ann playing', 'Bo playing']);
  await pass(1);
  expect([statesFor(bo), ann.race.stage.value]).toEqual([['Ann out-of-time', 'Bo out-of-time'], 'room']);
  expect([ann.settings.get('racing'), await ann.records()]).toMatchObject([[], [{ status: 'given-up' }]]);
});

test('the later but shorter line wins, the table stays for the celebration, and places are recorded', async () => {
  await startRound();
  makeMoves(playOf(ann), winTaking(2));
  await pass(CELEBRATION_MS - 700);
  expect([playOf(ann).isWon.value, noteFor(ann)]).toEqual([true, 'round-is-on']);
  await pass(1700);
  expect(ann.race.stage.value).toBe('room');
  makeMoves(playOf(bo), winTaking(0));
  await pass();
  expect(ann.race.rows.value).toMatchObject([
    { name: 'Bo', place: 1, moves: 55 },
    { name: 'Ann', place: 2, moves: 57, isOwn: true },
  ]);
  const places = async () =>
    [...(await bo.records()), ...(await ann.records())].map(({ origin }) => origin.place);
  await expect.poll(places).toEqual([1, 2]);
});

test('a rematch waits for the podium', async () => {
  await startRound();
  await giveUp(ann);
  await giveUp(bo);
  await ann.lobby.start();
  expect([noteFor(ann), ann.race.round.value.round]).toEqual(['podium', 1]);
  await pass(3000);
  expect(ann.lobby.state.value).toMatchObject({ canStart: true, hasRaced: true });
});

test('a player who is away holds up the next round for a minute, and hears of it on coming back', async () => {
  await startRound();
  makeMoves(playOf(bo), '1a');
  await pass(1000);
  bo.race.yieldSeat();
  await giveUp(ann);
  await pass(59_000);
  expect([ann.race.rows.value[0].remark, noteFor(ann)]).toEqual(['away', 'round-is-on']);
  await pass(1000);
  ann.nextDeal = 2;
  ann.askToCutShort.mockResolvedValueOnce(false);
  await ann.lobby.start();
  await pass();
  expect([noteFor(ann), ann.race.round.value.round]).toEqual(['others-away', 1]);
  await startRound();
  await openRoom(bo);
  expect([bo.race.missedRound.value.round, playOf(bo).deal.value]).toEqual([1, 2]);
});

test('a reload keeps the seat, the moves and the clock', async () => {
  await startRound();
  makeMoves(playOf(bo), '1a 1b');
  await pass(100_000);
  bo.race.yieldSeat();
  await openRoom(bo);
  expect([playOf(bo).moves.value, bo.race.msLeft.value, ann.race.room.value.players.length]).toEqual([
    2, 200_000, 2,
  ]);
});

test('a start sent into a dead socket waits, and does not displace the round that went ahead', async () => {
  Link.deadIn(keys.room).add(ann.visit.member.id);
  ann.nextDeal = 2;
  await ann.lobby.start();
  await pass(10_000);
  expect([ann.race.stage.value.countdown.value, playOf(ann)]).toEqual([3, undefined]);
  await bo.lobby.start();
  await pass();
  await pass(3000);
  makeMoves(playOf(bo), '1a');
  await pass(1000);
  Link.deadIn(keys.room).clear();
  ann.visit.reconnect();
  await pass();
  expect([playOf(ann).deal.value, playOf(bo).moves.value]).toEqual([1, 1]);
});

test('one who joins late watches, and a solver that fails gives no round', async () => {
  ann.nextDeal = undefined;
  expect(await ann.lobby.start()).toBe('no-deal');
  ann.nextDeal = 1;
  await startRound();
  const cy = await joinRoom('Cy', keys);
  expect([cy.race.stage.value, statesFor(cy)]).toEqual(['room', ['Ann playing', 'Bo playing']]);
});

const outcomesOf = async ({ database }) => (await loadHistory(database)).map(({ outcome }) => outcome);
const originOf = async (player) => (await player.records())[0].origin;

async function win(player, extra) {
  makeMoves(playOf(player), winTaking(extra));
  // Every move is a write, and they must be in before the clock jumps.
  await player.records();
  await pass();
}

const resultsFor = ({ race }) => race.rows.value.map(({ name, place, seconds }) => [name, place, seconds]);

test('in a timed round the first to finish wins, through a reload and though the win was made offline', async () => {
  await startRound({ timed: true });
  await pass(20_000);
  ann.race.yieldSeat();
  await pass(10_000);
  await openRoom(ann);
  ann.visit.member.close();
  await win(ann, 2);
  await pass(15_000);
  await win(bo, 0);
  await pass(15_000);
  ann.visit.reconnect();
  await pass();
  await pass(1000);
  expect(resultsFor(bo)).toEqual([
    ['Ann', 1, 30],
    ['Bo', 2, 45],
  ]);
  expect([(await originOf(ann)).place, (await originOf(bo)).place]).toEqual([1, 2]);
});

test.each([-120_000, 120_000])(
  'one who comes late is timed from the others’ start, with a clock %i ms out',
  async (skew) => {
    bo.race.yieldSeat();
    await startRound({ timed: true });
    await pass(40_000);
    makeMoves(playOf(ann), '1a');
    await pass();
    await openRoom(Object.assign(bo, { skew }));
    await pass(10_000);
    await win(bo, 0);
    expect(resultsFor(ann)[0]).toEqual(['Bo', 1, 50]);
  },
);

test('documents are of version 1 until a timed round starts', async () => {
  const versions = () => ann.visit.member.documents.map(({ version }) => version);
  ann.lobby.choose({ game: 'spidercells', minutes: 5, undo: true, timed: true });
  await pass();
  expect(versions()).toEqual([1, 1]);
  await startRound({ timed: true });
  expect(versions()).toEqual([2, 2]);
});

test('one who closed the app does not hold up the rematch, and has no seat in the one after', async () => {
  const cy = await joinRoom('Cy', keys);
  await startRound();
  for (const player of [ann, bo, cy]) await giveUp(player);
  cy.race.yieldSeat();
  await pass();
  await pass(60_000);
  await startRound();
  await win(ann, 1);
  await win(bo, 0);
  expect(statesFor(ann)).toEqual(['Ann finished', 'Bo finished', 'Cy absent']);
  expect([ann.race.room.value.players.map(({ wins }) => wins), ann.lobby.state.value.seatsTaken]).toEqual([
    [0, 1, 0],
    2,
  ]);
  await openRoom(cy);
  expect([cy.race.stage.value, statesFor(ann)[2]]).toEqual(['room', 'Cy absent']);
});

test('the rest can end a round without starting another, and the one who was away did not finish', async () => {
  await startRound();
  makeMoves(playOf(bo), '1a');
  await pass(1000);
  bo.race.yieldSeat();
  await win(ann, 0);
  await ann.lobby.end();
  await pass(59_000);
  expect([ann.lobby.state.value.canEnd, statesFor(ann)[1]]).toEqual([false, 'Bo playing']);
  await pass(1000);
  await ann.lobby.end();
  await pass();
  expect([ann.race.room.value.rounds.length, statesFor(ann)[1]]).toEqual([1, 'Bo out-of-time']);
  await openRoom(bo);
  await pass(1000);
  expect([(await originOf(ann)).place, bo.race.stage.value, await outcomesOf(bo)]).toEqual([
    1,
    'room',
    ['unfinished'],
  ]);
});

test('one who wins offline from the first move keeps a seat, and everyone hears that the podium has changed', async () => {
  await startRound();
  Link.deadIn(keys.room).add(bo.visit.member.id);
  bo.visit.member.close();
  await win(bo, 0);
  await win(ann, 2);
  await pass(60_000);
  ann.nextDeal = 2;
  await startRound();
  expect([ann.race.round.value.roster.length, ann.race.lateWin.value]).toEqual([2, undefined]);
  Link.deadIn(keys.room).clear();
  bo.visit.reconnect();
  await pass();
  await pass(1000);
  expect(ann.race.lateWin.value).toMatchObject({ round: 1, row: { name: 'Bo', place: 1 } });
  expect([playOf(bo).deal.value, (await originOf(ann)).place]).toEqual([2, 2]);
});

test('a place reaches the record of one who leaves first: so far at once, and for good later', async () => {
  await startRound();
  await win(ann, 2);
  ann.race.yieldSeat();
  await pass();
  expect(await originOf(ann)).toMatchObject({ placeSoFar: 1 });
  expect(await originOf(ann)).not.toHaveProperty('place');
  await win(bo, 0);
  await catchUpOnPlaces(ann.device, ann.saved);
  expect([(await originOf(ann)).place, bo.race.room.value.players.length]).toEqual([2, 2]);
});

test('a place stays one so far if the broker has forgotten how the others did', async () => {
  await startRound();
  await win(ann, 2);
  ann.race.yieldSeat();
  await win(bo, 0);
  bo.race.yieldSeat();
  Link.forget(keys.room);
  await pass(300_000);
  await catchUpOnPlaces(ann.device, ann.saved);
  expect(await originOf(ann)).toEqual({ kind: 'race', players: 2, placeSoFar: 1, until: expect.any(Number) });
});

test('a win that was made offline reaches the room when its place is fetched', async () => {
  await startRound();
  ann.visit.member.close();
  await win(ann, 0);
  ann.race.yieldSeat();
  await win(bo, 2);
  const catchingUp = catchUpOnPlaces(ann.device, ann.saved);
  await pass();
  await pass(3000);
  await catchingUp;
  expect([(await originOf(ann)).place, (await originOf(bo)).place]).toEqual([1, 2]);
});

test('one who closed the app in mid-round did not finish, if the next round has begun', async () => {
  await startRound();
  makeMoves(playOf(bo), '1a');
  await pass(1000);
  bo.race.yieldSeat();
  await win(ann, 0);
  await pass(60_000);
  ann.nextDeal = 2;
  await startRound();
  await openRoom(bo);
  expect(await outcomesOf(bo)).toEqual(['unfinished']);
});

test.each([
  ['runs out of time', 'unfinished', () => pass(300_000)],
  ['closes the app', 'unfinished', () => (ann.race.yieldSeat(), pass(300_000))],
  ['gives up', 'lost', () => giveUp(ann)],
])('the race of one who %s is %s for good, even if its game is won later', async (_, outcome, stop) => {
  const [first, ...rest] = winTaking(0);
  await startRound();
  makeMoves(playOf(ann), first);
  await pass();
  await stop();
  await pass();
  expect(await outcomesOf(ann)).toEqual([outcome]);
  const resumed = await ann.device.attemptsAt(gameOf('spidercells')).byId((await ann.records())[0].id);
  await playAndSave(resumed, rest.join(' '));
  expect([resumed.session.isWon, await outcomesOf(ann)]).toEqual([true, [outcome]]);
});

test('a new name on rejoining is taken, in the same seat', async () => {
  ann.race.yieldSeat();
  await openRoom(Object.assign(ann, { name: 'Annie' }));
  expect(bo.race.room.value.players.map(({ name }) => name)).toEqual(['Annie', 'Bo']);
});

test('with Undo off a move cannot be amended either', async () => {
  await startRound({ undo: false });
  makeMoves(playOf(ann), '1a');
  expect(playOf(ann).amend(playOf(ann).line.value.moves[0]).code).toBe('undo-is-off');
});
