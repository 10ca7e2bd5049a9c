import { SUITS } from '../../core/card';
import { placeAt, wouldRecycle, type Place } from '../../core/position';
import { letterOf } from '../../i18n/letters';
import type { CardMetrics } from '../layout/card-metrics';
import { grown, overlapArea, type Box } from '../layout/geometry';
import { slotOf, type Layout } from '../layout/layout';
import type { Stroke } from './damage';
import { drawSuit } from './shapes';
import { trace, type Surface } from './surface';

export function paintSlot(surface: Surface, slot: Box, card: CardMetrics): void {
  const { context, ratio, palette } = surface;
  context.fillStyle = palette.hollow;
  context.strokeStyle = palette.slot;
  context.lineWidth = Math.max(1, Math.round(ratio * Math.max(1, card.width / 110)));
  trace(surface, grown(slot, -1), card.radius);
  context.fill();
  context.stroke();
}

const firstLetter = ({ firstRank }: Layout): string | undefined =>
  firstRank ? letterOf({ rank: firstRank, suit: 'S' }) : undefined;

/** What an empty place is for, drawn in a square from -50 to 50. Hints and keys call a cell by its letter. */
function drawEmblem({ context, palette }: Surface, { kind, name, passesLeft }: Place, layout: Layout): void {
  const { position, playsHome } = layout;
  const first = kind === 'foundation' ? firstLetter(layout) : undefined;
  context.fillStyle = context.strokeStyle = palette.slot;
  if (kind === 'cell') {
    context.font = `600 36px ${palette.font}`;
    context.textAlign = 'center';
    context.fillText(name.toUpperCase(), 0, 13);
  } else if (first) {
    Object.assign(context, {
      font: `600 56px ${palette.font}`,
      textAlign: 'center',
      fillStyle: palette.accent,
    });
    context.fillText(first, 0, 20);
  } else if (kind === 'foundation' && playsHome) {
    SUITS.forEach((suit, index) => {
      drawSuit(context, suit, index % 2 ? 15 : -15, index < 2 ? -15 : 15, 25);
    });
  } else if (kind === 'stock' && wouldRecycle(position)) {
    Object.assign(context, {
      strokeStyle: palette.accent,
      lineWidth: 6,
      lineCap: 'round',
      lineJoin: 'round',
    });
    context.stroke(new Path2D('M23 3A23 23 0 1 1 16-16L23-9M23-23V-9H9'));
  } else if (passesLeft === 0) {
    Object.assign(context, { lineWidth: 6, lineCap: 'round' });
    context.stroke(new Path2D('M-16-16L16 16M16-16L-16 16'));
  }
}

export function slotStrokes(surface: Surface, layout: Layout): Stroke[] {
  const { context, ratio } = surface;
  const slots = layout.boxes.map((box, index) => slotOf(layout, placeAt(layout.position, index), box));
  const recycles = wouldRecycle(layout.position);
  return layout.places.flatMap(({ place }, index) => {
    const [previous, slot] = [slots[index - 1], slots[index]];
    // Of foundations that are tucked one behind another, the first stands for all.
    if (
      !slot ||
      (layout.clearing && place.kind !== 'stock' && place.kind !== 'waste') ||
      (previous && overlapArea(previous, slot) > 0)
    )
      return [];
    const draw = (): void => {
      paintSlot(surface, slot, layout.card);
      const scale = (slot.width * ratio) / 100;
      context.save();
      context.setTransform(
        scale,
        0,
        0,
        scale,
        (slot.x + slot.width / 2) * ratio,
        (slot.y + slot.height / 2) * ratio,
      );
      drawEmblem(surface, place, layout);
      context.restore();
    };
    return {
      key: [
        'slot',
        index,
        slot.x,
        slot.y,
        place.kind === 'stock' && recycles,
        place.passesLeft,
        firstLetter(layout),
      ].join(),
      box: grown(slot, 2),
      draw,
    };
  });
}
