import { distance } from '../layout/geometry';
import { cardAt, freeCards, hitOn, type Hit } from '../layout/hit';
import type { CardLayout, Layout } from '../layout/layout';

/* The keyboard's cursor in a clearing game. */

/** The stock and the waste. */
const trayOf = ({ places }: Layout): Hit[] =>
  places.flatMap(({ place: { kind }, cards }, place) => {
    const top = cards.at(-1);
    return kind === 'stock' || kind === 'waste' ? (top?.faceUp ? hitOn(top) : { place }) : [];
  });

/** Where the cursor goes when its card has gone. */
export function nearestFree(layout: Layout, place: number): Hit {
  const from = layout.boxes[place] ?? { x: 0, y: 0 };
  const [nearest] = freeCards(layout).sort((a, b) => distance(a, from) - distance(b, from));
  return nearest ? hitOn(nearest) : (trayOf(layout)[0] ?? { place });
}

/** Left and Right go round the cards in play. Up and Down lead to the covered ones, which are read row by row. */
export function moveInClearing(layout: Layout, cursor: Hit, key: string): Hit | undefined {
  const [free, tray] = [freeCards(layout).map(hitOn), trayOf(layout)];
  const isInTray = tray.some(({ place }) => place === cursor.place);
  const here = isInTray ? undefined : cardAt(layout, cursor);
  const faces = layout.places.flatMap(({ place, cards }) =>
    place.kind === 'pile' ? cards.filter(({ faceUp }) => faceUp) : [],
  );
  const along = (step: number): Hit | undefined => {
    const inTray = layout.tray?.isOnRight ? [...tray].reverse() : tray;
    const ring =
      here && !here.liftable ? faces.filter(({ y }) => y === here.y).map(hitOn) : [...free, ...inTray];
    return ring.at((ring.findIndex(({ place }) => place === cursor.place) + step) % ring.length);
  };
  const across = (from: CardLayout, step: number): Hit | undefined =>
    faces
      .filter(({ x, y }) => (y - from.y) * step > 0 && Math.abs(x - from.x) < layout.card.width)
      .sort((a, b) => (a.y - b.y) * step)
      .map(hitOn)[0];
  switch (key) {
    case 'ArrowLeft':
      return along(-1);
    case 'ArrowRight':
      return along(1);
    case 'ArrowUp':
      return here ? (across(here, -1) ?? cursor) : nearestFree(layout, cursor.place);
    case 'ArrowDown':
      return here ? (across(here, 1) ?? tray[0]) : cursor;
    case 'Home':
      return free[0] ?? cursor;
    case 'End':
      return free.at(-1) ?? cursor;
    default:
      return undefined;
  }
}
