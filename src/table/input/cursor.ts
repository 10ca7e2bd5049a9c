import type { Hit } from '../layout/hit';
import type { Layout, PlaceLayout } from '../layout/layout';
import { moveInClearing, nearestFree } from './clearing-cursor';

/** The depths of the cards that the keyboard can rest on, bottom to top. */
export const stopsIn = ({ cards }: PlaceLayout): number[] =>
  cards.filter(({ faceUp, strip }) => faceUp && strip > 0).map(({ depth }) => depth);

/** The nearest stop to a cursor that a move may have left behind. With no depth, the top card. */
export function settleCursor(layout: Layout, { place, depth }: Hit): Hit {
  const laid = layout.places[place];
  const stops = laid ? stopsIn(laid) : [];
  const isFree = laid?.place.kind !== 'pile' || laid.cards.at(-1)?.liftable;
  if (layout.clearing && !isFree && !stops.includes(depth ?? -1)) return nearestFree(layout, place);
  const stop = stops.find((candidate) => candidate === depth) ?? stops.at(-1);
  return stop === undefined ? { place } : { place, depth: stop };
}

/** Where an arrow key, Home or End leads. `targets` are the places that would take the cards held. */
export function moveCursor(
  layout: Layout,
  cursor: Hit,
  key: string,
  targets: readonly number[],
): Hit | undefined {
  if (layout.clearing) return moveInClearing(layout, cursor, key);
  const isPile = (index: number): boolean => layout.position[index]?.kind === 'pile';
  // A foundation is only worth a key press when it can give or take.
  const order = layout.places.flatMap(({ place, cards }, index) =>
    place.kind !== 'foundation' || cards.at(-1)?.liftable || targets.includes(index) || index === cursor.place
      ? [index]
      : [],
  );
  // The places over or beside the piles, then the piles, then the tray. Each from left to right, on whichever side it stands.
  const rowOf = (index: number): number =>
    isPile(index) ? 1 : (layout.boxes[index]?.y ?? 0) > (layout.tray?.top ?? Infinity) ? 2 : 0;
  const leftOf = (index: number): number => layout.boxes[index]?.x ?? 0;
  order.sort((a, b) => rowOf(a) - rowOf(b) || leftOf(a) - leftOf(b));
  const to = (place: number | undefined): Hit =>
    place === undefined ? cursor : settleCursor(layout, { place });
  const along = (step: number): Hit => to(order.at((order.indexOf(cursor.place) + step) % order.length));
  const across = (step: number): Hit =>
    to(order.find((index) => rowOf(index) === rowOf(cursor.place) + step));
  const laid = layout.places[cursor.place];
  const inPile = (step: number): Hit | undefined => {
    const depth = laid && stopsIn(laid).find((stop) => stop - step === cursor.depth);
    return depth === undefined ? undefined : { place: cursor.place, depth };
  };
  switch (key) {
    case 'ArrowLeft':
      return along(-1);
    case 'ArrowRight':
      return along(1);
    case 'ArrowUp':
      return inPile(-1) ?? across(-1);
    case 'ArrowDown':
      return inPile(1) ?? across(1);
    case 'Home':
      return to(order.find(isPile));
    case 'End':
      return to(order.findLast(isPile));
    default:
      return undefined;
  }
}
