import { ACE, isRed, JACK, type Face } from '../../core/card';
import { letterOf } from '../../i18n/letters';
import type { CardMetrics } from '../layout/card-metrics';
import type { Size } from '../layout/geometry';
import type { Palette } from './palette';
import { drawSuit, traceRounded } from './shapes';

/* Each function draws one layer of a card whose corner is at the origin, in CSS pixels. */

export interface CardStyle {
  readonly card: CardMetrics;
  readonly palette: Palette;
  readonly art?: ChosenArt | undefined;
}

type Context = CanvasRenderingContext2D;

export type Painter = (context: Context, style: CardStyle) => void;

/** A face that is drawn in one piece, wherever enough of it shows to be read. */
export interface WholeFace {
  readonly font: string;
  readonly isReadable: (card: CardMetrics, strip: number, breadth?: number) => boolean;
  readonly draw: (
    context: Context,
    style: CardStyle,
    face: Face,
    dimmed: boolean,
    figure?: HTMLImageElement,
  ) => void;
}

/** What a player has chosen in place of the large-print face and the web. It is in `chosen/`, and fetched only for them. */
export interface ChosenArt {
  readonly face?: WholeFace | undefined;
  readonly back?: Painter | undefined;
}

/** For ranks 2 to 10, the heights (0 to 1) of the pips in the two side columns and in the middle one. */
const PIPS: Record<number, readonly [sides: readonly number[], middle: readonly number[]]> = {
  2: [[], [0.1, 0.9]],
  3: [[], [0, 0.5, 1]],
  4: [[0.1, 0.9], []],
  5: [[0, 1], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  9: [[0, 1 / 3, 2 / 3, 1], [0.5]],
  10: [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
};

function outline(context: Context, { width, height, radius }: CardMetrics, inset = 0): void {
  traceRounded(
    context,
    inset,
    inset,
    width - 2 * inset,
    height - 2 * inset,
    Math.max(1, radius - inset * 0.7),
  );
}

export function drawPaper(context: Context, { card, palette }: CardStyle, dimmed: boolean): void {
  const scale = context.getTransform().a;
  outline(context, card);
  context.save();
  context.shadowColor = 'rgb(0 0 0 / 0.42)';
  context.shadowBlur = Math.max(2, card.width * 0.035) * scale;
  context.fillStyle = palette.card;
  context.fill();
  context.restore();
  if (dimmed) {
    context.fillStyle = 'rgb(30 48 44 / 0.16)';
    context.fill();
  }
  context.strokeStyle = palette.edge;
  context.lineWidth = Math.max(0.5, card.width / 160) * (palette.bandsReds ? 2.5 : 1);
  context.stroke();
}

/** Blue and dashed, so that it is like neither a dimmed card nor a hinted one, with colour or without. */
export function drawGhostPaper(context: Context, style: CardStyle): void {
  drawPaper(context, style, false);
  context.fillStyle = 'rgb(40 150 255 / 0.22)';
  context.fill();
  outline(context, style.card, 1);
  context.setLineDash([4, 3]);
  context.strokeStyle = '#1560b8';
  context.lineWidth = 1.5;
  context.stroke();
}

/** Spokes from the middle, and threads that sag between them. */
function drawWeb(context: Context, { card, palette }: CardStyle): void {
  const spokes = 12;
  const along = (spoke: number, radius: number): [number, number] => [
    card.width / 2 + Math.sin((spoke * 2 * Math.PI) / spokes) * radius,
    card.height / 2 + Math.cos((spoke * 2 * Math.PI) / spokes) * radius,
  ];
  const spacing = card.width * (card.detailed ? 0.11 : 0.16);
  context.beginPath();
  for (let spoke = 0; spoke < spokes; spoke++) {
    context.moveTo(...along(spoke, 0));
    context.lineTo(...along(spoke, card.height));
    for (let radius = spacing; radius < card.width; radius += spacing) {
      context.moveTo(...along(spoke, radius));
      context.quadraticCurveTo(...along(spoke + 0.5, radius * 0.86), ...along(spoke + 1, radius));
    }
  }
  context.strokeStyle = palette.web;
  context.lineWidth = Math.max(0.5, card.width / 130);
  context.stroke();
}

export function drawBack(context: Context, style: CardStyle): void {
  const { card, palette, art } = style;
  drawPaper(context, style, false);
  outline(context, card, Math.max(1, card.width * 0.024));
  context.fillStyle = palette.back;
  context.fill();
  context.clip();
  (art?.back ?? drawWeb)(context, style);
}

/** Sets the colour of an index, after painting its band if it has one. */
export function prepareIndex(
  context: Context,
  { card, palette }: CardStyle,
  { suit }: Face,
  band: Size,
  dimmed = false,
): void {
  context.fillStyle = palette.suits[suit];
  if (!palette.bandsReds || !isRed(suit)) return;
  outline(context, card, 1);
  context.clip();
  context.fillRect(0, 0, band.width, band.height);
  context.fillStyle = 'rgb(30 48 44 / 0.55)';
  if (dimmed) context.fillRect(0, 0, band.width, band.height);
  context.fillStyle = palette.card;
}

/** Rank and suit side by side, in a strip of the given height. */
export function drawIndex(
  context: Context,
  style: CardStyle,
  face: Face,
  strip: number,
  dimmed: boolean,
): void {
  const { card, palette } = style;
  const tightness = 1 - strip / card.indexHeight;
  const fontSize = strip * (card.indexFill + tightness * (1.14 - card.indexFill));
  const suitSize = Math.min(fontSize * 0.76, card.width * 0.37);
  const margin = card.width * (card.detailed ? 0.07 : 0.06);
  const middle = strip * 0.51;
  prepareIndex(context, style, face, { width: card.width, height: strip }, dimmed);
  context.font = `600 ${fontSize}px ${palette.font}`;
  const room = card.width - 2 * margin - suitSize - card.width * 0.02;
  context.fillText(letterOf(face), margin, middle + fontSize * 0.35, room);
  drawSuit(context, face.suit, card.width - margin - suitSize / 2, middle, suitSize);
}

/** Rank above suit, in the part of a card that a sideways fan leaves showing. */
export function drawSideIndex(context: Context, style: CardStyle, face: Face, breadth: number): void {
  const { card, palette } = style;
  const fontSize = card.indexHeight * card.indexFill;
  const suitSize = Math.min(fontSize * 0.76, breadth * 0.76);
  prepareIndex(context, style, face, { width: breadth, height: card.indexHeight + suitSize * 1.3 });
  context.font = `600 ${fontSize}px ${palette.font}`;
  context.textAlign = 'center';
  context.fillText(letterOf(face), breadth / 2, card.indexHeight * 0.51 + fontSize * 0.35, breadth * 0.86);
  drawSuit(context, face.suit, breadth / 2, card.indexHeight + suitSize * 0.55, suitSize);
}

/** Each pip's column, from -1 to 1, and its height, from 0 to 1. */
export function pipsOf({ rank }: Face): (readonly [side: number, down: number])[] {
  const [sides = [], middle = []] = PIPS[rank] ?? [];
  return [
    ...sides.flatMap((y) => [[-1, y] as const, [1, y] as const]),
    ...middle.map((y) => [0, y] as const),
  ];
}

function drawPips(context: Context, card: CardMetrics, face: Face): void {
  const size = card.width * (face.rank > 6 ? 0.195 : 0.23);
  const top = card.widestStrip + card.width * 0.05 + size / 2;
  const length = card.height - card.width * 0.08 - size / 2 - top;
  for (const [side, down] of pipsOf(face))
    drawSuit(context, face.suit, (0.5 + side * 0.24) * card.width, top + down * length, size);
}

/** All that lies below the index, which is the upper part of a court's figure. A court card makes do with a large suit until its figure has loaded. */
export function drawPicture(
  context: Context,
  { card, palette }: CardStyle,
  face: Face,
  figure?: HTMLImageElement,
): void {
  const top = card.widestStrip;
  context.fillStyle = palette.suits[face.suit];
  if (figure) {
    const margin = card.width * 0.05;
    const width = card.width - 2 * margin;
    outline(context, card, 0.5);
    context.clip();
    context.drawImage(figure, margin, top + 1, width, (width * figure.naturalHeight) / figure.naturalWidth);
  } else if (card.detailed && face.rank > ACE && face.rank < JACK) {
    drawPips(context, card, face);
  } else {
    const size = Math.min(card.width * 0.6, (card.height - top) * 0.8);
    const y = (top + card.height) / 2 - card.width * 0.03;
    drawSuit(context, face.suit, card.width / 2, y, size);
  }
}
