import type { Run } from '../../core/position';
import { pacedNow, prefersStillness } from '../look';
import type { Corner, Point } from '../layout/geometry';
import { cardsInRun } from '../layout/hit';
import { cardBox, type Layout } from '../layout/layout';
import type { Celebration } from './celebrations/celebration';
import type { Marks } from './marks';
import { FLYING_LAYER, Motion, type Pose } from './motion';
import { strokesOf } from './paint';
import { Surface } from './surface';

/** A run in the player's hand, with the corner of its first card. */
export interface Carried {
  readonly run: Run;
  readonly at: Point;
}

export type Entrance = 'jump' | 'deal' | 'move';

function carriedPoses(layout: Layout, { run, at }: Carried): Pose[] {
  const { card, size } = layout;
  const strip = Math.min(card.widestStrip, (size.height * 0.8 - card.height) / run.count);
  return cardsInRun(layout, run).map((laid, index) => ({
    laid,
    x: at.x,
    y: at.y + index * strip,
    turn: 1,
    scale: laid.scale ?? 1,
    strip: index === run.count - 1 ? card.height : strip,
    layer: 2 * FLYING_LAYER + index,
    resting: true,
  }));
}

/** The canvas over time. It draws a frame when something changes, and goes on only while something moves. */
export class Stage {
  readonly #surface: Surface;
  readonly #motion = new Motion();
  #layout: Layout | undefined;
  #marks: Marks = {};
  #carried: Carried | undefined;
  #celebration: Celebration | undefined;
  #frameRequested = false;

  constructor(canvas: HTMLCanvasElement, signal: AbortSignal) {
    this.#surface = new Surface(canvas, this.#requestFrame.bind(this), { signal });
  }

  /** `via` is a layout to pass through, such as a finished run before it leaves. */
  show(layout: Layout, entrance: Entrance, via?: Layout): void {
    const now = pacedNow();
    if (layout.position !== this.#layout?.position) this.#celebration = undefined;
    this.#layout = layout;
    if (entrance === 'jump' || prefersStillness()) this.#motion.jumpTo(layout);
    else if (entrance === 'deal') this.#motion.deal(layout, this.#dealOrigin(layout), now);
    else if (via) this.#motion.moveTo(via, now, layout);
    else this.#motion.moveTo(layout, now);
    this.#requestFrame();
  }

  mark(marks: Marks): void {
    this.#marks = marks;
    this.#requestFrame();
  }

  /** With nothing, lets go: the cards ease back unless a new layout takes them elsewhere. */
  carry(carried: Carried | undefined): void {
    const layout = this.#layout;
    if (layout && this.#carried && !carried && !prefersStillness()) {
      this.#motion.release(carriedPoses(layout, this.#carried));
      this.#motion.moveTo(layout, pacedNow());
    }
    this.#carried = carried;
    this.#requestFrame();
  }

  /** Begins once the cards have come to rest. */
  async celebrate(random: () => number): Promise<void> {
    if (prefersStillness()) return;
    const [won, wonAt] = [this.#layout?.position, performance.now()];
    const shows = await import('./celebrations/celebration').catch(() => undefined);
    if (won === this.#layout?.position) this.#celebration = shows?.celebration(random, wonAt);
    this.#requestFrame();
  }

  #dealOrigin(layout: Layout): Corner {
    const stock = layout.places.find(({ place }) => place.kind === 'stock');
    return stock?.cards.at(-1) ?? { x: (layout.size.width - layout.card.width) / 2, y: layout.size.height };
  }

  #requestFrame(): void {
    if (this.#frameRequested) return;
    this.#frameRequested = true;
    requestAnimationFrame(() => {
      this.#frameRequested = false;
      if (this.#layout) this.#drawFrame(this.#layout, pacedNow());
    });
  }

  #drawFrame(layout: Layout, now: number): void {
    const inHand = this.#carried ? carriedPoses(layout, this.#carried) : [];
    const onTable = this.#motion
      .poses(now)
      .filter((pose) => !inHand.some(({ laid }) => laid.card === pose.laid.card));
    const moving = this.#motion.isMoving(now);
    const frame = {
      layout,
      poses: [...onTable, ...inHand],
      marks: this.#marks,
      carried: inHand.map((pose) => cardBox(layout, pose)),
    };
    const celebrating = !moving && this.#celebration?.(this.#surface, frame, now);
    if (!celebrating) this.#surface.show(strokesOf(this.#surface, frame));
    if (moving || celebrating) this.#requestFrame();
  }
}
