import fc from 'fast-check';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { celebration } from '../../../src/table/draw/celebrations/celebration';

const { drawn, showOf } = vi.hoisted(() => {
  const drawn = [];
  return { drawn, showOf: (name) => ({ [name]: () => ({ ms: 1000, draw: () => drawn.push(name) }) }) };
});
vi.mock('../../../src/table/draw/celebrations/wheel', () => showOf('wheel'));
vi.mock('../../../src/table/draw/celebrations/fireworks', () => showOf('fireworks'));
vi.mock('../../../src/table/draw/celebrations/cascade', () => showOf('cascade'));

let page, isStill;

beforeEach(() => {
  [page, isStill, drawn.length] = [new EventTarget(), false, 0];
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('document', { documentElement: { classList: { contains: () => false } } });
  vi.stubGlobal('matchMedia', () => ({ matches: isStill }));
  onTestFinished(() => vi.unstubAllGlobals());
});

const goesOn = (party, now) => party(undefined, undefined, now);
const tapAt = (value) =>
  page.dispatchEvent(Object.defineProperty(new Event('pointerdown'), 'timeStamp', { value }));

test('chance picks each of the three shows, which runs for its time from its first frame', () => {
  for (const luck of [0, 0.5, 0.999]) {
    const party = celebration(() => luck, 0);
    expect([5000, 6000].map((now) => goesOn(party, now))).toEqual([true, false]);
  }
  expect(drawn).toEqual(['cascade', 'fireworks', 'wheel']);
});

test('a tap ends it, but not the second of a double tap that won, and so does reduced motion', () => {
  const party = celebration(() => 0, 0);
  tapAt(300);
  expect(goesOn(party, 0)).toBe(true);
  tapAt(800);
  expect(goesOn(party, 1)).toBe(false);
  const next = celebration(() => 0, 0);
  isStill = true;
  expect(goesOn(next, 0)).toBe(false);
});

test('from anywhere, a card of the cascade bounces within the table, and leaves by a side', async () => {
  const { bounced } = await vi.importActual('../../../src/table/draw/celebrations/cascade');
  const [table, card] = [
    { width: 390, height: 660 },
    { width: 50, height: 70 },
  ];
  const share = fc.integer({ min: 0, max: 99 }).map((percent) => percent / 100);
  const tosses = fc.record({ side: share, pace: share, lift: share });
  const property = fc.property(share, share, tosses, (across, down, toss) => {
    const from = { x: across * 340, y: down * 590 };
    const path = Array.from({ length: 141 }, (_, step) => bounced(table, card, from, toss, step * 20));
    expect(path[0].y).toBeCloseTo(from.y);
    expect(path.filter(({ y }) => !(y >= -0.01 && y <= 590))).toEqual([]);
    const bounces = path.filter(({ y }, at) => y > path[at - 1]?.y && y >= path[at + 1]?.y);
    expect(bounces.length).toBeGreaterThanOrEqual(2);
    expect(path.at(-1).x <= -50 || path.at(-1).x >= 390).toBe(true);
  });
  fc.assert(property, { numRuns: 50, seed: 1 });
});
