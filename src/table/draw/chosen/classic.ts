import { ACE, JACK, type Face } from '../../../core/card';
import { letterOf } from '../../../i18n/letters';
import type { CardMetrics } from '../../layout/card-metrics';
import { clamp, type Size } from '../../layout/geometry';
import { isOn } from '../../look';
import { drawIndex, pipsOf, prepareIndex, type CardStyle, type WholeFace } from '../card-art';
import { drawSuit, traceRounded } from '../shapes';

type Context = CanvasRenderingContext2D;

/** On a narrower card the corner is too small to be all that shows. */
const READABLE_CORNER_FROM = 44;
/** On a narrower card the index is cut into a court's frame, to leave the figure some room. */
const FRAMED_FROM = 72;

/** The room for the rank above its suit. A printed card gives them less, which on a phone could not be read. */
const cornerOf = ({ width }: CardMetrics): Size => ({
  width: Math.max(width * 0.19, Math.min(14, width * 0.31)),
  height: Math.max(width * 0.34, Math.min(26, width * 0.62)),
});

/** Draws something, and again with the card turned round. */
function atBothEnds(context: Context, card: CardMetrics, draw: (isFoot: boolean) => void): void {
  for (const isFoot of [false, true]) {
    context.save();
    if (isFoot) context.transform(-1, 0, 0, -1, card.width, card.height);
    draw(isFoot);
    context.restore();
  }
}

function drawCorner(context: Context, style: CardStyle, face: Face, dimmed: boolean): void {
  const { width, height } = cornerOf(style.card);
  const middle = width * 0.54;
  prepareIndex(context, style, face, { width, height: height * 1.05 }, dimmed);
  context.font = `600 ${height * 0.64}px ${style.palette.font}`;
  context.textAlign = 'center';
  context.fillText(letterOf(face), middle, height * 0.54, width * 0.86);
  drawSuit(context, face.suit, middle, height * 0.8, height * 0.35);
}

function drawPips(context: Context, card: CardMetrics, face: Face): void {
  const corner = cornerOf(card).width;
  const room = card.width - 2 * corner;
  // The more pips there are, the less of the room between the corners each can have.
  const size = Math.min(
    card.width * (face.rank < 4 ? 0.26 : 0.21),
    room * (face.rank < 4 ? 0.62 : face.rank < 7 ? 0.44 : 0.37),
  );
  const top = card.height * 0.1 + size / 2;
  const aside = room / 2 - size * 0.5;
  atBothEnds(context, card, (isFoot) => {
    for (const [side, down] of pipsOf(face)) {
      if (down > 0.5 !== isFoot) continue;
      const y = top + (isFoot ? 1 - down : down) * (card.height - 2 * top);
      drawSuit(context, face.suit, card.width / 2 + side * aside, y, size);
    }
  });
}

/** The ace of spades is the ornate one, as in a printed pack. */
function drawAce(context: Context, { card, palette }: CardStyle, { suit }: Face): void {
  const ink = palette.suits[suit];
  const layers: [string, number][] =
    suit === 'S'
      ? [
          [ink, 0.56],
          [palette.card, 0.4],
          [ink, 0.34],
        ]
      : [[ink, 0.42]];
  const unit = card.width * (card.width < READABLE_CORNER_FROM ? 0.85 : 1);
  for (const [colour, share] of layers) {
    context.fillStyle = colour;
    // The spades lie one inside another about the middle of the blade, which is above that of the whole.
    const lift = suit === 'S' ? (0.56 - share) * 0.06 : 0;
    drawSuit(context, suit, card.width / 2, card.height / 2 - lift * unit, share * unit);
  }
}

function drawCourt(
  context: Context,
  { card, palette }: CardStyle,
  face: Face,
  figure?: HTMLImageElement,
): void {
  const corner = cornerOf(card);
  const isFramed = card.width >= FRAMED_FROM;
  const [x, y] = isFramed ? [corner.width, card.width * 0.13] : [card.width * 0.13, card.width * 0.08];
  const [width, height] = [card.width - 2 * x, card.height - 2 * y];
  if (figure) context.drawImage(figure, x, y, width, height);
  else drawSuit(context, face.suit, card.width / 2, card.height / 2, width * 0.55);
  traceRounded(context, x, y, width, height, 0);
  context.strokeStyle = '#27406e';
  context.lineWidth = clamp(card.width / 140, 0.4, 1);
  context.stroke();
  context.fillStyle = palette.suits[face.suit];
  atBothEnds(context, card, () => {
    // The artist left this corner of each figure free for its suit.
    if (isFramed) drawSuit(context, face.suit, x + width * 0.145, y + width * 0.17, width * 0.23);
    else context.clearRect(0, 0, corner.width + 0.5, corner.height * 1.05);
  });
}

/** Larger numbers take the room of the pips and figures. The foot's is smaller, so that a 6 is not read as a 9. */
function drawLarge(context: Context, style: CardStyle, face: Face, dimmed: boolean): void {
  const { card } = style;
  const [head, foot] = [card.indexHeight, card.indexHeight / 2];
  const room = card.height - head - foot;
  drawSuit(context, face.suit, card.width / 2, head + room / 2, Math.min(room * 0.92, card.width * 0.5));
  atBothEnds(context, card, (isFoot) => {
    drawIndex(context, style, face, isFoot ? foot : head, dimmed);
  });
}

/** The face of a printed pack. Where its corner would be cut or too small, a covered card has rank and suit side by side. */
export const CLASSIC: WholeFace = {
  font: '"Times New Roman", "Liberation Serif", serif',

  isReadable(card, strip, breadth) {
    const isLarge = isOn('large-indices');
    if (breadth) return !isLarge && breadth >= cornerOf(card).width;
    const isCornerEnough = !isLarge && card.width >= READABLE_CORNER_FROM;
    return strip >= (isCornerEnough ? cornerOf(card).height * 0.98 : card.height * 0.75);
  },

  draw(context, style, face, dimmed, figure) {
    context.fillStyle = style.palette.suits[face.suit];
    if (isOn('large-indices')) {
      drawLarge(context, style, face, dimmed);
      return;
    }
    if (face.rank === ACE) drawAce(context, style, face);
    else if (face.rank < JACK) drawPips(context, style.card, face);
    else drawCourt(context, style, face, figure);
    atBothEnds(context, style.card, () => {
      drawCorner(context, style, face, dimmed);
    });
  },
};
