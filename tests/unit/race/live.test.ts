import { expect, onTestFinished, test, vi } from 'vitest';
import { identityOf } from '../../../src/relay/envelope';
import { Link } from '../../../src/relay/link';
import { topicOf } from '../../../src/relay/topics';
import { anyKeys, clientOf, memberOf, startBroker } from '../../support/racing';
import { eventually, raceThirteen } from '../../support/thirteen';

vi.mock('@noble/curves/ed25519.js', () => import('../../support/quick-signatures'));

test('thirteen clients agree on twelve seats and the ranking, on the embedded broker', async () => {
  let broker = await startBroker();
  onTestFinished(() => broker.stop());
  await raceThirteen(broker, async (meanwhile) => {
    await broker.stop();
    meanwhile();
    broker = await startBroker({}, new URL(broker.url).port);
  });
});

async function roomOfOne() {
  const [broker, keys] = [await startBroker(), anyKeys()];
  const members = [];
  const add = (parts) => members[members.push(memberOf(broker, keys, parts)) - 1];
  onTestFinished(() => (members.forEach((member) => member.close()), broker.stop()));
  const identity = identityOf();
  const ann = add({ identity });
  ann.join('Ann');
  const bo = add();
  await eventually(() => expect(bo.documents).toHaveLength(1));
  return { broker, keys, identity, ann, bo, add };
}

test('a burst of progress is sent as its last state, and a result at once', async () => {
  const { ann, bo } = await roomOfOne();
  const entry = { round: 1, by: ann.id, percent: 0 };
  ann.report({ ...entry, moves: 0 });
  const publish = vi.spyOn(Link.prototype, 'publish');
  for (let moves = 1; moves <= 20; moves++) ann.report({ ...entry, moves });
  expect(publish).not.toHaveBeenCalled();
  await eventually(() => expect(bo.documents[0].entries[0].moves).toBe(20));
  publish.mockClear();
  ann.report({ ...entry, moves: 20, end: 'gave-up' });
  expect(publish).toHaveBeenCalledOnce();
});

test('a peer mends a document that was overwritten with garbage', async () => {
  const { broker, keys, ann, add } = await roomOfOne();
  ann.close();
  const vandal = await clientOf(broker, keys.room);
  await vandal.publishAsync(topicOf(keys.room, 'p', ann.id), 'garbage', { qos: 1, retain: true });
  const latecomer = add();
  await eventually(() => expect(latecomer.documents).toMatchObject([{ name: 'Ann' }]));
});

test('a player whose storage is behind takes up their latest document from the broker', async () => {
  const { ann, bo, identity, add } = await roomOfOne();
  const held = ann.sealed;
  ann.report({ round: 1, by: ann.id, moves: 7, percent: 9, end: 'gave-up' });
  await eventually(() => expect(bo.documents[0].entries).toHaveLength(1));
  ann.close();
  const again = add({ identity, held });
  await eventually(() => expect(again.own).toEqual(ann.own));
});

test('a document sheds its oldest rounds rather than outgrow its limit', async () => {
  const { ann } = await roomOfOne();
  for (let round = 1; round <= 6; round++)
    ann.report({ round, by: ann.id, moves: 1, percent: 100, end: 'won', line: 'A'.repeat(3500) });
  expect(ann.own.entries.map(({ round }) => round)).toEqual([3, 4, 5, 6]);
});
