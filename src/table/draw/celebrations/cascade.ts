import { clamp, type Point, type Size } from '../../layout/geometry';
import { strokesOf } from '../paint';
import { overTable, type Random, type Show } from './show';

const CARDS = 24;
const INTERVAL_MS = 170;
const LONGEST_FLIGHT_MS = 2800;
const FADE_MS = 500;
/** A card leaves a print this often, whatever the screen's rate. */
const PRINT_MS = 14;
/** The time to fall the table's height. */
const FALL_MS = 620;
/** The share of its speed that a card keeps at a bounce. */
const SPRING = 0.76;

/** How one card is thrown, each from 0 to 1. */
export interface Toss {
  readonly side: number;
  readonly pace: number;
  readonly lift: number;
}

/** Where a card is so long after it was thrown. It bounces along the foot of the table, and out at a side. */
export function bounced(table: Size, card: Size, from: Point, { side, pace, lift }: Toss, ms: number): Point {
  const floor = Math.max(1, table.height - card.height);
  const gravity = (2 * floor) / FALL_MS ** 2;
  // The further side is the likelier, and a card that lies low is thrown up.
  const exit = side < (from.x + card.width / 2) / table.width ? -card.width : table.width;
  const start = clamp(from.y, 0, floor);
  const peak = Math.min(start, floor * 0.35) * lift;
  let speed = Math.sqrt(2 * gravity * (floor - peak));
  let time = ms + (speed - Math.sqrt(2 * gravity * (start - peak))) / gravity;
  for (let hop = 0; hop < 20 && time > (2 * speed) / gravity; hop++) {
    time -= (2 * speed) / gravity;
    speed *= SPRING;
  }
  return {
    x: from.x + ((exit - from.x) * ms) / (LONGEST_FLIGHT_MS * (0.55 + 0.45 * pace)),
    y: floor - Math.max(0, speed * time - (gravity * time ** 2) / 2),
  };
}

/** The cards leap off one by one and bounce away. Nothing is wiped between frames, so each leaves a trail. */
export function cascade(random: Random): Show {
  const tosses = Array.from({ length: CARDS }, () => ({ side: random(), pace: random(), lift: random() }));
  const ms = (CARDS - 1) * INTERVAL_MS + LONGEST_FLIGHT_MS;
  let printed = 0;
  return {
    ms,
    draw(surface, frame, elapsed): void {
      const { layout, poses } = frame;
      const { size, card, position } = layout;
      const { context } = surface;
      surface.show([...strokesOf(surface, frame), overTable(layout, 'trails', () => undefined)]);
      const sprites = surface.begin(size, card);
      const thrown = poses
        .map((pose) => ({ pose, under: (position[pose.laid.place]?.cards.length ?? 0) - pose.laid.depth }))
        .sort((a, b) => a.under - b.under || a.pose.laid.place - b.pose.laid.place);
      // After a long stall the trails have a gap, and the next frame is on time.
      for (printed = Math.max(printed, elapsed - 250); printed <= elapsed; printed += PRINT_MS) {
        for (const [index, toss] of tosses.entries()) {
          const [pose, flown] = [thrown[index]?.pose, printed - index * INTERVAL_MS];
          if (!pose || flown < 0) continue;
          const { x, y } = bounced(size, card, pose, toss, flown);
          const look = { face: pose.laid.card, dimmed: false, strip: card.height, covered: false };
          if (x > -card.width && x < size.width)
            sprites.draw(context, look, Math.round(x * surface.ratio), Math.round(y * surface.ratio));
        }
      }
      if (elapsed < ms - FADE_MS) return;
      context.save();
      context.globalCompositeOperation = 'destination-out';
      context.fillStyle = `rgb(0 0 0 / ${(0.4 * (elapsed - ms + FADE_MS)) / FADE_MS})`;
      context.fillRect(0, 0, context.canvas.width, context.canvas.height);
      context.restore();
    },
  };
}
