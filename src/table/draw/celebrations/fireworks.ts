import { SUITS } from '../../../core/card';
import { clamp, type Point } from '../../layout/geometry';
import type { Layout } from '../../layout/layout';
import { easeOut, FLYING_LAYER, type Pose } from '../motion';
import { strokesOf } from '../paint';
import { drawSuit } from '../shapes';
import type { Surface } from '../surface';
import { overTable, type Random, type Show } from './show';

const ROCKETS = 6;
const INTERVAL_MS = 430;
const RISE_MS = 520;
const BURST_MS = 1500;
const RETURN_MS = 300;
const RING_CARDS = 9;
const SPARKS = 28;
const SPARK_COLOURS = ['#ff7a85', '#7fd0ff', '#ffb347'];

const TURN = 2 * Math.PI;

/** Where it bursts, in shares of the table. */
interface Rocket extends Point {
  readonly start: number;
}

/** A piece of a burst flies out fast, slows, and sinks. `reach` is its share of the widest ring. */
function pieceAt({ size }: Layout, rocket: Rocket, angle: number, reach: number, burst: number): Point {
  const radius = Math.min(size.width, size.height) * 0.42;
  const out = radius * reach * easeOut(burst);
  return {
    x: rocket.x * size.width + Math.sin(angle) * out,
    y: rocket.y * size.height - Math.cos(angle) * out + radius * 0.45 * burst ** 2,
  };
}

/** A card rises from the foot of the table in its rocket's packet, and then takes its place in the ring. */
function flyingPose(layout: Layout, pose: Pose, rocket: Rocket, along: number, elapsed: number): Pose {
  const { size, card } = layout;
  const flown = elapsed - rocket.start;
  const risen = 1 - (1 - clamp(flown / RISE_MS, 0, 1)) ** 2;
  const burst = clamp((flown - RISE_MS) / BURST_MS, 0, 1);
  const { x, y } = pieceAt(layout, rocket, along * TURN, 0.72, burst);
  const scale = flown < 0 ? 0 : (0.4 + 0.5 * easeOut(burst)) * (1 - burst ** 5);
  return {
    ...pose,
    x: size.width / 2 + (x - size.width / 2) * risen - (card.width * scale) / 2,
    y: size.height + (y - size.height) * risen - (card.height * scale) / 2,
    scale,
    angle: ((along > 0.5 ? along - 1 : along) * easeOut(burst) + burst / 8) * TURN,
    turn: 1,
    strip: card.height,
    layer: FLYING_LAYER + rocket.start + along,
    resting: false,
  };
}

function drawSparks(surface: Surface, layout: Layout, rockets: readonly Rocket[], elapsed: number): void {
  const { context, palette, ratio } = surface;
  context.save();
  context.scale(ratio, ratio);
  context.lineCap = 'round';
  context.lineWidth = 1 + layout.card.width / 60;
  for (const [index, rocket] of rockets.entries()) {
    const burst = (elapsed - rocket.start - RISE_MS) / BURST_MS;
    if (burst <= 0 || burst >= 1) continue;
    context.globalAlpha = 1 - burst ** 3;
    for (let spark = 0; spark < SPARKS; spark++) {
      const [angle, reach] = [((spark + 0.5) / SPARKS) * TURN, spark % 2 ? 1.15 : 0.42];
      const [tail, head] = [Math.max(0, burst - 0.2) * 0.9, burst].map((when) =>
        pieceAt(layout, rocket, angle, reach, when),
      ) as [Point, Point];
      context.fillStyle = context.strokeStyle =
        spark % 2 ? palette.accent : (SPARK_COLOURS[index % SPARK_COLOURS.length] ?? '');
      context.beginPath();
      context.moveTo(tail.x, tail.y);
      context.lineTo(head.x, head.y);
      context.stroke();
      drawSuit(context, SUITS[index % 4] ?? 'S', head.x, head.y, 6 + layout.card.width * 0.12);
    }
  }
  context.restore();
}

/** Packets of cards shoot up, left and right in turn, and burst into rings among sparks. */
export function fireworks(random: Random): Show {
  const rockets = Array.from({ length: ROCKETS }, (_, index) => ({
    x: 0.5 + (index % 2 ? 1 : -1) * (0.06 + random() * 0.2),
    y: 0.22 + ((index % 3) + random()) * 0.13,
    start: index * INTERVAL_MS,
  }));
  const ms = (ROCKETS - 1) * INTERVAL_MS + RISE_MS + BURST_MS + RETURN_MS;
  return {
    ms,
    draw(surface, frame, elapsed): void {
      const { layout } = frame;
      // The piles shrink away, and come back at the end.
      const left = clamp(Math.max(RETURN_MS - elapsed, elapsed - ms + RETURN_MS) / RETURN_MS, 0, 1);
      const lying = frame.poses.map((pose) => ({
        ...pose,
        x: pose.x + ((1 - left) * pose.scale * layout.card.width) / 2,
        y: pose.y + ((1 - left) * pose.scale * layout.card.height) / 2,
        scale: pose.scale * left,
      }));
      const flying = rockets.flatMap((rocket, index) =>
        Array.from({ length: RING_CARDS }, (_, at) => {
          const pose = frame.poses[(index * RING_CARDS + at) % frame.poses.length];
          return pose ? [flyingPose(layout, pose, rocket, at / RING_CARDS, elapsed)] : [];
        }).flat(),
      );
      surface.show([
        ...strokesOf(surface, { ...frame, poses: [...lying, ...flying] }),
        overTable(layout, `sparks ${elapsed}`, drawSparks.bind(null, surface, layout, rockets, elapsed)),
      ]);
    },
  };
}
