import type { Run } from '../../core/position';
import type { Move } from '../../core/rules';
import { grown, union, type Box, type Point } from '../layout/geometry';
import { cardsInRun } from '../layout/hit';
import { cardBox, isGone, nameTags, type Layout } from '../layout/layout';
import type { Stroke } from './damage';
import { OPENED_LAYER, type Pose } from './motion';
import { trace, type Surface } from './surface';

export interface Hint {
  readonly move: Move;
  readonly isGuess: boolean;
}

export interface Marks {
  readonly hint?: Hint | undefined;
  /** In a review, the move that was made. */
  readonly played?: Move | undefined;
  readonly selected?: Run | undefined;
  /** Places that glow: legal targets, or the ones that hold up the stock. */
  readonly glowing?: readonly number[] | undefined;
  /** The glowing place that a drop would choose. */
  readonly aimed?: number | undefined;
}

export function glow(surface: Surface, { card }: Layout, box: Box, strong: boolean): Stroke {
  const { context, ratio, palette } = surface;
  const thickness = Math.max(2, card.width / 36) * (strong ? 1.4 : 1);
  const draw = (): void => {
    context.save();
    context.strokeStyle = palette.accent;
    context.fillStyle = palette.gold;
    trace(surface, box, card.radius);
    context.globalAlpha = strong ? 0.35 : 0.16;
    // Multiplied, the tint leaves the ink as dark as it was.
    context.globalCompositeOperation = 'multiply';
    context.fill();
    context.globalCompositeOperation = 'source-over';
    context.lineWidth = thickness * 3 * ratio;
    context.stroke();
    context.globalAlpha = 1;
    context.lineWidth = thickness * ratio;
    context.stroke();
    context.restore();
  };
  return { key: JSON.stringify([box, strong]), box: grown(box, thickness * 2 + 1), draw };
}

export const targetStrokes = (surface: Surface, layout: Layout, { glowing = [], aimed }: Marks): Stroke[] =>
  glowing.flatMap((index) => {
    const place = layout.places[index];
    return place && !isGone(layout, place.place)
      ? glow(surface, layout, cardBox(layout, place.cards.at(-1) ?? place.box), index === aimed)
      : [];
  });

export function selectionStrokes(surface: Surface, layout: Layout, { selected }: Marks): Stroke[] {
  const boxes = selected ? cardsInRun(layout, selected).map((card) => cardBox(layout, card)) : [];
  // An opened pile can split a run over several columns.
  return [...new Set(boxes.map(({ x }) => x))].flatMap((x) => {
    const [first, ...rest] = boxes.filter((box) => box.x === x);
    return first ? glow(surface, layout, union(first, ...rest), true) : [];
  });
}

/** A disc of a radius of 10 about the origin, and what `paint` adds to it, put on the table. */
function badge(
  { context, ratio }: Surface,
  { x, y, radius }: Point & { readonly radius: number },
  key: string,
  paint: (disc: Path2D) => void,
): Stroke {
  const draw = (): void => {
    const scale = (radius * ratio) / 10;
    context.save();
    context.setTransform(scale, 0, 0, scale, x * ratio, y * ratio);
    paint(new Path2D('M0-10A10 10 0 1 0 .01-10'));
    context.restore();
  };
  return { key: `${key} ${x} ${y}`, box: grown({ x, y, width: 0, height: 0 }, radius + 2), draw };
}

/** A tick on the foot of each sorted pile, once its top card has come to rest there. Under a hint it makes way for the pile's number. */
export function tickStrokes(
  surface: Surface,
  layout: Layout,
  poses: readonly Pose[],
  { hint }: Marks,
): Stroke[] {
  const { context, palette } = surface;
  const { card, places, size } = layout;
  const radius = 5 + card.width / 12;
  const isTicked = ({ laid, layer, resting }: Pose): boolean => {
    const place = places[laid.place];
    return !!place?.sorted && laid.depth === place.cards.length - 1 && resting && layer < OPENED_LAYER;
  };
  return poses.filter(isTicked).map((pose) => {
    const x = pose.x + card.width / 2 + (hint ? radius + 1 : 0);
    const y = Math.min(pose.y + card.height + radius / 2, size.height - radius);
    return badge(surface, { x, y, radius }, 'tick', (disc) => {
      Object.assign(context, { fillStyle: palette.gold, strokeStyle: palette.ink, lineWidth: 2.5 });
      context.fill(disc);
      context.stroke(new Path2D('M-5 0l3.5 4 6.5-8'));
    });
  });
}

/** The numbers and letters that a hint's words call the places by. Those of its move are gold. */
export function nameStrokes(surface: Surface, layout: Layout, move: Move): Stroke[] {
  const { context, palette } = surface;
  return nameTags(layout).map((tag) => {
    const isNamed = move.kind === 'carry' && (move.from === tag.place || move.to === tag.place);
    const [ground, ink] = isNamed ? [palette.gold, palette.ink] : [palette.ink, palette.card];
    return badge(surface, tag, `${tag.text} ${isNamed}`, (disc) => {
      Object.assign(context, { fillStyle: ground, strokeStyle: ink, lineWidth: 1, textAlign: 'center' });
      context.fill(disc);
      context.stroke(disc);
      Object.assign(context, { fillStyle: ink, font: `600 15px ${palette.font}` });
      context.fillText(tag.text, 0, 5.3, 14);
    });
  });
}

/** A panel with a shadow, under cards that are lifted off the table. */
export function backing(surface: Surface, { card }: Layout, box: Box, colour: string): Stroke {
  const { context, ratio } = surface;
  const draw = (): void => {
    context.save();
    context.shadowColor = 'rgb(0 0 0 / 0.55)';
    context.shadowBlur = card.width * 0.25 * ratio;
    context.shadowOffsetY = card.width * 0.07 * ratio;
    context.fillStyle = colour;
    trace(surface, box, card.radius);
    context.fill();
    context.restore();
  };
  return { key: JSON.stringify(box), box: grown(box, card.width * 0.5), draw };
}
