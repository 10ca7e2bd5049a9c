import type { Suit } from '../../core/card';

/** SVG path data, each filling a square from 0 to 100. */
export const SUIT_SHAPES: Record<Suit, string> = {
  C: 'M50 1a23 23 0 0 1 18.5 36.7A23 23 0 1 1 54.5 70C55.5 83 60 92 69 99H31c9-7 13.5-16 14.5-29A23 23 0 1 1 31.5 37.7 23 23 0 0 1 50 1Z',
  D: 'M50 0Q68 28 91 50 68 72 50 100 32 72 9 50 32 28 50 0Z',
  H: 'M50 97C40 80 2 60 2 31 2 15 13 4 27 4c11 0 19 6 23 17C54 10 62 4 73 4c14 0 25 11 25 27 0 29-38 49-48 66Z',
  S: 'M50 0C60 18 96 36 96 60c0 13-10 22-21 22-9 0-16-4-21-12 1 13 6 22 15 29H31c9-7 14-16 15-29-5 8-12 12-21 12C14 82 4 73 4 60 4 36 40 18 50 0Z',
};

const paths = new Map<Suit, Path2D>();

/** Fills a suit, `size` across and centred on a point, in the context's colour. */
export function drawSuit(
  context: CanvasRenderingContext2D,
  suit: Suit,
  x: number,
  y: number,
  size: number,
): void {
  const path = paths.get(suit) ?? new Path2D(SUIT_SHAPES[suit]);
  paths.set(suit, path);
  context.save();
  context.translate(x - size / 2, y - size / 2);
  context.scale(size / 100, size / 100);
  context.fill(path);
  context.restore();
}

/** Begins a path round a box with round corners. The canvas's own `roundRect` is too new for the oldest browsers. */
export function traceRounded(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  width: number,
  height: number,
  wanted: number,
): void {
  const radius = Math.max(0, Math.min(wanted, width / 2, height / 2));
  const [right, bottom] = [x + width, y + height];
  context.beginPath();
  context.moveTo(x + radius, y);
  context.arcTo(right, y, right, bottom, radius);
  context.arcTo(right, bottom, x, bottom, radius);
  context.arcTo(x, bottom, x, y, radius);
  context.arcTo(x, y, right, y, radius);
  context.closePath();
}
