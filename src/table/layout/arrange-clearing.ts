import { rowOf } from '../../core/clearing';
import { dealPosition } from '../../core/deal';
import { placesOf, stockOf } from '../../core/position';
import type { Rules } from '../../core/rules';
import type { Arrangement, Preferences } from './arrangement';
import {
  CARD_ASPECT,
  cardMetrics,
  FINGER,
  gapShare,
  snapped,
  spreadStrip,
  suitsTallCards,
  widthToFit,
  type CardMetrics,
} from './card-metrics';
import { clamp, flipped, type Box, type Corner, type Size } from './geometry';
import { footMargin } from './tray';

/* The table of a clearing game: the rows to be cleared, and a tray with the stock and the waste. */

/** In card widths: the least of a covered card that shows its rank well. */
const TIGHTEST_STEP = 0.4;
/** In card heights. Rows that were further apart would hardly seem to cover each other. */
const LOOSEST_STEP = 0.6;
/** In pixels. On a screen lower than this the thumbs are at the sides, which is worth slightly smaller cards. */
const LOW_SCREEN = 500;
const SIDE_ADVANTAGE = 1.2;
const MARGIN = 6;
const LEAST_BUTTON = 44;

interface Shape {
  readonly columns: number;
  readonly rows: number;
  readonly hasButton: boolean;
}

interface TrayBoxes extends Record<'stock' | 'waste' | 'draw' | 'stockNote' | 'wasteNote', Box> {
  /** What it leaves for the rows. */
  readonly rest: Box;
}

interface Plan {
  /** The widest cards that the room's width allows, and that its height does. */
  readonly limits: readonly [across: number, down: number];
  /** The tray's cards are at least this wide. */
  readonly least: number;
  readonly tray: (card: Size) => TrayBoxes;
}

const depthOf = ({ rows }: Shape): number => CARD_ASPECT + (rows - 1) * TIGHTEST_STEP;

/** The height of a line of words. */
const lineIn = ({ width, height }: Size): number => Math.max(20, Math.min(width, height) / 30);

function planBelow(shape: Shape, size: Size): Plan {
  const line = lineIn(size);
  const least = Math.min(size.width / 4.4, size.height * 0.14, 130);
  const isUpright = size.height > size.width;
  const foot = isUpright ? footMargin(size) : MARGIN;
  const room = size.height - line - 3 * MARGIN - foot;
  return {
    least,
    limits: [
      widthToFit(size.width, shape.columns),
      Math.min((room - least * CARD_ASPECT) / depthOf(shape), room / (depthOf(shape) + CARD_ASPECT)),
    ],
    tray: (card): TrayBoxes => {
      const { width, height } = card;
      const button = shape.hasButton ? Math.max(width, 1.5 * LEAST_BUTTON) : 0;
      const apart = button / 2 + width * 0.14;
      // On a tall table the stock is at the edge, under the thumb. On a wide one the two lie in the middle.
      const middle = isUpright ? size.width - width * 1.16 - apart : size.width / 2;
      const y = size.height - height - foot;
      const noteOver = (x: number): Box => ({
        x: x - apart,
        y: y - line,
        width: width + 2 * apart,
        height: line,
      });
      const [left, right] = [middle - apart - width, middle + apart];
      const [stock, waste] = isUpright ? [right, left] : [left, right];
      const tall = Math.max(LEAST_BUTTON, height * 0.62);
      return {
        stock: { ...card, x: stock, y },
        waste: { ...card, x: waste, y },
        draw: { x: middle - button / 2, y: y + (height - tall) / 2, width: button, height: tall },
        stockNote: noteOver(stock),
        wasteNote: noteOver(waste),
        rest: { x: 0, y: MARGIN, width: size.width, height: y - line - 2 * MARGIN },
      };
    },
  };
}

function planBeside(shape: Shape, size: Size): Plan {
  const line = lineIn(size);
  const button = shape.hasButton ? Math.max(LEAST_BUTTON, 2.4 * line) : 0;
  const between = button + (shape.hasButton ? 2 : 1.5) * MARGIN;
  // The waste's note may take two lines.
  const most = (size.height - 2.6 * line - between - 2 * MARGIN) / (2 * CARD_ASPECT);
  const least = Math.min(most, size.width / 8, 76);
  const room = size.width - 3 * MARGIN;
  return {
    least,
    limits: [
      Math.min(widthToFit(room - least, shape.columns), widthToFit(room, shape.columns + 1)),
      Math.min(most, (size.height - 2 * MARGIN) / depthOf(shape)),
    ],
    tray: (card): TrayBoxes => {
      const { width, height } = card;
      const [x, column] = [1.5 * MARGIN, width + 3 * MARGIN];
      const y = size.height - MARGIN - line - height;
      const waste = y - between - height;
      return {
        stock: { ...card, x, y },
        waste: { ...card, x, y: waste },
        draw: { x, y: y - MARGIN - button, width, height: button },
        stockNote: { x: 0, y: y + height, width: column, height: line },
        wasteNote: { x: 0, y: waste - line, width: column, height: line },
        rest: { x: column, y: MARGIN, width: size.width - column, height: size.height - 2 * MARGIN },
      };
    },
  };
}

