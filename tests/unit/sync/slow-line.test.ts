import { Duplex } from 'node:stream';
import mqtt from 'mqtt';
import packets from 'mqtt-packet';
import { afterEach, expect, test, vi } from 'vitest';
import { Link } from '../../../src/relay/link';
import { topicOf } from '../../../src/relay/topics';

const [ROOM, ID] = ['a'.repeat(32), 'b'.repeat(16)];

afterEach(() => vi.useRealTimers());

/** The real client, on a line that answers no ping, as when the answer waits behind other messages. */
async function linkOnSlowLine() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'setTimeout', 'clearTimeout'] });
  const line = new Duplex({ read: () => undefined, write: (_bytes, _encoding, done) => done() });
  vi.spyOn(mqtt, 'connect').mockImplementation((_url, options) => new mqtt.MqttClient(() => line, options));
  const onDocument = vi.fn();
  const link = new Link(
    { url: '', protocolVersion: 4 },
    ROOM,
    ID,
    { onDocument, onChange: vi.fn(), onSubscribed: vi.fn() },
    's',
  );
  link.connect();
  const after = async (ms, packet) => {
    await vi.advanceTimersByTimeAsync(ms);
    line.push(packets.generate(packet));
    await new Promise(setImmediate);
  };
  await after(0, { cmd: 'connack', returnCode: 0 });
  return { line, link, onDocument, after };
}

test('a connection lasts while messages keep coming, and not once they stop', async () => {
  const { line, link, onDocument, after } = await linkOnSlowLine();
  for (let messageId = 1; messageId <= 15; messageId++)
    await after(2000, {
      cmd: 'publish',
      qos: 1,
      messageId,
      topic: topicOf(ROOM, 's', ID),
      payload: 'letter',
    });
  expect([onDocument.mock.calls.length, line.destroyed]).toEqual([15, false]);
  await vi.advanceTimersByTimeAsync(23_000);
  expect(line.destroyed).toBe(true);
  link.close();
});
