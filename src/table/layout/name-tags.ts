import type { Point } from './geometry';
import type { Layout } from './layout';

/** A disc with a pile's number or a cell's letter. */
interface NameTag extends Point {
  readonly place: number;
  readonly text: string;
  readonly radius: number;
}

/** On the foot of each top card, where there is no index. An empty cell shows its letter already. */
export const nameTags = ({ card, places, size }: Layout): NameTag[] =>
  places.flatMap(({ place: { kind, name }, box, cards, sorted }, place) => {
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
      y: Math.min(y + card.height + (isPile ? radius / 2 : -radius), size.height - radius - 1),
    };
  });
