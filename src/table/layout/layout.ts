import type { Card } from '../../core/card';
import { liftableCount, orderedCount } from '../../core/moves';
import { faceUpCount, isCovered, placeAt, type Place, type Position } from '../../core/position';
import type { Rules } from '../../core/rules';
import type { Arrangement } from './arrangement';
import { fanStrips, type Role } from './fan';
import { clamp, grown, union, type Box, type Corner, type Point } from './geometry';

export interface CardLayout extends Corner {
  readonly card: Card;
  /** The index of its place, and its own in that place. */
  readonly place: number;
  readonly depth: number;
  readonly faceUp: boolean;
  readonly liftable: boolean;
  /** It and all the cards on it are in order. */
  readonly headsRun: boolean;
  /** It lies under the cards that are in order, or under another place's, which does not show by itself. */
  readonly dimmed: boolean;
  /** How much of its height shows: 0 when the next card hides it. */
  readonly strip: number;
  /** How much of its width shows, in a fan that runs sideways, before it is enlarged. */
  readonly breadth?: number | undefined;
}

export interface PlaceLayout {
  readonly place: Place;
  readonly box: Box & Corner;
  readonly cards: readonly CardLayout[];
  /** Some face-up strips are too thin to read, so the pile can be opened out. */
  readonly folded: boolean;
  /** In a game that is won by sorting, this pile needs no more work. */
  readonly sorted: boolean;
}

export interface Layout extends Arrangement {
  readonly position: Position;
  /** Whether the foundations take single cards, and so show the suits. */
  readonly playsHome: boolean;
  /** The rank that the foundations start at, where the deal decides it. */
  readonly firstRank: number | undefined;
  readonly places: readonly PlaceLayout[];
  /** The pile that is opened out over its neighbours. */
  readonly opened: number | undefined;
}

type Spot = Pick<CardLayout, 'x' | 'y' | 'scale' | 'strip' | 'breadth'>;

const CARDS_PER_EDGE = 5;
/** In pixels: the least that shows of a card in a waste that is spread sideways. */
const NARROWEST_SIDE = 17;

function rolesOf(rules: Rules, pile: Place): Role[] {
  const head = pile.cards.length - orderedCount(rules, pile);
  const isJoined = (depth: number): boolean => {
    const [lower, upper] = pile.cards.slice(depth, depth + 2);
    return lower !== undefined && upper !== undefined && rules.follows(lower, upper);
  };
  return pile.cards.slice(0, -1).map((_, depth) => {
    if (depth < pile.faceDown) return 'face-down';
    if (rules.liftsAnyGroup) return 'face-up';
    if (depth === head) return 'run-head';
    const inRun = depth > pile.faceDown && isJoined(depth - 1) && isJoined(depth);
    return inRun ? 'run-middle' : 'face-up';
  });
}

function column(start: Point, strips: readonly number[]): Spot[] {
  let { y } = start;
  return strips.map((strip) => {
    const spot = { x: start.x, y, strip };
    y += strip;
    return spot;
  });
}

/** The face-up cards in as many columns as it takes to read them all, over the neighbouring lanes. */
function openedSpots(pile: Place, lane: Box, { card, gap, size }: Arrangement): Spot[] {
  const backs = pile.faceDown * 2;
  const room = lane.height - card.height - backs;
  const mostPerColumn = Math.max(1, Math.floor(room / (card.indexHeight * 0.85)) + 1);
  const columns = Math.min(
    Math.ceil(faceUpCount(pile) / mostPerColumn),
    Math.floor(size.width / (card.width + gap)),
  );
  const perColumn = Math.ceil(faceUpCount(pile) / columns);
  const strip = Math.min(card.widestStrip, room / Math.max(1, perColumn - 1));
  const pitch = card.width + gap;
  const left = clamp(lane.x, 0, size.width - columns * pitch);
  return pile.cards.map((_, depth) => {
    if (depth < pile.faceDown) return { x: left, y: lane.y + depth * 2, strip: 2 };
    const index = depth - pile.faceDown;
    const row = index % perColumn;
    const uncovered = row === perColumn - 1 || depth === pile.cards.length - 1;
    const x = left + Math.floor(index / perColumn) * pitch;
    return { x, y: lane.y + backs + row * strip, strip: uncovered ? card.height : strip };
  });
}

