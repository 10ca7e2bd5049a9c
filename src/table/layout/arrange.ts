import { placesOf, type Place, type Position } from '../../core/position';
import type { Rules } from '../../core/rules';
import { arrangeClearing } from './arrange-clearing';
import type { Arrangement, Preferences } from './arrangement';
import {
  CARD_ASPECT,
  cardMetrics,
  gapShare,
  READABLE_PIXELS,
  READABLE_SHARE,
  snapped,
  suitsTallCards,
  widthToFit,
  type CardMetrics,
} from './card-metrics';
import { flipped, union, type Box, type Size } from './geometry';
import { isInTray, planTray } from './tray';

/* Lengths below are in card widths, unless they say otherwise. */
const PILE_ROOM = 4.6;
const SIDE_SEPARATION = 0.35;
const STOCK_FAN = 0.5;
/** A stock with a waste beside it shows only its thickness, and leaves the room to the waste. */
const STOCK_THICKNESS = 0.1;
const WASTE_FAN = 0.86;
const RESERVE_FAN = 0.3;
const TUCKED_FOUNDATION = 0.16;
/** In card heights: a side column taller than this is split in two. */
const TALLEST_COLUMN = 4.3;
/** Of a row of places above the piles, with the gap under it. */
const ROW_HEIGHT = CARD_ASPECT + 0.3;
/** Places at the side leave the piles more height, which is worth slightly smaller cards. */
const SIDE_ADVANTAGE = 1.2;
/** In pixels: with cards this wide, foundations that are played to stay on top, where players look for them. */
const ROOMY_CARD = 88;
/** Where every card of a pile must be read, the cards are sized so that a pile of this many can be. */
const TALL_PILE = 25;
/** In pixels: if that would take narrower cards than this, they keep their size, and a tall pile opens out. */
const LEAST_FOR_TALL_PILE = 38;
/** In pixels: the margins of a tall pile, and its face-down cards. */
const TALL_PILE_EDGES = 14;

interface Plan {
  readonly width: number;
  readonly rowsAbove: number;
  readonly boxes: (card: CardMetrics, gap: number) => Map<Place, Box>;
}

const isHeld = (place: Place): boolean => place.kind !== 'pile' && place.kind !== 'foundation';

/** Such a waste takes all the room that its row or column has to spare. */
const isSpread = ({ stock }: Rules, { kind }: Place): boolean =>
  kind === 'waste' && stock?.spreadsWaste === true;

function fanExtent({ kind, feeds }: Place): number {
  if (kind === 'stock') return feeds === 'waste' ? STOCK_THICKNESS : STOCK_FAN;
  if (kind === 'waste') return WASTE_FAN;
  return kind === 'reserve' ? RESERVE_FAN : 0;
}

const breadthOf = (places: readonly Place[]): number =>
  places.reduce((sum, place) => sum + 1 + fanExtent(place), 0);

/** The widest card that lets a tall pile be read, when so many rows of other places share the height. */
function widthForTallPile({ liftsAnyGroup }: Rules, { height }: Size, rows: number): number {
  const [strips, rest] = [TALL_PILE - 1, rows * ROW_HEIGHT + CARD_ASPECT];
  const width = Math.min(
    height / (rest + strips * READABLE_SHARE + 0.3),
    (height - strips * READABLE_PIXELS - TALL_PILE_EDGES) / rest,
  );
  return liftsAnyGroup && width >= LEAST_FOR_TALL_PILE ? width : Infinity;
}

function lanes(piles: readonly Place[], first: Box, pitch: number): [Place, Box][] {
  return piles.map((pile, index) => [pile, { ...first, x: first.x + index * pitch }]);
}

/**
 * The foundations share a row with the stock and the cells, or have one of their own over them. Under a single
 * row, a reserve stands level with the piles that it fills.
 */
