import { hasWaste, placesOf, type Place, type Position } from '../../core/position';
import { CARD_ASPECT, cardMetrics, type CardMetrics } from './card-metrics';
import { clamp, union, type Box, type Size } from './geometry';

/** Where the places stand. It depends on the kinds of place and the room, never on the cards. */
export interface Arrangement {
  readonly size: Size;
  readonly card: CardMetrics;
  readonly gap: number;
  /** The room that each place has: a pile's whole lane, or the extent of a fanned stock or waste. */
  readonly boxes: readonly Box[];
}

/* Lengths below are in card widths, unless they say otherwise. */
const PILE_ROOM = 4.6;
const SIDE_SEPARATION = 0.35;
const STOCK_FAN = 0.5;
/** A stock with a waste beside it shows only its thickness, and leaves the room to the waste. */
const STOCK_THICKNESS = 0.1;
const WASTE_FAN = 0.86;
const TUCKED_FOUNDATION = 0.16;
/** In card heights: a side column taller than this is split in two. */
const TALLEST_COLUMN = 4.3;
/** Places at the side leave the piles more height, which is worth slightly smaller cards. */
const SIDE_ADVANTAGE = 1.2;
/** In pixels: with cards this wide, foundations that are played to stay on top, where players look for them. */
const ROOMY_CARD = 88;

interface Preferences {
  readonly largeIndices?: boolean;
  readonly mirrored?: boolean;
}

interface Plan {
  readonly width: number;
  readonly boxes: (card: CardMetrics, gap: number) => Map<Place, Box>;
}

const isHeld = (place: Place): boolean => place.kind !== 'pile' && place.kind !== 'foundation';

/** Foundations that can all stand in a column are in play and must be read. More than that only keep count. */
function playsToFoundations(position: Position): boolean {
  const { length } = placesOf(position, 'foundation');
  return length > 0 && length <= TALLEST_COLUMN;
}

function fanExtent({ kind }: Place, position: Position): number {
  if (kind === 'stock') return hasWaste(position) ? STOCK_THICKNESS : STOCK_FAN;
  return kind === 'waste' ? WASTE_FAN : 0;
}

/** Gaps shrink to a hairline on a phone, where every pixel of width goes to the cards. */
const gapShare = (pitch: number): number => clamp((pitch - 25) / 550, 0.04, 0.11);

function widthToFit(room: number, columns: number): number {
  const share = gapShare(room / columns);
  return room / (columns * (1 + share) + share);
}

function lanes(piles: readonly Place[], first: Box, pitch: number): [Place, Box][] {
  return piles.map((pile, index) => [pile, { ...first, x: first.x + index * pitch }]);
}

function planAbove(position: Position, size: Size): Plan {
  const piles = placesOf(position, 'pile');
  const held = position.filter(isHeld);
  const foundations = placesOf(position, 'foundation');
  return {
    width: Math.min(widthToFit(size.width, piles.length), size.height / (CARD_ASPECT + 0.3 + PILE_ROOM)),
    boxes: ({ width, height }, gap): Map<Place, Box> => {
      const pitch = width + gap;
      const left = (size.width - piles.length * pitch + gap) / 2;
      const top = Math.max(4, gap / 2);
      const inColumn = (place: Place, column: number): [Place, Box] => [
        place,
        { x: left + column * pitch, y: top, width: width * (1 + fanExtent(place, position)), height },
      ];
      let column = foundations.length > 0 ? 0 : (piles.length - held.length) / 2;
      const heldBoxes = held.map((place) => {
        const box = inColumn(place, column);
        column += 1 + fanExtent(place, position);
        return box;
      });
      const y = top + height + width * 0.27;
      return new Map([
        ...heldBoxes,
        ...foundations.map((place, index) => inColumn(place, piles.length - foundations.length + index)),
        ...lanes(piles, { x: left, y, width, height: size.height - y - top }, pitch),
      ]);
    },
  };
}

function planBeside(position: Position, size: Size): Plan {
  const piles = placesOf(position, 'pile');
  const held = position.filter(isHeld);
  const foundations = placesOf(position, 'foundation');
  const heldLength = held.reduce((sum, place) => sum + CARD_ASPECT + fanExtent(place, position) + 0.08, 0);
  const stride = playsToFoundations(position) ? CARD_ASPECT + 0.08 : TUCKED_FOUNDATION;
  const homeLength = foundations.length > 0 ? CARD_ASPECT + (foundations.length - 1) * stride : 0;
  const sideColumns = heldLength + homeLength > TALLEST_COLUMN * CARD_ASPECT ? 2 : 1;
  const sideLength = sideColumns === 1 ? heldLength + homeLength : Math.max(heldLength, homeLength);
  const columns = piles.length + sideColumns + SIDE_SEPARATION;
  return {
    width: Math.min(widthToFit(size.width, columns), size.height / (Math.max(sideLength, PILE_ROOM) + 0.2)),
    boxes: ({ width, height }, gap): Map<Place, Box> => {
      const pitch = width + gap;
      const left = (size.width - columns * pitch + gap) / 2;
      const top = Math.max(4, width * 0.08);
      const bottom = size.height - top;
      // Level with the piles, a stock that deals onto them would look like one more of them.
      const isStockLow = foundations.length > 0 && !playsToFoundations(position);
      let y = isStockLow ? bottom - (heldLength - 0.08) * width : top;
      const heldRoom = heldLength * width;
      const heldBoxes = held.map((place): [Place, Box] => {
        const box = { x: left, y, width, height: height + width * fanExtent(place, position) };
        y += box.height + width * 0.08;
        return [place, box];
      });
      const room = bottom - top - (sideColumns === 1 ? heldRoom : 0);
      const step = Math.min(height + width * 0.08, (room - height) / Math.max(1, foundations.length - 1));
      const x = left + (sideColumns - 1) * pitch;
      const firstY = isStockLow ? top : bottom - room;
      const firstLane = { x: x + (1 + SIDE_SEPARATION) * pitch, y: top, width, height: bottom - top };
      return new Map([
        ...heldBoxes,
        ...foundations.map((place, index): [Place, Box] => [
          place,
          { x, y: firstY + index * step, width, height },
        ]),
        ...lanes(piles, firstLane, pitch),
      ]);
    },
  };
}

/** Each kind of place goes to the other side as one, so that piles and cells still count from the left. */
function mirror(boxes: Map<Place, Box>, { width }: Size): Map<Place, Box> {
  const entries = [...boxes];
  return new Map(
    entries.map(([place, box]) => {
      const group = union(
        box,
        ...entries.filter(([{ kind }]) => kind === place.kind).map(([, other]) => other),
      );
      return [place, { ...box, x: box.x + width - 2 * group.x - group.width }];
    }),
  );
}

/** Cells, stock and foundations go above the piles or beside them, whichever serves the cards better. */
export function arrange(
  position: Position,
  size: Size,
  { largeIndices, mirrored }: Preferences = {},
): Arrangement {
  const above = planAbove(position, size);
  const beside = planBeside(position, size);
  const staysAbove = size.width <= size.height || (playsToFoundations(position) && above.width >= ROOMY_CARD);
  const plan = !staysAbove && beside.width * SIDE_ADVANTAGE > above.width ? beside : above;
  const card = cardMetrics(Math.max(8, Math.floor(plan.width * 2) / 2), largeIndices);
  const gap = card.width * gapShare(card.width);
  const planned = plan.boxes(card, gap);
  const boxes = mirrored ? mirror(planned, size) : planned;
  return { size, card, gap, boxes: position.flatMap((place) => boxes.get(place) ?? []) };
}
