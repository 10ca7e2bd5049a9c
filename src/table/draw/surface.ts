import { onLookChange } from '../look';
import type { CardMetrics } from '../layout/card-metrics';
import { overlapArea, type Box, type Size } from '../layout/geometry';
import type { ChosenArt } from './card-art';
import { contextOf, loadCourtFigures, Sprites, type CourtFigures } from './sprites';
import { damageBetween, type Stroke } from './damage';
import { readPalette, type Palette } from './palette';
import { traceRounded } from './shapes';

/** Safari refuses a larger canvas. */
const MOST_PIXELS = 16_000_000;

/** A box in whole device pixels, as the canvas's methods take it. */
const pixelsOf = ({ ratio }: Surface, { x, y, width, height }: Box): [number, number, number, number] => [
  Math.round(x * ratio),
  Math.round(y * ratio),
  Math.round(width * ratio),
  Math.round(height * ratio),
];

export function trace(surface: Surface, box: Box, radius: number): void {
  traceRounded(surface.context, ...pixelsOf(surface, box), radius * surface.ratio);
}

let courtFigures: Promise<CourtFigures> | undefined;

/** Nothing for a player who has the usual cards, or if the others cannot be fetched. */
export const fetchArt = async (): Promise<ChosenArt | undefined> =>
  /face-|pattern-|back-photo/.test(document.documentElement.className)
    ? import('./chosen/art').then(
        ({ chosenArt }) => chosenArt(),
        () => undefined,
      )
    : undefined;

/**
 * A canvas with one pixel for each of the screen's, and the sprites to match. It asks for a redraw
 * whenever those go stale: on zoom, on a move to another screen, on a change of colours, and when the font or the art arrives.
 */
export class Surface {
  readonly context: CanvasRenderingContext2D;
  palette: Palette = readPalette();
  ratio = 1;
  readonly #canvas: HTMLCanvasElement;
  readonly #redraw: () => void;
  #figures: CourtFigures | undefined;
  #wantsFigures = false;
  #art: ChosenArt | undefined;
  #sprites: Sprites | undefined;
  #spritesKey = '';
  /** What is on the canvas, unless it has to be drawn afresh. */
  #drawn: readonly Stroke[] | undefined;

  constructor(canvas: HTMLCanvasElement, redraw: () => void, until: { signal?: AbortSignal } = {}) {
    this.#canvas = canvas;
    this.#redraw = redraw;
    this.context = contextOf(canvas);
    const repaint = (): void => {
      this.#repaint();
    };
    document.fonts.load(`600 16px ${this.palette.font}`).then(repaint, repaint);
    // A phone may throw away the pixels of a page in the background, and only some browsers say so.
    canvas.addEventListener('contextrestored', repaint);
    document.addEventListener('visibilitychange', repaint, until);
    for (const back of ['pageshow', 'focus']) addEventListener(back, repaint, until);
    until.signal?.addEventListener('abort', () => this.#sprites?.release());
    visualViewport?.addEventListener('resize', redraw, until);
    this.#watchPixelRatio(until);
    onLookChange(repaint, until);
    void this.#followArt();
  }

  /** Sizes the canvas for a frame, and gives the sprites to draw it with, in device pixels. */
  begin(size: Size, card: CardMetrics): Sprites {
    // Pinch zoom goes in whole steps, or each frame of the gesture would draw the cards anew.
    const wanted = devicePixelRatio * Math.ceil((visualViewport?.scale ?? 1) - 0.05);
    this.ratio = Math.min(
      Math.max(wanted, devicePixelRatio),
      Math.sqrt(MOST_PIXELS / (size.width * size.height)),
    );
    const width = Math.round(size.width * this.ratio);
    const height = Math.round(size.height * this.ratio);
    if (this.#canvas.width !== width || this.#canvas.height !== height) {
      Object.assign(this.#canvas, { width, height });
      this.#drawn = undefined;
    }
    if ((card.hasFigures || this.#art?.face) && !this.#wantsFigures) void this.#fetchFigures();
    const key = `${card.width} ${card.height} ${card.indexFill} ${this.ratio}`;
    if (!this.#sprites || key !== this.#spritesKey) {
      this.#sprites?.release();
      this.#sprites = new Sprites({ card, palette: this.palette, art: this.#art }, this.ratio, this.#figures);
      this.#spritesKey = key;
      this.#drawn = undefined;
    }
    return this.#sprites;
  }

  /** Makes the canvas show these strokes, by drawing only where they differ from the last ones. */
  show(strokes: readonly Stroke[]): void {
    const { context, ratio } = this;
    const whole = { x: 0, y: 0, width: this.#canvas.width / ratio, height: this.#canvas.height / ratio };
    const parts = this.#drawn ? damageBetween(this.#drawn, strokes) : [whole];
    this.#drawn = strokes;
    for (const part of parts) {
      const pixels = pixelsOf(this, part);
      context.save();
      context.beginPath();
      context.rect(...pixels);
      context.clip();
      context.clearRect(...pixels);
      for (const { box, draw } of strokes) if (overlapArea(box, part) > 0) draw();
      context.restore();
    }
  }

  async #fetchFigures(): Promise<void> {
    this.#wantsFigures = true;
    this.#figures = await (courtFigures ??= loadCourtFigures());
    this.#repaint();
  }

  async #followArt(): Promise<void> {
    const art = await fetchArt();
    if (art === this.#art) return;
    this.#art = art;
    this.#repaint();
  }

  #repaint(): void {
    void this.#followArt();
    this.palette = readPalette();
    this.#sprites?.release();
    this.#sprites = undefined;
    this.#redraw();
  }

  #watchPixelRatio(until: { signal?: AbortSignal }): void {
    const changed = (): void => {
      this.#redraw();
      this.#watchPixelRatio(until);
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
      ...until,
      once: true,
    });
  }
}