function planAbove(position: Position, size: Size, rules: Rules, rows: 1 | 2): Plan {
  const piles = placesOf(position, 'pile');
  const low = rows === 1 ? placesOf(position, 'reserve') : [];
  const held = position.filter((place) => isHeld(place) && !low.includes(place));
  const foundations = placesOf(position, 'foundation');
  const heldRow = breadthOf(held) + (rows === 1 ? foundations.length : 0);
  const pileRow = piles.length + breadthOf(low) + low.length * SIDE_SEPARATION;
  const columns = Math.max(pileRow, foundations.length, heldRow);
  const rowsAbove = heldRow > 0 || rows > 1 ? rows : 0;
  // With nothing beside them or under them to line up with, the foundations stand in the middle.
  const isCentred = rows > 1 || held.length + low.length === 0;
  const extentOf = (place: Place): number =>
    fanExtent(place) + (isSpread(rules, place) ? columns - heldRow : 0);
  return {
    rowsAbove,
    width: Math.min(widthToFit(size.width, columns), size.height / (rowsAbove * ROW_HEIGHT + PILE_ROOM)),
    boxes: ({ width, height }, gap): Map<Place, Box> => {
      const pitch = width + gap;
      const left = (size.width - columns * pitch + gap) / 2;
      const top = Math.max(4, gap / 2);
      const inRow = (places: readonly Place[], first: number, y: number): [Place, Box][] =>
        places.map((place, index) => {
          const x = left + (first + breadthOf(places.slice(0, index))) * pitch;
          return [place, { x, y, width: width * (1 + extentOf(place)), height }];
        });
      const heldY = top + (rows - 1) * (height + width * 0.15);
      const firstPile = (columns - piles.length) / (low.length > 0 ? 1 : 2);
      const [x, y] = [left + firstPile * pitch, rowsAbove > 0 ? heldY + height + width * 0.27 : top];
      return new Map([
        ...inRow(held, foundations.length > 0 ? 0 : (columns - held.length) / 2, heldY),
        ...inRow(foundations, (columns - foundations.length) / (isCentred ? 2 : 1), top),
        ...inRow(low, Math.max(0, firstPile - breadthOf(low) - 0.55), y),
        ...lanes(piles, { x, y, width, height: size.height - y - top }, pitch),
      ]);
    },
  };
}

const inFours = (places: readonly Place[]): Place[][] =>
  places.flatMap((_, index) => (index % 4 === 0 ? [places.slice(index, index + 4)] : []));

