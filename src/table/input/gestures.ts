import type { Run } from '../../core/position';
import type { Carried } from '../draw/stage';
import { clamp, distance, overlapArea, type Corner, type Point } from '../layout/geometry';
import { cardAt, hitTest, mostOverlapped, type Hit } from '../layout/hit';
import { cardBox, isReadable, type Layout } from '../layout/layout';
import type { Hand } from './hand';

export interface GestureHost {
  readonly layout: () => Layout;
  /** Opens out a folded pile, or with nothing, closes it. */
  readonly open: (place: number | undefined) => void;
  /** Shows a run in the hand with the place it would drop on, or with nothing, lets it go. */
  readonly carry: (carried: Carried | undefined, aimed?: number) => void;
  /** The press has left other cards where it was, which a second tap must not play. */
  readonly uncovered: () => void;
}

interface Press {
  readonly hit: Hit;
  readonly start: Point;
  /** The corner of the card that was pressed. */
  readonly corner: Corner;
  /** The cards that a drag would carry. */
  readonly run: Run | undefined;
  /** The places that would take them, or pass them on to one that would. */
  readonly takers: readonly number[];
  readonly opensPile: boolean;
  furthest: number;
}

/** The cards start to follow a pointer after this many pixels, though it may still turn out to be a tap. */
const DRAG_FROM = 5;
/** A card that is this much over its own lane is being put back, whatever else it touches. */
const PUT_BACK_SHARE = 0.75;

/** In a clearing game, a tap this soon after one that cleared a card, and on the same spot, is its echo. */
const ECHO_MS = 400;

/** How far a press may wander, however slowly, and still be a tap. */
const tapSlop = (layout: Layout): number => clamp(layout.card.width * 0.33, 14, 26);

/** Tells taps from drags, for one pointer at a time. */
export class Gestures {
  readonly #hand: Hand;
  readonly #host: GestureHost;
  #press: Press | undefined;
  #cleared: { readonly point: Point; readonly at: number } | undefined;

  constructor(hand: Hand, host: GestureHost) {
    this.#hand = hand;
    this.#host = host;
  }

  /** Returns whether the press is on something, and so worth following. */
  down(point: Point): boolean {
    const layout = this.#host.layout();
    const hit = hitTest(layout, point);
    if (!hit) {
      this.#host.open(undefined);
      this.#hand.hold(undefined);
      return false;
    }
    const card = cardAt(layout, hit);
    const isTarget = this.#hand.held !== undefined && this.#hand.held.from !== hit.place;
    const isClosed = layout.places[hit.place]?.folded === true && layout.opened !== hit.place;
    const opensPile = isClosed && !isTarget && !(card?.liftable && isReadable(layout, card));
    if (layout.opened !== hit.place) this.#host.open(opensPile ? hit.place : undefined);
    const run = card?.liftable ? this.#hand.runAt(hit) : undefined;
    const targets = run ? this.#hand.targetsOf(run) : [];
    const takers = [...layout.places.keys()].filter(
      (place) => run && targets.includes(this.#hand.placeMeant(run, place)),
    );
    this.#press = { hit, start: point, corner: card ?? point, run, takers, opensPile, furthest: 0 };
    return true;
  }

  move(point: Point): void {
    const press = this.#press;
    if (!press) return;
    press.furthest = Math.max(press.furthest, distance(point, press.start));
    const isTap = this.#isTap(press);
    // A wobble must not disturb a selection, or close the pile that is being read.
    const delicate = this.#hand.held !== undefined || this.#host.layout().opened !== undefined;
    if (!press.run || press.furthest < DRAG_FROM || (isTap && delicate)) return;
    this.#hand.hold(undefined);
    this.#host.open(undefined);
    const at = this.#cornerAt(press, point);
    this.#host.carry(
      { run: press.run, at },
      isTap ? undefined : this.#dropPlace(press.run, press.takers, at),
    );
  }

  rightClick(point: Point): void {
    const hit = hitTest(this.#host.layout(), point);
    if (hit && this.#hand.sendHome(hit)) this.#host.uncovered();
  }

  up(point: Point, now: number): void {
    this.move(point);
    const press = this.#press;
    this.cancel();
    if (!press) return;
    const layout = this.#host.layout();
    const isStock = this.#hand.isStock(press.hit);
    if (press.opensPile && (this.#isTap(press) || !press.run)) {
      this.#host.uncovered();
    } else if (press.run && !this.#isTap(press)) {
      const place = this.#dropPlace(press.run, press.takers, this.#cornerAt(press, point));
      if (place !== undefined) this.#hand.drop(press.run, place);
    } else if (this.#isTap(press) || isStock || hitTest(layout, point)?.place === press.hit.place) {
      if (layout.clearing) this.#tapToClear(press, now);
      else if (this.#hand.tap(press.hit, now)) this.#host.uncovered();
      if (press.run) this.#host.open(undefined);
    } else {
      const run = this.#hand.runAt(press.hit);
      if (run) this.#hand.tryToLift(run);
    }
  }

  /** Ends a press with no effect. */
  cancel(): void {
    if (this.#press) this.#host.carry(undefined);
    this.#press = undefined;
  }

  /** Cards lie closer than the page's guard against second taps can tell apart, and are played faster. */
  #tapToClear({ hit, start }: Press, now: number): void {
    const [layout, last] = [this.#host.layout(), this.#cleared];
    const isEcho = last && now - last.at < ECHO_MS && distance(start, last.point) < tapSlop(layout);
    if (isEcho && layout.position[hit.place]?.kind === 'pile') return;
    this.#hand.tap(hit, now);
    this.#cleared = this.#host.layout().position === layout.position ? undefined : { point: start, at: now };
  }

  #isTap(press: Press): boolean {
    return press.furthest <= tapSlop(this.#host.layout());
  }

  #cornerAt({ corner, start }: Press, point: Point): Corner {
    return { x: corner.x + point.x - start.x, y: corner.y + point.y - start.y, scale: corner.scale };
  }

  /** The legal place that the card overlaps most, else an illegal one so that the player learns why not. */
  #dropPlace(run: Run, takers: readonly number[], corner: Corner): number | undefined {
    const layout = this.#host.layout();
    const box = cardBox(layout, corner);
    const exit = this.#hand.exitFor(run);
    if (exit !== undefined) {
      // With only one way to go, a flick is enough.
      const atHome = overlapArea(box, layout.boxes[run.from] ?? box) / (box.width * box.height);
      return atHome < PUT_BACK_SHARE ? exit : undefined;
    }
    const inPlay = layout.places.flatMap(({ cards }, place) =>
      !layout.clearing || cards.at(-1)?.liftable ? place : [],
    );
    const nearest = mostOverlapped(layout, box, inPlay);
    const isHome = nearest?.place === run.from;
    if (isHome && nearest.share >= PUT_BACK_SHARE) return undefined;
    const place = mostOverlapped(layout, box, takers)?.place ?? (isHome ? undefined : nearest?.place);
    return place === undefined ? undefined : this.#hand.placeMeant(run, place);
  }
}
