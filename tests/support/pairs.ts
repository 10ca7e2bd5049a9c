import * as v from 'valibot';
import { expect, onTestFinished } from 'vitest';
import { eraseEverything } from '../../src/storage/archive';
import { dropFarewell, readPairing, replacePairing, updateFarewell } from '../../src/storage/pairing-store';
import { farewellTo } from '../../src/sync/farewell';
import { Leaver } from '../../src/sync/leaver';
import { PairedDevice } from '../../src/sync/paired-device';
import { newPairing, newSecret, pairingSchema } from '../../src/sync/pairing';
import { replicaOf } from '../../src/ui/features/pairing/replica';
import { storedFarewells, storedPairing } from '../../src/ui/features/pairing/stored-pairing';
import { newDevice } from './devices';
import { backupText, recordOf } from './records';
import { linesIn } from './storage';
import { eventually } from './thirteen';

/** A device of a pairing. It is closed until `open` is called, and `heard` has what its page would be told. */
export async function pairedDevice(broker, secret) {
  const device = await newDevice();
  await replacePairing(device.database, newPairing(secret, 'linux'));
  const heard = { status: undefined, forked: [], ended: undefined, progress: [], connections: [] };
  let link;
  let leavers = [];
  const close = () => [link, ...leavers].forEach((one) => one?.close());
  const storeEnd = (how, farewell) =>
    how === 'erase'
      ? eraseEverything(device.database, farewell)
      : replacePairing(device.database, undefined, farewell);
  /** Resolves when the broker has every stored farewell. */
  async function sayFarewells() {
    close();
    leavers = [];
    const say = (farewell) =>
      new Promise((onDelivered) => {
        const onChange = (changed) => updateFarewell(device.database, changed);
        const onOver = () => dropFarewell(device.database, farewell);
        leavers.push(new Leaver({ broker, farewell, now: Date.now, onChange, onDelivered, onOver }));
        leavers.at(-1).connect();
      });
    await Promise.all((await storedFarewells(device.database)).map(say));
  }
  onTestFinished(close);
  return {
    ...device,
    heard,
    close,
    sayFarewells,
    farewells: () => storedFarewells(device.database),
    /** As with no connection: nothing is sent until `sayFarewells`. */
    async end(how) {
      close();
      await storeEnd(how, farewellTo(await storedPairing(device.database), how, Date.now()));
    },
    async remove(id) {
      close();
      await replacePairing(device.database, { ...(await storedPairing(device.database)), removed: [id] });
    },
    lines: async () => linesIn(await device.records()),
    async open(replica = replicaOf(device.database)) {
      heard.status = undefined;
      link = new PairedDevice({
        broker,
        replica,
        pairing: v.parse(pairingSchema, await readPairing(device.database)),
        now: Date.now,
        onStatus: (status) => {
          heard.status = status;
          heard.progress.push(status.progress);
          heard.connections.push(status.connection);
        },
        onMerged: (forked) => heard.forked.push(...forked),
        onEnded: (why, farewell) => storeEnd(why, farewell).then(() => (heard.ended = why)),
      });
      link.connect();
      await eventually(() => expect(heard.status?.connection === 'online' || heard.ended).toBeTruthy());
    },
    async play(moves, deal) {
      await device.play(moves, deal);
      link?.sendChanges();
    },
  };
}

export async function twoPaired(broker, secret = newSecret()) {
  return [await pairedDevice(broker, secret), await pairedDevice(broker, secret), secret];
}

export const untilLines = (device, lines) =>
  eventually(async () => expect(await device.lines()).toEqual(lines));

export const untilSent = (device) => eventually(() => expect(device.heard.status.isSent).toBe(true));

/** Ids do not deflate, so these take several messages. */
export const manyGames = (count) =>
  backupText(
    Array.from({ length: count }, () =>
      recordOf({ id: newSecret() + newSecret(), steps: ['1a'], status: 'given-up' }),
    ),
  );

/** What every broker must carry. `restart` brings it back with nothing in it. */
export async function handOver(broker, restart) {
  const [phone, tablet] = await twoPaired(broker);
  await phone.play('1a 1b', 1);
  await phone.open();
  await untilSent(phone);
  phone.close();

  await tablet.open();
  await untilLines(tablet, ['1a 1b']);
  await tablet.play('31');
  await untilSent(tablet);
  tablet.heard.connections.length = 0;
  await restart();
  await eventually(() => expect(tablet.heard.connections).toContain('offline'));
  await untilSent(tablet);
  tablet.close();

  await phone.open();
  await untilLines(phone, ['1a 1b 31']);
  await eventually(() => expect(phone.heard.status.peers).toMatchObject([{ kind: 'linux', isHere: false }]));
  await tablet.import(manyGames(700));
  await tablet.open();
  await eventually(async () => expect(await phone.records()).toHaveLength(701));
  await eventually(async () => expect(await phone.state()).toEqual(await tablet.state()));
}
