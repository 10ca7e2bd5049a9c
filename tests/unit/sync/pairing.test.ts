import { deflateSync } from 'fflate';
import mqtt from 'mqtt';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { DAY_MS } from '../../../src/play/calendar';
import { roomTopics, topicOf } from '../../../src/relay/topics';
import { deleteGame } from '../../../src/storage/deletion';
import { readPairing } from '../../../src/storage/pairing-store';
import { PuzzleStore } from '../../../src/storage/puzzle-store';
import { packRecord } from '../../../src/storage/move-list';
import { sealMessage } from '../../../src/sync/message';
import { parcelOf } from '../../../src/sync/parcel';
import { keysOf, LETTERS, MOST_DEVICES, newDeviceId, newSecret, topicId } from '../../../src/sync/pairing';
import { replicaOf } from '../../../src/ui/features/pairing/replica';
import { laterBackup, laterTextsIn } from '../../support/later-release';
import { handOver, manyGames, pairedDevice, twoPaired, untilLines, untilSent } from '../../support/pairs';
import { clientOf, startBroker } from '../../support/racing';
import { recordOf } from '../../support/records';
import { eventually } from '../../support/thirteen';
import { RETIRED } from '../../support/retired-puzzles';

let broker;
beforeEach(async () => {
  const { connect } = mqtt;
  // A device waits a second or two before it tries again, which these tests would only sit out.
  vi.spyOn(mqtt, 'connect').mockImplementation((url, options) =>
    connect(url, { ...options, reconnectPeriod: 100 }),
  );
  broker = await startBroker();
});
afterEach(() => broker.stop());

/** Somebody who can read and write the pairing's topics, as the broker's owner can. */
async function onlooker(secret) {
  const { room } = keysOf(secret);
  const client = await clientOf(broker, room);
  onTestFinished(() => client.end(true));
  await client.subscribeAsync(roomTopics(room));
  return Object.assign(client, {
    put: (id, bytes) =>
      client.publishAsync(topicOf(room, 's', id), Buffer.from(bytes), { qos: 1, retain: true }),
  });
}

test('games cross between devices that are never open together, and outlast the broker', () =>
  handOver(broker, async () => {
    await broker.stop();
    broker = await startBroker({}, new URL(broker.url).port);
  }));

test('two devices that played on apart both end with both lines, and both are told', async () => {
  const [a, b] = await twoPaired(broker);
  await a.play('1a', 1);
  await Promise.all([a.open(), b.open()]);
  await untilLines(b, ['1a']);
  for (const device of [a, b]) device.close();
  await a.play('1b');
  await b.play('2b');
  await Promise.all([a.open(), b.open()]);
  for (const device of [a, b]) {
    await untilLines(device, ['1a 1b', '1a 2b']);
    await eventually(() => expect(device.heard.forked).toEqual([{ game: 'spidercells', deal: 1 }]));
  }
});

test('a later release’s game is passed on untouched, and then nothing is left to send', async () => {
  const [a, b] = await twoPaired(broker);
  await a.import(JSON.stringify(laterBackup()));
  await Promise.all([a.open(), b.open()]);
  const marksOf = async ({ database }) =>
    (await replicaOf(database).everything()).map(({ key, mark }) => key + mark).sort();
  await eventually(async () => expect(await marksOf(b)).toEqual(await marksOf(a)));
  await Promise.all([a, b].map(untilSent));
  // Measures never travel between paired devices.
  expect(laterTextsIn(JSON.parse(await b.backup()))).toEqual({
    ...laterTextsIn(JSON.parse(await a.backup())),
    measures: [],
  });
  expect([a.heard.status.problem, b.heard.status.problem, b.heard.forked]).toEqual([
    undefined,
    undefined,
    [],
  ]);
  expect([await replicaOf(a.database).unsent(), await replicaOf(b.database).unsent()]).toEqual([[], []]);
});

test('a long history shows progress, takes bounded room, and goes on from where it was cut off', async () => {
  const [a, b, secret] = await twoPaired(broker);
  await a.import(manyGames(1800));
  await a.open();
  const replica = replicaOf(b.database);
  let taken = 0;
  const counting = { ...replica, take: (items) => ((taken += items.length), replica.take(items)) };
  await b.open({ ...counting, take: (items) => (taken > 1200 ? b.close() : counting.take(items)) });
  await eventually(() => expect(taken).toBeGreaterThan(1200));
  b.close();
  expect((await b.records()).length).toBeLessThan(1800);
  taken = 0;
  await b.open(counting);
  await eventually(async () => expect(await b.records()).toHaveLength(1800));
  expect(taken).toBeLessThan(1300);
  expect(b.heard.progress.some((share) => share > 0 && share < 1)).toBe(true);
  const { heard } = await onlooker(secret);
  await eventually(() => expect(heard.length).toBeGreaterThan(3));
  expect(new Set(heard.map(({ topic }) => topic)).size).toBeLessThanOrEqual(2 * (LETTERS + 3));
  expect(heard.filter(({ payload }) => /spidercells|linux/.test(payload))).toEqual([]);
});

