import type { CardStyle, Painter } from '../card-art';
import type { Palette } from '../palette';
import { drawSuit, traceRounded } from '../shapes';

/* The patterns are drawn about the card's middle, in hundredths of its width, over its colour. */

type Context = CanvasRenderingContext2D;

interface Field {
  readonly palette: Palette;
  /** From the middle to the top edge. */
  readonly half: number;
  /** A small card has fewer and larger figures, which would otherwise blur. */
  readonly isSmall: boolean;
}

const TURN = 2 * Math.PI;

/** From -reach to reach or just past, through 0. */
function stepsTo(reach: number, step: number): number[] {
  const count = Math.ceil(reach / step);
  return Array.from({ length: 2 * count + 1 }, (_, index) => (index - count) * step);
}

/** Draws a double line round the card, and keeps what follows inside it. */
function frame(context: Context, { half }: Field): void {
  for (const inset of [6.5, 9.5]) {
    traceRounded(context, inset - 50, inset - half, 100 - 2 * inset, 2 * (half - inset), 10 - inset * 0.8);
    context.stroke();
  }
  context.clip();
}

function oval(context: Context, x: number, y: number, across: number, down = across, angle = 0): void {
  context.beginPath();
  context.ellipse(x, y, across, down, angle, 0, TURN);
}

function lattice(context: Context, field: Field): void {
  const { palette, half, isSmall } = field;
  const [across, down] = isSmall ? [20.25, 30.25] : [13.5, 20.17];
  frame(context, field);
  context.beginPath();
  for (const x of stepsTo(100, across)) {
    for (const lean of [across / down, -across / down]) {
      context.moveTo(x - lean * half, -half);
      context.lineTo(x + lean * half, half);
    }
  }
  context.stroke();
  for (const x of stepsTo(50, across))
    for (const y of stepsTo(half, down)) {
      drawSuit(context, 'D', x + across / 2, y, down * 0.36);
      drawSuit(context, 'D', x, y + down / 2, down * 0.36);
    }
  context.fillStyle = palette.back;
  for (const inset of [0, 3]) {
    oval(context, 0, 0, 21 - inset, 27 - inset);
    context.fill();
    context.stroke();
  }
  context.fillStyle = palette.web;
  // The colour is sheer, and an emblem wants more of it than a line does.
  for (let coat = 0; coat < 2; coat++) drawSuit(context, 'S', 0, -1, 24);
}

function waves(context: Context, { palette, half, isSmall }: Field): void {
  const [radius, rings] = isSmall ? [24, 3] : [16, 4];
  context.fillStyle = palette.back;
  for (const [row, y] of stepsTo(half + radius, radius / 2).entries())
    for (const x of stepsTo(50 + radius, 2 * radius))
      for (let ring = rings; ring > 0; ring--) {
        oval(context, x + (row % 2) * radius, y, (radius * ring) / rings);
        context.fill();
        context.stroke();
        if (ring === rings) context.stroke();
      }
}

function rosette(context: Context, field: Field): void {
  const { half, isSmall } = field;
  const flower = (x: number, y: number, radius: number, petals: number): void => {
    for (let petal = 0; petal < petals; petal++) {
      const angle = (petal / petals) * TURN;
      const middle = radius * 0.58;
      oval(
        context,
        x + Math.cos(angle) * middle,
        y + Math.sin(angle) * middle,
        radius * 0.42,
        radius * 0.24,
        angle,
      );
      context.stroke();
    }
    oval(context, x, y, radius * 0.1);
    context.fill();
    oval(context, x, y, radius * 1.07);
    context.stroke();
  };
  frame(context, field);
  flower(0, 0, 34, isSmall ? 12 : 24);
  for (const y of [9.5 - half, half - 9.5]) {
    for (const x of [-40.5, 40.5]) flower(x, y, 26, isSmall ? 8 : 16);
    drawSuit(context, 'D', 0, y * 0.8, 13);
  }
}

function tartan(context: Context, { palette, half }: Field): void {
  const bands = [
    ['rgb(0 0 0 / 0.26)', 0, 17],
    [palette.web, 0, 1.4],
    ['rgb(255 255 255 / 0.13)', 20, 8],
    [palette.web, 13, 0.7],
    [palette.web, 27, 0.7],
  ] as const;
  context.rotate(TURN / 8);
  for (const [colour, offset, breadth] of bands) {
    context.fillStyle = colour;
    for (const step of stepsTo(half + 50, 40)) {
      const edge = step + offset - breadth / 2;
      context.fillRect(edge, -2 * half, breadth, 4 * half);
      context.fillRect(-2 * half, edge, 4 * half, breadth);
    }
  }
}

const painterOf =
  (pattern: (context: Context, field: Field) => void): Painter =>
  (context, { card, palette }) => {
    const unit = card.width / 100;
    context.translate(card.width / 2, card.height / 2);
    context.scale(unit, unit);
    context.strokeStyle = context.fillStyle = palette.web;
    context.lineWidth = Math.max(0.6 / unit, 0.85);
    pattern(context, { palette, half: card.height / unit / 2, isSmall: card.width < 60 });
  };

/** Every pattern but the web, which all cards start with. */
export const PATTERNS: Readonly<Record<string, Painter>> = {
  lattice: painterOf(lattice),
  waves: painterOf(waves),
  rosette: painterOf(rosette),
  tartan: painterOf(tartan),
};

/** A rim of the back's colour stays, so that no photo can pass for a card's face, and a fan shows its edges. */
export const photoPainter =
  (photo: HTMLImageElement): Painter =>
  (context: Context, { card }: CardStyle) => {
    const rim = Math.max(3, card.width * 0.065);
    const [width, height] = [card.width - 2 * rim, card.height - 2 * rim];
    const scale = Math.max(width / photo.naturalWidth, height / photo.naturalHeight);
    const [across, down] = [photo.naturalWidth * scale, photo.naturalHeight * scale];
    traceRounded(context, rim, rim, width, height, card.radius / 2);
    context.clip();
    context.imageSmoothingQuality = 'high';
    context.drawImage(photo, (card.width - across) / 2, (card.height - down) / 2, across, down);
  };
