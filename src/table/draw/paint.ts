import type { Run } from '../../core/position';
import type { Move } from '../../core/rules';
import { grown, union, type Box } from '../layout/geometry';
import { cardsInRun } from '../layout/hit';
import { cardBox, openedPanel, type Layout } from '../layout/layout';
import { paintArrow } from './arrow';
import { FLYING_LAYER, OPENED_LAYER, type Pose } from './motion';
import { paintSlots, trace } from './slots';
import type { Sprites } from './sprites';
import type { Surface } from './surface';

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

export interface Frame {
  readonly layout: Layout;
  readonly poses: readonly Pose[];
  readonly marks: Marks;
  /** The boxes of the cards in the hand, which cast a shadow. */
  readonly carried: readonly Box[];
  readonly dimsBlockedCards: boolean;
}

function paintCards(surface: Surface, sprites: Sprites, frame: Frame, poses: readonly Pose[]): void {
  const { context, ratio } = surface;
  const { card, position } = frame.layout;
  poses.forEach((pose, index) => {
    const { laid, turn, angle = 0 } = pose;
    const next = poses[index + 1];
    // A card shows its whole face until the one that belongs on it has arrived.
    const isUnder = next?.laid.place === laid.place && next.laid.depth === laid.depth + 1;
    const stacked = isUnder && next.x === pose.x;
    const settled = isUnder && pose.resting && next.resting;
    const covered = stacked && settled && pose.strip < card.height;
    if (pose.strip === 0 && next?.x === pose.x && next.y === pose.y) return;
    const look = {
      face: turn > 0.5 ? laid.card : undefined,
      dimmed: frame.dimsBlockedCards && !laid.liftable && position[laid.place]?.kind === 'pile',
      strip: stacked ? pose.strip : card.height,
      covered,
      breadth: settled ? laid.breadth : undefined,
    };
    const x = Math.round(pose.x * ratio);
    const y = Math.round(pose.y * ratio);
    if (angle === 0 && (turn === 0 || turn === 1)) {
      sprites.draw(context, look, x, y);
      return;
    }
    const [halfWidth, halfHeight] = [(card.width * ratio) / 2, (card.height * ratio) / 2];
    context.save();
    context.translate(x + halfWidth, y + halfHeight);
    context.rotate(angle);
    context.scale(Math.abs(Math.cos(turn * Math.PI)), 1);
    sprites.draw(context, look, -halfWidth, -halfHeight);
    context.restore();
  });
}

function paintGlow(surface: Surface, layout: Layout, box: Box, strong: boolean): void {
  const { context, ratio, palette } = surface;
  const thickness = Math.max(2, layout.card.width / 36) * (strong ? 1.4 : 1);
  context.save();
  context.strokeStyle = palette.accent;
  context.fillStyle = palette.gold;
  trace(surface, box, layout.card.radius);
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
}

function paintMarks(surface: Surface, { layout, marks }: Frame): void {
  for (const index of marks.glowing ?? []) {
    const place = layout.places[index];
    if (!place) continue;
    paintGlow(surface, layout, cardBox(layout, place.cards.at(-1) ?? place.box), index === marks.aimed);
  }
}

function paintSelection(surface: Surface, { layout, marks }: Frame): void {
  const boxes = marks.selected ? cardsInRun(layout, marks.selected).map((card) => cardBox(layout, card)) : [];
  // An opened pile can split a run over several columns.
  for (const x of new Set(boxes.map((box) => box.x))) {
    const [first, ...rest] = boxes.filter((box) => box.x === x);
    if (first) paintGlow(surface, layout, union(first, ...rest), true);
  }
}

/** A tick on the foot of each sorted pile, once its top card has come to rest there. */
function paintTicks({ context, ratio, palette }: Surface, { layout, poses }: Frame): void {
  const { card, places, size } = layout;
  const radius = 5 + card.width / 12;
  for (const { laid, x, y, layer, resting } of poses) {
    const place = places[laid.place];
    if (!place?.sorted || laid.depth < place.cards.length - 1 || !resting || layer >= OPENED_LAYER) continue;
    const scale = (radius * ratio) / 10;
    const foot = Math.min(y + card.height + radius / 2, size.height - radius);
    context.save();
    context.setTransform(scale, 0, 0, scale, (x + card.width / 2) * ratio, foot * ratio);
    Object.assign(context, { fillStyle: palette.gold, strokeStyle: palette.ink, lineWidth: 2.5 });
    context.fill(new Path2D('M0-10A10 10 0 1 0 .01-10'));
    context.stroke(new Path2D('M-5 0l3.5 4 6.5-8'));
    context.restore();
  }
}

function paintBacking(surface: Surface, layout: Layout, box: Box, colour: string): void {
  const { context, ratio } = surface;
  context.save();
  context.shadowColor = 'rgb(0 0 0 / 0.55)';
  context.shadowBlur = layout.card.width * 0.25 * ratio;
  context.shadowOffsetY = layout.card.width * 0.07 * ratio;
  context.fillStyle = colour;
  trace(surface, box, layout.card.radius);
  context.fill();
  context.restore();
}

export function paint(surface: Surface, frame: Frame): void {
  const { layout } = frame;
  const sprites = surface.begin(layout.size, layout.card);
  const poses = [...frame.poses].sort((a, b) => a.layer - b.layer);
  const paintLayers = (from: number, to: number): void => {
    paintCards(
      surface,
      sprites,
      frame,
      poses.filter(({ layer }) => layer >= from && layer < to),
    );
  };
  paintSlots(surface, layout);
  paintLayers(0, OPENED_LAYER);
  paintMarks(surface, frame);
  paintTicks(surface, frame);
  const panel = openedPanel(layout);
  if (panel) {
    paintBacking(surface, layout, panel, surface.palette.deepFelt);
    paintGlow(surface, layout, panel, false);
  }
  paintLayers(OPENED_LAYER, FLYING_LAYER);
  paintSelection(surface, frame);
  const { hint, played } = frame.marks;
  if (played?.kind === 'carry') paintArrow(surface, layout, played, 'played');
  if (hint?.move.kind === 'carry') paintArrow(surface, layout, hint.move, hint.isGuess ? 'guess' : 'sure');
  const [head, ...rest] = frame.carried;
  if (head) paintBacking(surface, layout, grown(union(head, ...rest), -1), surface.palette.card);
  paintLayers(FLYING_LAYER, Infinity);
}