/** Foundations that are played to must be read. Those that only collect runs are tucked one behind another. */
function planBeside(position: Position, size: Size, rules: Rules): Plan {
  const { playsHome } = rules;
  const piles = placesOf(position, 'pile');
  const foundations = placesOf(position, 'foundation');
  const held = inFours(position.filter(isHeld));
  const homes = playsHome || foundations.length === 0 ? inFours(foundations) : [foundations];
  const lengthOf = (places: readonly Place[]): number =>
    places.reduce((sum, place) => sum + CARD_ASPECT + fanExtent(place) + 0.08, 0);
  const stride = playsHome ? CARD_ASPECT + 0.08 : TUCKED_FOUNDATION;
  const lengths = [...held.map(lengthOf), ...homes.map(({ length }) => CARD_ASPECT + (length - 1) * stride)];
  const whole = lengths.reduce((sum, length) => sum + length, 0);
  const isOneColumn = whole <= TALLEST_COLUMN * CARD_ASPECT;
  // Three columns of cards would read as one block, so the foundations stand a little apart.
  const sideColumns = isOneColumn ? 1 : lengths.length + (lengths.length > 2 ? SIDE_SEPARATION / 2 : 0);
  const columns = piles.length + sideColumns + SIDE_SEPARATION;
  const sideLength = isOneColumn ? whole : Math.max(...lengths);
  return {
    rowsAbove: 0,
    width: Math.min(widthToFit(size.width, columns), size.height / (Math.max(sideLength, PILE_ROOM) + 0.2)),
    boxes: ({ width, height }, gap): Map<Place, Box> => {
      const pitch = width + gap;
      const left = (size.width - columns * pitch + gap) / 2;
      const top = Math.max(4, width * 0.08);
      const bottom = size.height - top;
      // Level with the piles, a stock that deals onto them would look like one more of them.
      const isStockLow = foundations.length > 0 && !playsHome;
      const heldBoxes = held.flatMap((places, column) => {
        let y = isStockLow ? bottom - (lengthOf(places) - 0.08) * width : top;
        return places.map((place): [Place, Box] => {
          const isStretched = isSpread(rules, place) && !isOneColumn;
          const length = isStretched ? bottom - y : height + width * fanExtent(place);
          const box = { x: left + column * pitch, y, width, height: length };
          y += box.height + width * 0.08;
          return [place, box];
        });
      });
      const room = bottom - top - (isOneColumn ? lengthOf(held.flat()) * width : 0);
      const homeBoxes = homes.flatMap((places, column) => {
        const step = Math.min(height + width * 0.08, (room - height) / Math.max(1, places.length - 1));
        const x = left + (sideColumns - homes.length + column) * pitch;
        const y = isStockLow ? top : bottom - room;
        return places.map((place, index): [Place, Box] => [place, { x, y: y + index * step, width, height }]);
      });
      const firstLane = {
        x: left + (sideColumns + SIDE_SEPARATION) * pitch,
        y: top,
        width,
        height: bottom - top,
      };
      return new Map([...heldBoxes, ...homeBoxes, ...lanes(piles, firstLane, pitch)]);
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
function bestPlan(position: Position, size: Size, rules: Rules): Plan {
  const [oneRow, twoRows] = [planAbove(position, size, rules, 1), planAbove(position, size, rules, 2)];
  const widest = twoRows.width > oneRow.width ? twoRows : oneRow;
  const above = rules.stock?.spreadsWaste ? twoRows : widest;
  const beside = planBeside(position, size, rules);
  const isRoomy = rules.playsHome && !rules.liftsAnyGroup && widest.width >= ROOMY_CARD;
  const staysAbove = size.width <= size.height || isRoomy;
  return !staysAbove && beside.width * SIDE_ADVANTAGE > above.width ? beside : above;
}

/** On a tall table the stock and the waste lie in a tray at the foot, and the other places share the rest. */
export function arrange(
  rules: Rules,
  position: Position,
  size: Size,
  preferences: Preferences = {},
): Arrangement {
  if (rules.clears) return arrangeClearing(rules, size, preferences);
  const { largeIndices, mirrored, taken = 0 } = preferences;
  const room = { width: size.width, height: size.height - taken };
  const finished = (card: CardMetrics, plan: Plan, low: [Place, Box][] = []): Arrangement => {
    const gap = card.width * gapShare(card.width);
    const planned = new Map([...plan.boxes(card, gap), ...low]);
    const boxes = mirrored ? mirror(planned, size) : planned;
    return { size, card, gap, boxes: position.flatMap((place) => boxes.get(place) ?? []) };
  };
  if (!rules.stock || size.height <= size.width) {
    const plan = bestPlan(position, room, rules);
    const width = Math.min(plan.width, widthForTallPile(rules, room, plan.rowsAbove));
    return finished(cardMetrics(snapped(width), largeIndices), plan);
  }
  const low = position.filter((place) => isInTray(rules, place));
  const others = position.filter((place) => !low.includes(place));
  const whole = planAbove(others, size, rules, 1);
  const rows = whole.rowsAbove + 1;
  const width = snapped(
    Math.min(whole.width, size.height / (rows * ROW_HEIGHT + PILE_ROOM), widthForTallPile(rules, size, rows)),
  );
  const isTall = suitsTallCards(width, size);
  const tray = planTray(rules, low, size, cardMetrics(width, largeIndices, isTall));
  const plan = planAbove(others, { ...room, height: Math.min(room.height, tray.top) }, rules, 1);
  const card = cardMetrics(taken ? Math.min(width, snapped(plan.width)) : width, largeIndices, isTall);
  const note = mirrored ? flipped(tray.note, size) : tray.note;
  return {
    ...finished(card, plan, tray.boxes(card)),
    tray: { top: tray.top, scale: tray.width / card.width, isOnRight: !mirrored, note },
  };
}
