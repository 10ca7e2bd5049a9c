import type { Place } from '../../core/position';
import type { Rules } from '../../core/rules';
import type { Tray } from './arrangement';
import { FINGER, type CardMetrics } from './card-metrics';
import { clamp, type Box, type Corner, type Size } from './geometry';

/* The foot of a tall table, where a thumb reaches the stock and the waste. It is laid out for the right hand. */

/** In pixels: what cards too narrow for a finger are enlarged to, if the table is high enough. */
const ENLARGED = 52;

/** Foundations that only collect runs come down too, so that the piles lose no height to the tray. */
export const isInTray = ({ playsHome }: Rules, { kind }: Place): boolean =>
  kind === 'stock' || kind === 'waste' || (kind === 'foundation' && !playsHome);

/** In pixels. Where there is height to spare, it keeps quick taps on the stock away from the toolbar. */
export const footMargin = ({ height }: Size): number => clamp((height - 400) / 12, 6, 24);

/** `usual` is the card of a table that has all its room, so the tray stays put when the others shrink for a notice. */
export function planTray(
  { stock }: Rules,
  places: readonly Place[],
  size: Size,
  usual: CardMetrics,
): Omit<Tray, 'scale' | 'isOnRight'> & {
  readonly width: number;
  readonly boxes: (card: CardMetrics) => [Place, Box & Corner][];
} {
  const width = usual.width < FINGER ? clamp(size.height / 11, usual.width, ENLARGED) : usual.width;
  const height = (usual.height * width) / usual.width;
  const [y, margin] = [size.height - footMargin(size) - height, width * 0.2];
  const hasWaste = places.some(({ kind }) => kind === 'waste');
  const stockWidth = width * (hasWaste ? 1.1 : 1.5);
  const x = size.width - margin - stockWidth;
  const spare = x - 2 * margin;
  const wasteWidth = stock?.spreadsWaste ? spare : width * (0.45 + 0.55 * (stock?.cardsPerUse ?? 1));
  const line = Math.max(22, width * 0.28);
  return {
    width,
    top: y - width / 10,
    note: { x: margin, y: y + (height - line) / 2, width: spare - wasteWidth - margin, height: line },
    boxes: (card) =>
      places.map((place, index) => {
        const scale = width / card.width;
        const enlarged = { y, height: card.height * scale, scale };
        if (place.kind === 'stock') return [place, { ...enlarged, x, width: stockWidth }];
        if (place.kind === 'waste')
          return [place, { ...enlarged, x: x - margin - wasteWidth, width: wasteWidth }];
        const step = Math.min(card.width * 1.06, (spare - margin - card.width) / (places.length - 2));
        const corner = { x: margin + (index - 1) * step, y: y + height - card.height };
        return [place, { ...corner, width: card.width, height: card.height }];
      }),
  };
}