test('a forged, replayed, moved, oversized, damaged or illegal message changes nothing', async () => {
  const [a, b, secret] = await twoPaired(broker);
  const eve = await onlooker(secret);
  await Promise.all([a.open(), b.open()]);
  await a.play('1a 1b', 1);
  await untilLines(b, ['1a 1b']);
  const overheard = eve.heard.filter(({ topic }) => topic.includes('/s/'));
  await a.visit((play) => play.restart());
  await a.play('2a');
  await untilLines(b, ['2a']);

  const stranger = newDeviceId();
  const game = (fields) => JSON.stringify({ games: [packRecord(recordOf(fields))] });
  const letter = (slot, parcel, keys = keysOf(secret)) =>
    sealMessage(keys, topicId(stranger, slot), { type: 'letter', sequence: 1, at: 1 }, parcel);
  const sound = parcelOf([game()]);
  for (const { topic, payload } of overheard) await eve.put(topic.slice(-16), payload);
  const bad = [
    letter(1, sound, keysOf(newSecret())),
    letter(1, sound),
    letter(3, sound).map((byte, at) => (at === 99 ? byte ^ 1 : byte)),
    letter(4, deflateSync(Buffer.from(`[${game()}${' '.repeat(2 ** 21)}]`))),
    letter(5, parcelOf([game({ steps: ['11'], status: 'playing' })])),
    letter(6, parcelOf([game({ steps: ['1a'] })])),
  ];
  for (const [at, bytes] of bad.entries()) await eve.put(topicId(stranger, at + 1), bytes);
  await eve.put(
    topicId(stranger, 9),
    letter(9, parcelOf([game({ deal: 0, steps: ['1a'] }), game({ steps: ['3a'], status: 'given-up' })])),
  );
  await untilLines(b, ['2a', '3a']);
  await eventually(() => expect(b.heard.status.problem).toBe('refused'));
});

test('a try at a retired puzzle, a deletion and a setting cross too, after a connection has dropped', async () => {
  const [a, b] = await twoPaired(broker);
  await a.play('1a', 1);
  await Promise.all([a.open(), b.open()]);
  await untilLines(b, ['1a']);
  const port = new URL(broker.url).port;
  await broker.stop();
  const [puzzle] = RETIRED;
  const tried = { id: 'a', puzzle, moves: puzzle.line, outcome: 'solved', helped: false, startedAt: 5 };
  await new PuzzleStore(a.database).saveTry(tried);
  await deleteGame(a.database, (await a.records())[0].id);
  await a.settings.set('table', 'wine');
  await a.play('2a', 2);
  broker = await startBroker({}, port);
  await untilLines(b, ['2a']);
  await eventually(async () =>
    expect(await b.state()).toMatchObject({ tries: [tried], settings: { table: 'wine' } }),
  );
});

test('a device that leaves is no longer listed, and keeps its games', async () => {
  const [a, b] = await twoPaired(broker);
  await a.play('1a', 1);
  await Promise.all([a.open(), b.open()]);
  await eventually(() => expect(b.heard.status.peers).toMatchObject([{ isHere: true, games: 1 }]));
  await a.end('left');
  await a.sayFarewells();
  await eventually(() => expect(b.heard.status.peers).toEqual([]));
  expect([await a.lines(), await b.lines(), b.heard.ended]).toEqual([['1a'], ['1a'], undefined]);
});

test('erasing reaches a device that was closed, but not one that opens the old link later', async () => {
  const [a, b, secret] = await twoPaired(broker);
  await Promise.all([a.open(), b.open()]);
  await eventually(() => expect(a.heard.status.peers).toHaveLength(1));
  b.close();
  await a.end('erase');
  await a.sayFarewells();
  const late = await pairedDevice(broker, secret);
  await Promise.all([b.open(), late.open()]);
  await eventually(() => expect([b.heard.ended, late.heard.ended]).toEqual(['erase', 'old-link']));
});

async function restartBroker() {
  await broker.stop();
  broker = await startBroker({}, new URL(broker.url).port);
}

