import { SUITS } from '../../../core/card';
import { drawSuit } from '../shapes';
import { contextOf } from '../sprites';

/*
 * Each texture is a tile of sheer shadow and light, which suits any colour of table. It is drawn once, and the page
 * repeats it as a bitmap. The light is faint, so that words on the table keep their contrast.
 */

type Context = CanvasRenderingContext2D;

interface Texture {
  /** In CSS pixels, which is what `draw` counts in. */
  readonly side: number;
  readonly ratio: number;
  readonly draw: (context: Context, side: number) => void;
}

const TURN = 2 * Math.PI;

const between = (least: number, most: number): number => least + Math.random() * (most - least);

/** Shadow below 0, and light above it. */
const tone = (level: number): string =>
  level < 0 ? `rgb(0 0 0 / ${-level})` : `rgb(255 255 255 / ${level})`;

function grain(context: Context, depth: number): void {
  const pixels = context.createImageData(context.canvas.width, context.canvas.height);
  for (let at = 0; at < pixels.data.length; at += 4) {
    const level = Math.random() - Math.random();
    if (level > 0) pixels.data.fill(255, at, at + 3);
    pixels.data[at + 3] = Math.abs(level) * depth * (level > 0 ? 110 : 255);
  }
  context.putImageData(pixels, 0, 0);
}

function felt(context: Context, side: number): void {
  grain(context, 0.24);
  context.lineWidth = 0.5;
  for (let fibre = 0; fibre < 1800; fibre++) {
    const [x, y, radius, from] = [between(0, side), between(0, side), between(2, 7), between(0, TURN)];
    context.strokeStyle = tone(between(-0.11, 0.06));
    // What runs off one edge comes in at the other.
    for (const left of [x, x + (x < side / 2 ? side : -side)])
      for (const top of [y, y + (y < side / 2 ? side : -side)]) {
        context.beginPath();
        context.arc(left, top, radius, from, from + 1.2);
        context.stroke();
      }
  }
}

function linen(context: Context, side: number): void {
  grain(context, 0.07);
  for (const isWarp of [true, false]) {
    const thread = (at: number, from: number, length: number, breadth: number): void => {
      if (isWarp) context.fillRect(at, from, breadth, length);
      else context.fillRect(from, at, length, breadth);
    };
    for (let at = 0; at < side; at += 2.5) {
      context.fillStyle = tone(between(-0.13, -0.05));
      thread(at, 0, side, 1);
      // A thread is thicker here and there.
      for (let slub = 0; slub < 4; slub++) {
        const [from, length] = [between(0, side), between(8, 50)];
        context.fillStyle = tone(between(-0.05, 0.06));
        for (const start of [from, from - side]) thread(at + 1, start, length, 1.5);
      }
    }
  }
}

function wood(context: Context, side: number): void {
  const breadth = side / 5;
  for (const [plank, shade] of [0.03, 0.11, 0.06, 0, 0.09].entries()) {
    const top = plank * breadth;
    const [knotX, knotY] = [((plank * 0.38 + 0.2) % 1) * side, breadth * (0.3 + ((plank * 0.23) % 0.4))];
    context.save();
    context.beginPath();
    context.rect(0, top, side, breadth);
    context.clip();
    context.fillStyle = tone(-shade);
    context.fill();
    for (let y = -12; y < breadth + 12; y += between(0.6, 2.6)) {
      context.beginPath();
      for (let x = -8; x <= side + 8; x += 8) {
        const along = ((x - knotX) / side) * TURN;
        const sway = 4 * Math.sin(along + plank * 2 + y / 45) + 1.2 * Math.sin(3 * along + y / 19);
        // The grain parts round a knot.
        const parting = 15 * Math.exp(5 * (Math.cos(along) - 1) - Math.abs(y - knotY) / 30);
        context.lineTo(x, top + y + sway + parting * Math.tanh((y - knotY) / 4));
      }
      context.strokeStyle = tone(between(-0.17, 0.06));
      context.lineWidth = between(0.4, 1.8);
      context.stroke();
    }
    context.fillStyle = tone(-0.36);
    context.fillRect(0, top, side, 1.5);
    context.fillStyle = tone(0.06);
    context.fillRect(0, top + 1.5, side, 1);
    context.restore();
  }
}

function damask(context: Context, side: number): void {
  const cell = side / 2;
  grain(context, 0.09);
  context.strokeStyle = context.fillStyle = tone(-0.13);
  context.beginPath();
  for (let x = -side - cell / 2; x < 2 * side; x += cell)
    for (const lean of [1, -1]) {
      context.moveTo(x - lean * cell, -cell);
      context.lineTo(x + lean * (side + cell), side + cell);
    }
  context.stroke();
  for (let row = 0; row <= 4; row++)
    for (let column = row % 2; column <= 4; column += 2) {
      const suit = SUITS[row % 2 ? 1 + (((row + column) / 2) % 2) : 3 * (((row + column) / 2) % 2)] ?? 'S';
      drawSuit(context, suit, (column * cell) / 2, (row * cell) / 2, cell * 0.3);
    }
}

const TEXTURES: Readonly<Record<string, Texture>> = {
  felt: { side: 160, ratio: 2, draw: felt },
  linen: { side: 160, ratio: 2, draw: linen },
  wood: { side: 640, ratio: 1.5, draw: wood },
  damask: { side: 112, ratio: 3, draw: damask },
};

function drawTile({ side, ratio, draw }: Texture): Promise<string> {
  const tile = document.createElement('canvas');
  tile.width = tile.height = side * ratio;
  const context = contextOf(tile);
  context.scale(ratio, ratio);
  draw(context, side);
  return new Promise((resolve) => {
    tile.toBlob((blob) => {
      tile.width = tile.height = 0;
      resolve(blob ? `url(${URL.createObjectURL(blob)}) center / ${side}px` : 'none');
    });
  });
}

const tiles = new Map<string, Promise<string>>();

/** A texture as a layer of a CSS background. */
export async function textureLayer(name: string): Promise<string> {
  const texture = TEXTURES[name];
  if (!texture) return 'none';
  const layer = tiles.get(name) ?? drawTile(texture);
  tiles.set(name, layer);
  return layer;
}