/** One back shows for each use that is left in the stock, or for every few cards where a use takes fewer. */
function stockSpots(rules: Rules, stock: Place, box: Box & Corner, arrangement: Arrangement): Spot[] {
  const { width, height } = cardBox(arrangement, box);
  const perUse = Math.max(CARDS_PER_EDGE, rules.stock?.cardsPerUse ?? 1);
  const steps = Math.max(4, Math.ceil(stock.cards.length / perUse) - 1);
  return stock.cards.map((_, depth) => {
    const along = Math.floor(depth / perUse) / steps;
    const shows = (depth + 1) % perUse === 0 || depth === stock.cards.length - 1;
    return {
      x: box.x + along * (box.width - width),
      y: box.y + along * (box.height - height),
      scale: box.scale,
      strip: shows ? height : 0,
    };
  });
}

/** The top card lies on the edges of a few backs. */
function reserveSpots({ cards }: Place, box: Box, { card }: Arrangement): Spot[] {
  return cards.map((_, depth) => {
    const along = Math.min(1, Math.ceil(depth / 4) / 3);
    return {
      x: box.x + along * (box.width - card.width),
      y: box.y + along * (box.height - card.height),
      strip: depth % 4 === 0 || depth === cards.length - 1 ? card.height : 0,
    };
  });
}

/** Where a place's first card lies. In a tray that is next to the stock, so a right hand's waste starts at its right end. */
export function slotOf(arrangement: Arrangement, { kind }: Place, box: Box & Corner): Box & Corner {
  const slot = cardBox(arrangement, box);
  const shift = kind === 'waste' && arrangement.tray?.isOnRight ? box.width - slot.width : 0;
  return { ...slot, x: slot.x + shift, scale: box.scale };
}

/** As many cards show as one use of the stock turns, fanned along the waste's room, or if it is spread, all that fit. */
function wasteSpots({ stock }: Rules, waste: Place, box: Box & Corner, arrangement: Arrangement): Spot[] {
  const { x, y, width, height, scale = 1 } = slotOf(arrangement, waste, box);
  const [spareWidth, spareHeight] = [box.width - width, box.height - height];
  const isSideways = spareWidth > spareHeight;
  const spare = Math.max(spareWidth, spareHeight);
  const spreadStep = isSideways
    ? Math.max(NARROWEST_SIDE, width * 0.43)
    : arrangement.card.indexHeight * 0.75;
  const fanned = stock?.spreadsWaste ? Math.floor(spare / spreadStep) + 1 : (stock?.cardsPerUse ?? 1);
  const step = stock?.spreadsWaste ? spreadStep : spare / Math.max(1, fanned - 1);
  const [across, down] = isSideways ? [step, 0] : [0, step];
  const shown = Math.min(fanned, waste.cards.length);
  // A fan that ends next to the stock keeps its top card there.
  const left = x > box.x ? x - (shown - 1) * across : x;
  return waste.cards.map((_, depth) => {
    const along = depth + shown - waste.cards.length;
    if (along < 0) return { x: left, y, scale, strip: 0 };
    const spot = { x: left + along * across, y: y + along * down, scale, strip: height };
    if (along === shown - 1) return spot;
    return isSideways ? { ...spot, breadth: across / scale } : { ...spot, strip: down };
  });
}

function spotsOf(
  rules: Rules,
  position: Position,
  place: Place,
  box: Box & Corner,
  arrangement: Arrangement,
): Spot[] {
  const { card, clearing, tray } = arrangement;
  if (place.kind === 'stock' && !clearing) return stockSpots(rules, place, box, arrangement);
  if (place.kind === 'waste' && !clearing) return wasteSpots(rules, place, box, arrangement);
  if (place.kind === 'reserve') return reserveSpots(place, box, arrangement);
  if (place.kind === 'pile' && clearing) {
    const free = isCovered(position, place) ? -1 : place.cards.length - 1;
    // A pile that a player has entered may be taller than any that is dealt.
    const step = Math.min(clearing.step, (box.height - card.height) / free);
    return column(
      box,
      place.cards.map((_, depth) => (depth === free ? card.height : free > 0 ? step : clearing.step)),
    );
  }
  if (place.kind === 'pile') {
    const strips = fanStrips(rolesOf(rules, place), box.height - card.height, card, tray !== undefined);
    return column(box, [...strips, card.height]);
  }
  return place.cards.map((_, depth) => ({
    ...box,
    strip: depth === place.cards.length - 1 ? card.height * (box.scale ?? 1) : 0,
  }));
}