/** Devices that know one another and share a game, all closed. */
async function acquainted(count) {
  const [secret, devices] = [newSecret(), []];
  while (devices.length < count) devices.push(await pairedDevice(broker, secret));
  await devices[0].play('1a', 1);
  await Promise.all(devices.map((device) => device.open()));
  for (const device of devices) {
    await untilLines(device, ['1a']);
    await eventually(() => expect(device.heard.status.peers).toHaveLength(count - 1));
  }
  for (const device of devices) device.close();
  return devices;
}

const awaitedBy = async (device) =>
  (await device.farewells()).map(({ awaited }) => Object.keys(awaited).length);

test.each([
  ['erase', []],
  ['unpair', ['1a']],
])(
  'an order to %s outlasts the broker, is passed on, and is kept until every device has confirmed it',
  async (how, lines) => {
    const [laptop, tablet, phone] = await acquainted(3);
    await laptop.end(how);
    await laptop.sayFarewells();
    laptop.close();
    await restartBroker();
    expect(await awaitedBy(laptop)).toEqual([2]);
    await laptop.sayFarewells();
    await tablet.open();
    await eventually(() => expect(tablet.heard.ended).toBe(how));
    await tablet.sayFarewells();
    await eventually(async () => expect(await awaitedBy(laptop)).toEqual([1]));

    for (const device of [laptop, tablet]) device.close();
    await restartBroker();
    await tablet.sayFarewells();
    await phone.open();
    await eventually(() => expect(phone.heard.ended).toBe(how));
    await Promise.all([phone.sayFarewells(), laptop.sayFarewells()]);
    for (const device of [laptop, tablet, phone]) {
      await eventually(async () => expect(await device.farewells()).toEqual([]));
      expect(await device.lines()).toEqual(lines);
    }
  },
);

test('an order lapses after 30 days', async () => {
  const [laptop] = await acquainted(2);
  await laptop.end('erase');
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 31 * DAY_MS);
  void laptop.sayFarewells();
  await eventually(async () => expect(await laptop.farewells()).toEqual([]));
});

test('an order reaches a device that joined while its giver was closed', async () => {
  const [a, b] = await twoPaired(broker);
  await b.open().then(untilSent.bind(null, b));
  await a.end('erase');
  await a.sayFarewells();
  await eventually(() => expect(b.heard.ended).toBe('erase'));
});

test('a device that is taken off the list leaves every list, and what it has deleted stays', async () => {
  const [laptop, tablet, phone] = await acquainted(3);
  await deleteGame(phone.database, (await phone.records())[0].id);
  await phone.open().then(untilSent.bind(null, phone));
  await laptop.remove((await readPairing(phone.database)).id);
  await laptop.open().then(untilSent.bind(null, laptop));
  await eventually(() => expect(phone.heard.ended).toBe('unpair'));
  await tablet.open().then(untilSent.bind(null, tablet));
  for (const device of [laptop, tablet])
    expect([device.heard.status.peers.length, await device.lines()]).toEqual([1, ['1a']]);
});

test('a device that is taken off the list can erase nobody, and stops trying', async () => {
  const [phone, laptop, tablet] = await acquainted(3);
  const { id } = await readPairing(phone.database);
  await phone.end('erase');
  await phone.sayFarewells();
  await laptop.remove(id);
  await laptop.open().then(untilSent.bind(null, laptop));
  await eventually(async () => expect(await phone.farewells()).toEqual([]));
  await tablet.open().then(untilSent.bind(null, tablet));
  for (const device of [laptop, tablet])
    expect([device.heard.ended, await device.lines()]).toEqual([undefined, ['1a']]);
});

test('a device that left with its games is not taken for erased', async () => {
  const [laptop, phone] = await acquainted(2);
  await Promise.all([laptop.end('erase'), phone.end('left')]);
  await phone.sayFarewells();
  await laptop.sayFarewells();
  expect(await awaitedBy(laptop)).toEqual([1]);
});

test('a ninth device is turned away', async () => {
  const secret = newSecret();
  const devices = [];
  while (devices.length <= MOST_DEVICES) devices.push(await pairedDevice(broker, secret));
  const last = devices.pop();
  await Promise.all(devices.map((device) => device.open().then(untilSent.bind(null, device))));
  // Their talk would hold up the heads that the broker hands to the last.
  for (const device of devices) device.close();
  await last.open();
  await eventually(() => expect(last.heard.ended).toBe('full'));
  expect(devices.filter(({ heard }) => heard.ended)).toEqual([]);
});
