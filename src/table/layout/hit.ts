import type { Run } from '../../core/position';
import type { Clearing } from './arrangement';
import { contains, distanceTo, grown, overlapArea, type Box, type Point } from './geometry';
import { cardBox, visibleBox, type CardLayout, type Layout, type PlaceLayout } from './layout';

/** A place, and the card in it if one is meant. */
export interface Hit {
  readonly place: number;
  readonly depth?: number;
}

/** A press this far outside a card, in card widths, still means that card. */
const REACH = 0.3;

export const cardAt = (layout: Layout, hit: Hit): CardLayout | undefined =>
  hit.depth === undefined ? undefined : layout.places[hit.place]?.cards[hit.depth];

export const cardsInRun = (layout: Layout, run: Run): readonly CardLayout[] =>
  layout.places[run.from]?.cards.slice(-run.count) ?? [];

const widened = (box: Box, margin: number): Box => ({
  ...box,
  x: box.x - margin,
  width: box.width + 2 * margin,
});

/** In pixels: how far from a free card a press on the bare felt of a clearing game may be. */
const FINGER_REACH = 28;

export const hitOn = ({ place, depth }: CardLayout): Hit => ({ place, depth });

/** The cards of a clearing game's piles that nothing covers, from left to right. */
export const freeCards = ({ places }: Layout): CardLayout[] =>
  places
    .flatMap(({ place, cards }) => (place.kind === 'pile' ? cards.filter(({ liftable }) => liftable) : []))
    .sort((a, b) => a.x - b.x);

/** A press on a face means that card, and no other. One that just misses means the nearest thing in play. */
function hitInClearing(layout: Layout, point: Point, { draw, step }: Clearing): Hit | undefined {
  const under = layout.places
    .flatMap(({ cards }) => cards)
    .findLast((laid) => contains(cardBox(layout, laid), point));
  if (under?.faceUp) return hitOn(under);
  const tray = layout.places.flatMap(({ place: { kind }, box, cards }, place): [Hit, Box][] => {
    const top = cards.at(-1);
    if (kind !== 'stock' && kind !== 'waste') return [];
    const own: [Hit, Box] = [top ? hitOn(top) : { place }, box];
    return kind === 'stock' && draw ? [own, [{ place }, draw]] : [own];
  });
  const reach = under ? step / 3 : Math.max(FINGER_REACH, layout.card.width * REACH);
  const [nearest] = [
    ...tray,
    ...freeCards(layout).map((laid): [Hit, Box] => [hitOn(laid), cardBox(layout, laid)]),
  ]
    .map(([hit, box]) => ({ hit, away: distanceTo(box, point) }))
    .filter(({ away }) => away <= reach)
    .sort((a, b) => a.away - b.away);
  return nearest?.hit ?? (under && hitOn(under));
}

export function hitTest(layout: Layout, point: Point): Hit | undefined {
  if (layout.clearing) return hitInClearing(layout, point, layout.clearing);
  const reach = layout.card.width * REACH;
  const within = (margin: number): number =>
    layout.places.findLastIndex(({ box }) => contains(grown(box, margin), point));
  const opened = layout.opened === undefined ? undefined : layout.places[layout.opened];
  const place =
    opened && contains(opened.box, point)
      ? layout.opened
      : [0, layout.gap / 2 + 1, reach].map(within).find((index) => index >= 0);
  if (place === undefined) return undefined;
  const cards = layout.places[place]?.cards ?? [];
  const card =
    cards.findLast((laid) => contains(cardBox(layout, laid), point)) ??
    cards.findLast((laid) => laid.strip > 0 && contains(widened(visibleBox(layout, laid), reach), point)) ??
    cards.findLast((laid) => contains(grown(cardBox(layout, laid), reach), point));
  return card ? { place, depth: card.depth } : { place };
}

/** A pile that is built on takes a drop anywhere down its lane, even below the table's edge, but not in the tray. */
const dropZone = (layout: Layout, { place, box }: PlaceLayout): Box =>
  grown(
    place.kind === 'pile' && !layout.clearing && !layout.tray
      ? { ...box, height: box.height + layout.card.height }
      : box,
    layout.gap / 2,
  );

/** The one among some places that a carried card overlaps most, and the share of the card over it. */
export function mostOverlapped(
  layout: Layout,
  card: Box,
  candidates: readonly number[],
): { place: number; share: number } | undefined {
  return layout.places
    .map((laid, place) => ({
      place,
      share: overlapArea(card, dropZone(layout, laid)) / (card.width * card.height),
    }))
    .filter(({ place, share }) => share > 0 && candidates.includes(place))
    .sort((a, b) => b.share - a.share)[0];
}
