import type { Corner, Point } from '../layout/geometry';
import type { CardLayout, Layout } from '../layout/layout';

/** A card as it is drawn at one instant. */
export interface Pose extends Point {
  readonly laid: CardLayout;
  /** From 0, face down, to 1, face up. */
  readonly turn: number;
  readonly scale: number;
  readonly strip: number;
  /** Higher layers are drawn later. */
  readonly layer: number;
  readonly resting: boolean;
  readonly angle?: number;
}

interface Tween {
  readonly from: Pose;
  readonly to: Pose;
  readonly start: number;
  /** Whether the card travels over the others. */
  readonly flies: boolean;
}

const DURATION_MS = 220;
const LONGEST_STAGGER_MS = 28;
const LONGEST_CASCADE_MS = 450;

const PLACE_LAYERS = 128;
export const OPENED_LAYER = 32 * PLACE_LAYERS;
export const FLYING_LAYER = 64 * PLACE_LAYERS;

const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
export const easeOut = (share: number): number => 1 - (1 - share) ** 3;

function restingPoses(layout: Layout): Pose[] {
  return layout.places
    .flatMap(({ cards }) => cards)
    .map((laid) => ({
      laid,
      x: laid.x,
      y: laid.y,
      turn: laid.faceUp ? 1 : 0,
      scale: laid.scale ?? 1,
      strip: laid.strip,
      layer: (laid.place === layout.opened ? OPENED_LAYER : laid.place * PLACE_LAYERS) + laid.depth,
      resting: true,
    }));
}

function poseAt({ from, to, start, flies }: Tween, now: number): Pose {
  const elapsed = (now - start) / DURATION_MS;
  if (elapsed >= 1) return to;
  if (elapsed <= 0) return from;
  const share = easeOut(elapsed);
  return {
    laid: to.laid,
    x: mix(from.x, to.x, share),
    y: mix(from.y, to.y, share),
    turn: mix(from.turn, to.turn, elapsed),
    scale: mix(from.scale, to.scale, to.scale < from.scale ? elapsed ** 2 : share),
    strip: mix(from.strip, to.strip, share),
    layer: flies ? FLYING_LAYER + to.layer : to.layer,
    resting: false,
  };
}

/** Animation by comparison: given a new layout, each card eases there from wherever it is now. */
export class Motion {
  #tweens = new Map<number, Tween>();
  #next: Layout | undefined;
  #endsAt = 0;

  isMoving(now: number): boolean {
    return now < this.#endsAt || this.#next !== undefined;
  }

  jumpTo(layout: Layout): void {
    this.#next = undefined;
    this.#endsAt = 0;
    this.#tweens = new Map(
      restingPoses(layout).map((to) => [to.laid.card.id, { from: to, to, start: -Infinity, flies: false }]),
    );
  }

  /** Sends every card out from one point, row by row. */
  deal(layout: Layout, origin: Corner, now: number): void {
    this.jumpTo(layout);
    const dealt = restingPoses(layout)
      .filter(({ laid }) => layout.position[laid.place]?.kind !== 'stock')
      .sort((a, b) => a.laid.depth - b.laid.depth || a.laid.place - b.laid.place);
    const packed = (to: Pose, index: number): Pose => {
      const strip = index === dealt.length - 1 ? layout.card.height : 0;
      return {
        ...to,
        x: origin.x,
        y: origin.y,
        scale: origin.scale ?? 1,
        turn: 0,
        strip,
        layer: OPENED_LAYER - 1,
      };
    };
    this.#cascade(dealt.map((to, index) => ({ from: packed(to, index), to, start: now, flies: true })));
  }

  /** Goes to a layout, and from there to `then` if there is one. */
  moveTo(layout: Layout, now: number, then?: Layout): void {
    this.#next = then;
    const oneByOne: Tween[] = [];
    for (const to of restingPoses(layout)) {
      const running = this.#tweens.get(to.laid.card.id);
      const from = running ? poseAt(running, now) : to;
      const sameGoal = running?.to.x === to.x && running.to.y === to.y && running.to.turn === to.turn;
      if (running && sameGoal && running.to.laid.place === to.laid.place) {
        this.#tweens.set(to.laid.card.id, { ...running, to });
        continue;
      }
      const changesPlace = from.laid.place !== to.laid.place;
      const tween = { from, to, start: now, flies: changesPlace || from.layer >= FLYING_LAYER };
      const kinds = [from, to].map(({ laid }) => layout.position[laid.place]?.kind);
      if (changesPlace && (kinds.includes('stock') || kinds.includes('foundation'))) oneByOne.push(tween);
      else this.#start(tween);
    }
    // Foundations fill from the bottom. Other cards leave from the top.
    const rank = ({ to: { laid } }: Tween): number =>
      layout.position[laid.place]?.kind === 'foundation' ? laid.depth : -1;
    this.#cascade(oneByOne.sort((a, b) => rank(a) - rank(b) || b.from.layer - a.from.layer));
  }

  /** Puts cards down where a drag let go of them, to ease on from there. */
  release(poses: readonly Pose[]): void {
    for (const pose of poses)
      this.#tweens.set(pose.laid.card.id, { from: pose, to: pose, start: -Infinity, flies: true });
  }

  poses(now: number): Pose[] {
    if (this.#next && now >= this.#endsAt) this.moveTo(this.#next, now);
    return [...this.#tweens.values()].map((tween) => poseAt(tween, now));
  }

  #cascade(tweens: readonly Tween[]): void {
    const stagger = Math.min(LONGEST_STAGGER_MS, LONGEST_CASCADE_MS / tweens.length);
    tweens.forEach((tween, index) => {
      this.#start({ ...tween, start: tween.start + index * stagger });
    });
  }

  #start(tween: Tween): void {
    this.#tweens.set(tween.to.laid.card.id, { ...tween, from: { ...tween.from, resting: false } });
    this.#endsAt = Math.max(this.#endsAt, tween.start + DURATION_MS);
  }
}
