import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeFrom, formatCode, parseCode } from '../../../src/race/code';
import { identityOf, keysOf, seal } from '../../../src/relay/envelope';
import { Ledger, unseal } from '../../../src/race/ledger';
import { parseName } from '../../../src/race/name';
import { anyKeys, documentOf } from '../../support/racing';
import { said } from '../../support/words';

const keys = anyKeys();
const [ann, bo] = [identityOf(), identityOf()];
const sealed = (fields) => seal(keys, ann, documentOf(fields));

test('a code reads back, however it is typed', () => {
  fc.assert(
    fc.property(fc.uint8Array({ minLength: 10, maxLength: 10 }), (random) => {
      expect(parseCode(formatCode(codeFrom(random))).value).toBe(codeFrom(random));
    }),
  );
  for (const typed of [' oil3p – 9xm2a ', 'http://localhost/race/#0113P-9XM2A).', '０１１３Ｐ9XM2A'])
    expect(parseCode(typed).value).toBe('0113P9XM2A');
  for (const typed of ['0113P-9XM2', '0113P-9XM2U'])
    expect(said(parseCode(typed).reason)).toContain(`"${typed}" is not`);
});

test('a code always leads to the same room, and a sealed document of version 1 always opens', async () => {
  const fixed = await keysOf('0113P9XM2A');
  expect(fixed.room).toBe('ad1c34787cd05d92072b159cdff293ad');
  expect(
    unseal(
      fixed,
      'cc29202cb5a53e0d',
      Buffer.from(
        'lrWKF+j7qTBPGO2sPasVgK6TELhxZ9ww7lGFb0jEa6Zzaa2nBrVNRtniEX+cmTxxb1h7xpKjUwWGp21DjAx7Trgcks3LV4KIS9NGLHogck8TZcyHQtenGZOvmnuwPuXqTLqEo6RXV8fYigSX8yJ/5WNQySPWMSRSyLMKMA0uOqA9iQORuqxe/WCHEs7silaaACwpZbiZ0asfjlmlr06TJyFxxQgcOuyW4znO0dzYkg/YGrGNhi8elMQyEynltt2uZwNqy7Uk9iy4/5spsAxnxyYf/Ms=',
        'base64',
      ),
    ),
  ).toMatchObject(documentOf());
});

test.each(['Zoë', '李'.repeat(24), 'مريم', '👩‍👩‍👧'.repeat(12), 'कि'.repeat(24), '<b>=1+1'])(
  '%s is a name',
  (name) => {
    expect(parseName(` ${name} `)).toEqual({ ok: true, value: name });
  },
);

test.each([
  [' \u200B', 'Type your name'],
  ['x'.repeat(25), '24 characters'],
  [`e${'\u0301'.repeat(200)}`, 'too long'],
])('%j is not a name', (name, reason) => {
  expect(said(parseName(name).reason)).toContain(reason);
});

test('a long paste is refused before its spaces are tidied', () => {
  expect(said(parseName(`Ann${' '.repeat(1000)}`).reason)).toContain('too long');
});

test.each([
  ['garbage', new Uint8Array(200)],
  ['nothing', new Uint8Array()],
  ['one for another room', seal({ ...keys, room: anyKeys().room }, ann, documentOf())],
  ['one under another key', seal({ ...keys, key: anyKeys().key }, ann, documentOf())],
  ['another player’s own', seal(keys, bo, documentOf())],
  ['one by another key', seal(keys, { ...bo, id: ann.id }, documentOf())],
  ['one with a wrong signature', seal(keys, { ...ann, secret: bo.secret }, documentOf())],
  ['an oversized one', sealed({ padding: 'x'.repeat(17_000) })],
  ['one that does not fit the schema', sealed({ ticket: -1 })],
])('%s is dropped', (_, bytes) => {
  expect(unseal(keys, ann.id, bytes)).toBeUndefined();
});

test('a document with any byte changed is dropped', () => {
  const bytes = sealed();
  expect(unseal(keys, ann.id, bytes)).toEqual({ ...documentOf(), id: ann.id });
  fc.assert(
    fc.property(fc.nat(bytes.length - 1), (at) => {
      expect(unseal(keys, ann.id, bytes.with(at, bytes[at] ^ 1))).toBeUndefined();
    }),
  );
});

test('a stale or bad copy on the broker is passed over and marked for repair', () => {
  const ledger = new Ledger(keys, bo.id);
  const latest = sealed({ sequence: 2 });
  for (const bad of [sealed({ sequence: 1 }), new Uint8Array(3)]) {
    ledger.receive(ann.id, latest);
    expect(ledger.unpublished).toEqual([]);
    expect(ledger.receive(ann.id, bad)).toBe(false);
    expect(ledger.unpublished).toEqual([[ann.id, latest]]);
  }
});

test('a newer version is noticed, and is not overwritten by a repair', () => {
  const ledger = new Ledger(keys, bo.id);
  ledger.receive(ann.id, sealed());
  ledger.receive(ann.id, seal(keys, ann, { version: 3 }));
  expect([ledger.hasNewer, ledger.unpublished]).toEqual([true, []]);
});

test('a room holds a bounded number of documents, and keeps the earliest and one’s own', () => {
  const ledger = new Ledger(keys, ann.id);
  ledger.add(ann.id, sealed({ ticket: 999 }));
  for (let ticket = 66; ticket > 0; ticket--) {
    const other = identityOf();
    ledger.receive(other.id, seal(keys, other, documentOf({ ticket })));
  }
  expect(
    ledger.documents
      .map(({ ticket }) => ticket)
      .sort((a, b) => a - b)
      .slice(62),
  ).toEqual([63, 999]);
});