const widthOf = ({ limits }: Plan): number => Math.min(...limits);

/** The tray lies under the rows or beside them, whichever serves the cards better. */
export function arrangeClearing(
  rules: Rules,
  size: Size,
  { largeIndices, mirrored, taken = 0 }: Preferences,
): Arrangement {
  // Every deal has the same shape, and a table keeps it as the cards go.
  const dealt = dealPosition(rules, 1);
  const piles = placesOf(dealt, 'pile');
  const shape = {
    columns: Math.max(...piles.map(({ spot }, index) => spot?.x ?? index)) + 1,
    rows: Math.max(...piles.map((pile) => rowOf(dealt, pile) + pile.cards.length)),
    hasButton: stockOf(dealt)?.showsTop === true,
  };
  const isUpright = size.height > size.width;
  // An upright table's tray stays where it is, and only the rows make room for a notice.
  const room = { width: size.width, height: size.height - (isUpright ? 0 : taken) };
  const [below, beside] = [planBelow(shape, room), planBeside(shape, room)];
  const advantage = room.height < LOW_SCREEN ? SIDE_ADVANTAGE : 1;
  const isBeside = room.width > room.height && widthOf(beside) * advantage > widthOf(below);
  const plan = isBeside ? beside : below;
  const usual = snapped(widthOf(plan));
  // Cards too narrow for a finger are made taller where there is room, and get large indices.
  const isNarrow = !isBeside && usual < FINGER && plan.limits[1] > 1.5 * usual;
  const isTall = isNarrow || (isUpright && suitsTallCards(usual, size));
  const metrics = (width: number): CardMetrics => cardMetrics(width, isNarrow || largeIndices, isTall);
  const trayWidth = Math.max(usual, plan.least);
  const tray = plan.tray({ width: trayWidth, height: (metrics(usual).height * trayWidth) / usual });
  const sided = (box: Box): Box => (mirrored ? flipped(box, size) : box);
  const rest = { ...sided(tray.rest), height: Math.min(tray.rest.height, size.height - taken - 2 * MARGIN) };
  const card = metrics(taken ? Math.min(usual, snapped(rest.height / depthOf(shape))) : usual);
  const scale = trayWidth / card.width;
  const gap = Math.min(card.width * gapShare(card.width), rest.width / shape.columns - card.width);
  const pitch = card.width + gap;
  const inPile = isUpright ? spreadStrip(card) : card.widestStrip * 1.25;
  const loosest = piles[0]?.spot ? card.height * LOOSEST_STEP : inPile;
  const step = clamp((rest.height - card.height) / (shape.rows - 1), 1, loosest);
  const left = rest.x + (rest.width - shape.columns * pitch + gap) / 2;
  // Upright, the rows lie low too, which leaves the notices the room over them.
  const top = rest.y + (rest.height - card.height - (shape.rows - 1) * step) * (isUpright ? 0.8 : 0.5);
  const boxes = dealt.map((place): Box & Corner => {
    if (place.kind === 'stock' || place.kind === 'waste') return { ...sided(tray[place.kind]), scale };
    // Cleared pairs fly off towards the score, and dwindle to nothing.
    if (place.kind === 'discard') return { x: size.width * 0.7, y: 0, width: 0, height: 0, scale: 0 };
    return {
      x: left + (place.spot?.x ?? piles.indexOf(place)) * pitch,
      y: top + rowOf(dealt, place) * step,
      width: card.width,
      height: card.height + (place.cards.length - 1) * step,
    };
  });
  const [stockNote, wasteNote] = [sided(tray.stockNote), sided(tray.wasteNote)];
  const draw = shape.hasButton ? sided(tray.draw) : undefined;
  return {
    size,
    card,
    gap,
    boxes,
    clearing: { step, scale, draw, stockNote, wasteNote },
    tray: isUpright ? { top: stockNote.y, scale, isOnRight: !mirrored, note: wasteNote } : undefined,
  };
}
