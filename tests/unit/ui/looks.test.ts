import { expect, onTestFinished, test, vi } from 'vitest';
import { carriedSettings } from '../../../src/storage/backup/format';
import { isPersonal } from '../../../src/storage/merge/choice';
import { storedPhoto, storePhoto } from '../../../src/table/photos';
import { cueFor } from '../../../src/ui/board/cues';
import { readPhoto } from '../../../src/ui/board/looks/photo-file';

function stub(name, value) {
  vi.stubGlobal(name, value);
  onTestFinished(() => vi.unstubAllGlobals());
}

test('the face, pattern and texture travel, and nothing about a photo does', () => {
  const chosen = { face: 'classic', pattern: 'waves', texture: 'wood', backPhoto: true, tablePhoto: true };
  expect(Object.keys(chosen).filter(isPersonal)).toEqual(['face', 'pattern', 'texture']);
  expect(carriedSettings({ ...chosen, pattern: 'photo' })).toEqual({
    face: 'classic',
    pattern: 'web',
    texture: 'wood',
  });
});

test('a file past the limit is refused unread, and one with too many pixels undrawn', async () => {
  expect((await readPhoto({ size: 30_000_001 }, 'table')).reason).toEqual({ code: 'too-large', most: 30 });
  stub(
    'Image',
    class {
      naturalWidth = 20_000;
      naturalHeight = 20_000;
      set src(_) {
        this.onload();
      }
    },
  );
  expect((await readPhoto(new Blob(['x']), 'back')).reason).toEqual({ code: 'too-many-pixels', most: 120 });
});

test('with storage blocked there is no photo, and saving one says that it failed', () => {
  const refuse = () => {
    throw new DOMException('', 'SecurityError');
  };
  stub('localStorage', { getItem: refuse, setItem: refuse });
  expect([storedPhoto('back'), storePhoto('back', 'data:image/jpeg,')]).toEqual([undefined, false]);
});

/** So many cards in the stock, the waste, a pile and a foundation, and so many of the pile's face down. */
const positionOf = (counts) =>
  ['stock', 'waste', 'pile', 'foundation'].map((kind, at) => ({
    kind,
    cards: Array(counts[at]).fill({}),
    faceDown: kind === 'pile' ? counts[4] : 0,
  }));

test.each([
  ['stock', [1, 3, 3, 0, 1], 'draw'],
  ['stock', [4, 0, 3, 0, 1], 'deal'],
  ['stock', [0, 2, 5, 0, 1], 'deal'],
  ['carry', [2, 1, 4, 0, 1], 'move'],
  ['carry', [2, 2, 3, 0, 0], 'turn'],
  ['carry', [2, 1, 3, 1, 1], 'home'],
])('a %s move that leaves %j sounds as %s', (kind, after, cue) => {
  const change = { kind: 'moved', move: { kind }, before: positionOf([2, 2, 3, 0, 1]) };
  expect(cueFor({}, change, positionOf(after), false)).toBe(cue);
});
