import { grown, union, type Box } from '../layout/geometry';
import { openedPanel, type Layout } from '../layout/layout';
import { arrowStrokes } from './arrow';
import type { Stroke } from './damage';
import {
  backing,
  glow,
  nameStrokes,
  selectionStrokes,
  targetStrokes,
  tickStrokes,
  type Marks,
} from './marks';
import { FLYING_LAYER, OPENED_LAYER, type Pose } from './motion';
import { slotStrokes } from './slots';
import type { CardLook, Sprites } from './sprites';
import type { Surface } from './surface';

export interface Frame {
  readonly layout: Layout;
  readonly poses: readonly Pose[];
  readonly marks: Marks;
  /** The boxes of the cards in the hand, which cast a shadow. */
  readonly carried: readonly Box[];
}

/** `next` is the card that is drawn after it. */
function lookOf({ layout }: Frame, pose: Pose, next: Pose | undefined): CardLook {
  const { card } = layout;
  const { laid } = pose;
  // A card shows its whole face until the one that belongs on it has arrived.
  const isUnder = next?.laid.place === laid.place && next.laid.depth === laid.depth + 1;
  const stacked = isUnder && next.x === pose.x;
  const settled = isUnder && pose.resting && next.resting;
  const isUnderRow = layout.position[laid.place]?.spot !== undefined && laid.dimmed && pose.resting;
  return {
    face: pose.turn > 0.5 ? laid.card : undefined,
    dimmed: laid.dimmed,
    isGhost: laid.card.isGhost,
    strip: stacked || isUnderRow ? pose.strip : card.height,
    covered: stacked && settled && pose.strip < card.height,
    isBare: isUnderRow,
    breadth: settled ? laid.breadth : undefined,
  };
}

function cardStroke(
  { context, ratio }: Surface,
  sprites: Sprites,
  { card, clearing, tray }: Layout,
  pose: Pose,
  look: CardLook,
): Stroke {
  const { turn, scale, angle = 0 } = pose;
  const spriteScale = scale > 1 ? ((clearing ?? tray)?.scale ?? 1) : 1;
  const [x, y] = [Math.round(pose.x * ratio), Math.round(pose.y * ratio)];
  const draw = (): void => {
    const sized = sprites.enlarged(spriteScale);
    if (angle === 0 && scale === spriteScale && (turn === 0 || turn === 1)) {
      sized.draw(context, look, x, y);
      return;
    }
    const [halfWidth, halfHeight] = [(card.width * ratio) / 2, (card.height * ratio) / 2];
    context.save();
    context.translate(x + halfWidth * scale, y + halfHeight * scale);
    context.rotate(angle);
    context.scale((Math.abs(Math.cos(turn * Math.PI)) * scale) / spriteScale, scale / spriteScale);
    sized.draw(context, look, -halfWidth * spriteScale, -halfHeight * spriteScale);
    context.restore();
  };
  const { face, dimmed, isGhost, strip, covered, isBare, breadth = 0 } = look;
  const margin = (4 + card.width * 0.05) * scale;
  const height = covered ? strip + card.radius + margin : card.height * scale;
  return {
    // Whole numbers are much quicker to write out.
    key: [
      face?.rank,
      face?.suit,
      x,
      y,
      pose.layer,
      dimmed,
      covered,
      isBare,
      isGhost,
      ...[turn, angle, scale, strip, breadth].map((share) => Math.round(share * 1000)),
    ].join(),
    box: grown({ x: pose.x, y: pose.y, width: card.width * scale, height }, angle ? card.height : margin),
    draw,
  };
}

/** A card at rest keeps its pose from frame to frame, and so can keep its stroke. */
const kept = new WeakMap<Pose, { next: Pose | undefined; sprites: Sprites; stroke: Stroke }>();

let keptSlots: { layout: Layout; sprites: Sprites; strokes: Stroke[] } | undefined;

/** Everything in a frame, from the bottom up. */
export function strokesOf(surface: Surface, frame: Frame): Stroke[] {
  const { layout, marks } = frame;
  const sprites = surface.begin(layout.size, layout.card);
  const sorted = [...frame.poses].sort((a, b) => a.layer - b.layer);
  const cards = (from: number, to: number): Stroke[] => {
    const strokes: Stroke[] = [];
    sorted
      .filter(({ layer }) => layer >= from && layer < to)
      .forEach((pose, index, poses) => {
        const next = poses[index + 1];
        const isHidden = pose.strip === 0 && next?.x === pose.x && next.y === pose.y && next.turn % 1 === 0;
        if (isHidden || pose.scale === 0) return;
        let known = kept.get(pose);
        if (known?.sprites !== sprites || known.next !== next) {
          known = {
            next,
            sprites,
            stroke: cardStroke(surface, sprites, layout, pose, lookOf(frame, pose, next)),
          };
          kept.set(pose, known);
        }
        strokes.push(known.stroke);
      });
    return strokes;
  };
  if (keptSlots?.layout !== layout || keptSlots.sprites !== sprites)
    keptSlots = { layout, sprites, strokes: slotStrokes(surface, layout) };
  const panel = openedPanel(layout);
  const [head, ...rest] = frame.carried;
  return [
    ...keptSlots.strokes,
    ...cards(0, OPENED_LAYER),
    ...targetStrokes(surface, layout, marks),
    ...tickStrokes(surface, layout, sorted, marks),
    ...(panel
      ? [backing(surface, layout, panel, surface.palette.deepFelt), glow(surface, layout, panel, false)]
      : []),
    ...cards(OPENED_LAYER, FLYING_LAYER),
    ...selectionStrokes(surface, layout, marks),
    ...arrowStrokes(surface, layout, marks.played, 'played'),
    ...arrowStrokes(surface, layout, marks.hint?.move, marks.hint?.isGuess ? 'guess' : 'sure'),
    ...(marks.hint && !panel ? nameStrokes(surface, layout, marks.hint.move) : []),
    ...(head ? [backing(surface, layout, grown(union(head, ...rest), -1), surface.palette.card)] : []),
    ...cards(FLYING_LAYER, Infinity),
  ];
}
