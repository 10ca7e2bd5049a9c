import type { Move } from '../../core/rules';
import { clamp, grown, union, type Box, type Corner, type Point } from '../layout/geometry';
import { cardsInRun } from '../layout/hit';
import type { Layout, PlaceLayout } from '../layout/layout';
import type { Stroke } from './damage';
import type { Surface } from './surface';

/** Low on the cards, where the arrow hides no index. A run's arrow starts at the end of its first card's strip. */
function endsOf(layout: Layout, move: Move): [from: Point, to: Point] | undefined {
  const { card, places } = layout;
  const on = ({ x, y, scale = 1 }: Corner): Point => ({
    x: x + (card.width * scale) / 2,
    y: y + card.height * scale * 0.7,
  });
  const topOf = ({ cards, box }: PlaceLayout): Point => on(cards.at(-1) ?? box);
  if (move.kind === 'carry') {
    const [[head], target] = [cardsInRun(layout, move), places[move.to]];
    if (!head || !target) return undefined;
    if (target.place.kind === 'discard') {
      // The card goes nowhere that can be seen, so the arrow points at it.
      const to = on(head);
      return [{ x: to.x, y: Math.min(layout.size.height, to.y + card.height * 0.6) }, to];
    }
    // From the tray it leads up, so it starts above the card's index.
    if (!layout.clearing && head.y > (layout.tray?.top ?? Infinity))
      return [{ x: on(head).x, y: head.y }, topOf(target)];
    const onStrip = { x: head.x + card.width * 0.88, y: head.y + head.strip * 0.7 };
    return [move.count === 1 ? on(head) : onStrip, topOf(target)];
  }
  const ofKind = (kind: string): PlaceLayout[] => places.filter(({ place }) => place.kind === kind);
  const [[stock], [waste], piles] = [ofKind('stock'), ofKind('waste'), ofKind('pile')];
  if (!stock) return undefined;
  // The middle one of the piles that get a card.
  const target = waste ?? piles[Math.min(piles.length, stock.cards.length) >> 1];
  if (!target) return undefined;
  return stock.cards.length > 0 ? [topOf(stock), topOf(target)] : [topOf(target), topOf(stock)];
}

/** A bowed arrow from a move's cards to where they go. A guess is dashed, and a move that was played is thin and white. */
export function arrowStrokes(
  { context, ratio, palette }: Surface,
  layout: Layout,
  move: Move | undefined,
  kind: 'sure' | 'guess' | 'played',
): Stroke[] {
  const ends = move && endsOf(layout, move);
  // The Draw button lights up instead, since an arrow from the stock would be a hint to drag its card.
  if (!ends || (move.kind === 'stock' && kind !== 'played' && layout.clearing?.draw)) return [];
  const [{ card }, [from, to]] = [layout, ends];
  const bow = clamp(Math.abs(to.x - from.x) * 0.3, card.width * 0.3, card.width * 1.3);
  const via = { x: (from.x + to.x) / 2, y: Math.min(layout.size.height, (from.y + to.y) / 2 + bow) };
  const heading = Math.atan2(to.y - via.y, to.x - via.x);
  const thickness = Math.max(3.5, card.width * 0.06) * (kind === 'played' ? 0.75 : 1);
  const barb = (turn: number): [number, number] => [
    to.x - Math.cos(heading + turn) * thickness * 3,
    to.y - Math.sin(heading + turn) * thickness * 3,
  ];
  const shaft = new Path2D(`M${from.x} ${from.y}Q${via.x} ${via.y} ${to.x} ${to.y}`);
  const head = new Path2D(`M${barb(0.6).join(' ')}L${to.x} ${to.y} ${barb(-0.6).join(' ')}`);
  const draw = (): void => {
    context.save();
    context.scale(ratio, ratio);
    context.lineCap = context.lineJoin = 'round';
    for (const [colour, width] of [
      [palette.ink, thickness * 1.8],
      [kind === 'played' ? palette.card : palette.gold, thickness],
    ] as const) {
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.setLineDash(kind === 'guess' ? [thickness, thickness * 2.5] : []);
      context.stroke(shaft);
      context.setLineDash([]);
      context.stroke(head);
    }
    context.restore();
  };
  const dot = (point: Point): Box => ({ ...point, width: 0, height: 0 });
  return [
    {
      key: JSON.stringify([kind, from, to]),
      box: grown(union(dot(from), dot(via), dot(to)), thickness * 4),
      draw,
    },
  ];
}
