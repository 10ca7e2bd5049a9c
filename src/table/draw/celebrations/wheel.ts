import { SUITS } from '../../../core/card';
import { clamp } from '../../layout/geometry';
import type { Layout } from '../../layout/layout';
import { easeOut, FLYING_LAYER, type Pose } from '../motion';
import { strokesOf } from '../paint';
import { drawSuit } from '../shapes';
import type { Surface } from '../surface';
import { overTable, type Show } from './show';

const WHEEL_MS = 3800;
const TRAVEL_MS = 650;
const STAGGER_MS = 450;
const WHEEL_CARDS = 52;
const CONFETTI = 70;

function wheelPoses(layout: Layout, poses: readonly Pose[], elapsed: number): Pose[] {
  const { size, card } = layout;
  const radius = Math.max(card.height, Math.min(size.width, size.height) / 2 - card.height * 0.6);
  const inWheel = [...poses].sort((a, b) => a.layer - b.layer);
  const every = Math.ceil(inWheel.length / WHEEL_CARDS);
  return inWheel.map((pose, index) => {
    const along = index / inWheel.length;
    const out = clamp((elapsed - along * STAGGER_MS) / TRAVEL_MS, 0, 1);
    const back = clamp((elapsed - (WHEEL_MS - TRAVEL_MS)) / TRAVEL_MS, 0, 1);
    const share = easeOut(out) * (1 - easeOut(back));
    if (share === 0 || (index + 1) % every !== 0) return { ...pose, resting: false };
    const angle = (along - 0.5 + elapsed / 9000) * 2 * Math.PI;
    return {
      ...pose,
      x: pose.x + share * ((size.width - card.width) / 2 + Math.sin(angle) * radius - pose.x),
      y: pose.y + share * ((size.height - card.height) / 2 - Math.cos(angle) * radius - pose.y),
      scale: pose.scale + share * (1 - pose.scale),
      angle: angle * share,
      strip: card.height,
      layer: FLYING_LAYER + index,
      resting: false,
    };
  });
}

/** Evenly scattered values from 0 to 1 that need no random numbers. */
const scatter = (index: number, irrational: number): number => (index * irrational) % 1;

function drawConfetti({ context, palette, ratio }: Surface, { size, card }: Layout, elapsed: number): void {
  for (let index = 0; index < CONFETTI; index++) {
    const fallen = (elapsed - scatter(index, Math.SQRT2) * 1400) / (1600 + scatter(index, Math.PI) * 800);
    if (fallen <= 0 || fallen >= 1) continue;
    const x = scatter(index, 0.618034) * size.width + Math.sin(fallen * 7 + index) * card.width * 0.3;
    context.save();
    context.translate(x * ratio, (fallen * 1.1 - 0.05) * size.height * ratio);
    context.rotate(fallen * 6 + index);
    context.fillStyle = index % 3 === 0 ? palette.card : palette.accent;
    drawSuit(
      context,
      SUITS[index % 4] ?? 'S',
      0,
      0,
      (8 + card.width * 0.14 * scatter(index, Math.E)) * ratio,
    );
    context.restore();
  }
}

/** The cards fly out into a wheel, which turns under confetti, and then go back to where they lay. */
export const wheel = (): Show => ({
  ms: WHEEL_MS,
  draw(surface, frame, elapsed): void {
    const { layout, poses } = frame;
    surface.show([
      ...strokesOf(surface, { ...frame, poses: wheelPoses(layout, poses, elapsed) }),
      overTable(layout, `confetti ${elapsed}`, drawConfetti.bind(null, surface, layout, elapsed)),
    ]);
  },
});