/** The part of a card that shows. */
export const visibleBox = (layout: Arrangement, { x, y, scale = 1, strip, breadth }: CardLayout): Box => ({
  x,
  y,
  width: (breadth ?? layout.card.width) * scale,
  height: strip,
});

export const cardBox = (layout: Arrangement, { x, y, scale = 1 }: Corner): Box => ({
  x,
  y,
  width: layout.card.width * scale,
  height: layout.card.height * scale,
});

export const isReadable = (layout: Arrangement, { strip }: Spot): boolean =>
  strip >= layout.card.readableStrip - 0.01;

/** Whether a place has gone from a clearing game's table, or was never on it. */
export const isGone = ({ clearing }: Arrangement, { kind, cards }: Place): boolean =>
  clearing !== undefined && (kind === 'discard' || (kind === 'pile' && cards.length === 0));

/** The backing of an opened pile, which hides what lies under it. */
export const openedPanel = (layout: Layout): Box | undefined => {
  const opened = layout.opened === undefined ? undefined : layout.places[layout.opened];
  return opened && grown(opened.box, Math.max(3, layout.gap));
};

/** A disc with a pile's number or a cell's letter. */
interface NameTag extends Point {
  readonly place: number;
  readonly text: string;
  readonly radius: number;
}

/** On the foot of each top card, where there is no index. An empty cell shows its letter already, and a clearing game's hints name only cards. */
export const nameTags = ({ card, places, clearing }: Layout): NameTag[] =>
  (clearing ? [] : places).flatMap(({ place: { kind, name }, box, cards, sorted }, place) => {
    const isPile = kind === 'pile';
    if (!isPile && (kind !== 'cell' || cards.length === 0)) return [];
    const { x, y } = cards.at(-1) ?? box;
    const radius = 6 + card.width / 11;
    return {
      place,
      text: name === '0' ? '10' : name.toUpperCase(),
      radius,
      // A sorted pile's tick stands beside it, and a cell has other cards close beneath it.
      x: x + Math.max(radius, card.width / 2 - (sorted ? radius : 0)),
      y: Math.min(y + card.height + (isPile ? radius / 2 : -radius), box.y + box.height + 3 - radius),
    };
  });

export function layOut(rules: Rules, position: Position, arrangement: Arrangement, open?: number): Layout {
  const places = arrangement.boxes.map((room, index): PlaceLayout => {
    const place = placeAt(position, index);
    const closed = spotsOf(rules, position, place, room, arrangement);
    const folded =
      !rules.clears &&
      place.kind === 'pile' &&
      closed.slice(place.faceDown).some((spot) => !isReadable(arrangement, spot));
    const opens = folded && index === open;
    const spots = opens ? openedSpots(place, room, arrangement) : closed;
    const firstLiftable = place.cards.length - liftableCount(rules, position, place);
    const dims = rules.buildsOutOfOrder && place.kind === 'pile';
    const firstInOrder = place.cards.length - orderedCount(rules, place);
    const cards = place.cards.map((card, depth) => {
      const { x, y, scale, strip, breadth }: Spot = spots[depth] ?? { ...room, strip: 0 };
      return {
        card,
        x,
        y,
        scale,
        strip,
        breadth,
        place: index,
        depth,
        faceUp: depth >= place.faceDown,
        liftable: depth >= firstLiftable,
        headsRun: depth >= firstInOrder,
        dimmed: (dims && depth < firstInOrder) || isCovered(position, place),
      };
    });
    const box = opens
      ? union(cardBox(arrangement, room), ...cards.map((card) => cardBox(arrangement, card)))
      : place.kind === 'waste' && cards.length === 0
        ? slotOf(arrangement, place, room)
        : room;
    const sorted = place.kind === 'pile' && cards.length > 0 && rules.breaksIn?.(place) === 0;
    return { place, box, cards, folded, sorted };
  });
  return {
    ...arrangement,
    position,
    playsHome: rules.playsHome,
    firstRank: rules.firstRank?.(position),
    places,
    opened: open !== undefined && places[open]?.folded ? open : undefined,
  };
}
