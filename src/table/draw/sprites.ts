import { COURT_NAMES, formatCard, type Face } from '../../core/card';
import type { CardMetrics } from '../layout/card-metrics';
import {
  drawBack,
  drawGhostPaper,
  drawIndex,
  drawPaper,
  drawPicture,
  drawSideIndex,
  type CardStyle,
} from './card-art';

export interface CardLook {
  readonly face: Face | undefined;
  readonly dimmed: boolean;
  readonly isGhost?: boolean | undefined;
  /** How much of the card shows. The index shrinks to fit it. */
  readonly strip: number;
  /** Whether the next card is known to hide all but the strip. */
  readonly covered: boolean;
  /** Whether to leave out its picture, of which the next row would show only scraps. */
  readonly isBare?: boolean;
  /** How much of its width shows, if the next card is known to lie across it. */
  readonly breadth?: number | undefined;
}

/** A shrunken index comes in steps of this share of its full size, so that few are ever drawn. */
const INDEX_STEP = 0.06;
const SMALLEST_INDEX = 6;

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

export type CourtFigures = ReadonlyMap<string, HTMLImageElement>;

/** The figures that load. A card without one keeps its large suit. */
export async function loadCourtFigures(): Promise<CourtFigures> {
  const figures = new Map<string, HTMLImageElement>();
  await Promise.allSettled(
    COURT_NAMES.map(async (name) => {
      const image = new Image();
      image.src = `${import.meta.env.BASE_URL}courts/${name}.svg`;
      await image.decode();
      figures.set(name, image);
    }),
  );
  return figures;
}

/** The layers of the cards at one size, each rasterised when first needed and then only copied. */
export class Sprites {
  readonly #style: CardStyle;
  readonly #ratio: number;
  readonly #figures: CourtFigures | undefined;
  /** Device pixels around each sprite, for the shadow. */
  readonly #margin: number;
  readonly #cache = new Map<string, HTMLCanvasElement>();
  #enlarged: Sprites | undefined;

  constructor(style: CardStyle, ratio: number, figures?: CourtFigures) {
    // Whole device pixels keep the edges crisp.
    const snap = (length: number): number => Math.round(length * ratio) / ratio;
    const card: CardMetrics = {
      ...style.card,
      width: snap(style.card.width),
      height: snap(style.card.height),
    };
    const font = style.art?.face?.font ?? style.palette.font;
    this.#style = { ...style, card, palette: { ...style.palette, font } };
    this.#ratio = ratio;
    this.#figures = card.hasFigures || style.art?.face ? figures : undefined;
    this.#margin = Math.ceil(Math.max(3, card.width * 0.05) * ratio);
  }

  /** Draws a card with its corner at a point, on a context that counts in device pixels. */
  draw(
    context: CanvasRenderingContext2D,
    { face, dimmed, isGhost, strip, covered, isBare, breadth }: CardLook,
    x: number,
    y: number,
  ): void {
    const style = this.#style;
    const { card } = style;
    const shown = covered ? Math.ceil((strip + card.radius) * this.#ratio) + 2 * this.#margin : Infinity;
    const copy = (key: string, height: number, paint: (context: CanvasRenderingContext2D) => void): void => {
      const sprite = this.#cache.get(key) ?? this.#rasterise(key, height, paint);
      const rows = Math.min(sprite.height, shown);
      context.drawImage(
        sprite,
        0,
        0,
        sprite.width,
        rows,
        x - this.#margin,
        y - this.#margin,
        sprite.width,
        rows,
      );
    };
    if (!face) {
      copy('back', card.height, (layer) => {
        drawBack(layer, style);
      });
      return;
    }
    copy(isGhost ? 'ghost' : `paper ${dimmed}`, card.height, (layer) => {
      if (isGhost) drawGhostPaper(layer, style);
      else drawPaper(layer, style, dimmed);
    });
    const name = formatCard(face);
    const whole = style.art?.face;
    if (whole?.isReadable(card, strip, breadth)) {
      copy(`${name} whole ${dimmed && style.palette.bandsReds}`, card.height, (layer) => {
        whole.draw(layer, style, face, dimmed, this.#figures?.get(name));
      });
      return;
    }
    if (breadth) {
      copy(`${name} side`, card.height, (layer) => {
        drawSideIndex(layer, style, face, breadth);
      });
      return;
    }
    const steps = Math.max(0, Math.round((1 - strip / card.indexHeight) / INDEX_STEP));
    const indexHeight = card.indexHeight * (1 - steps * INDEX_STEP);
    if (indexHeight >= SMALLEST_INDEX) {
      copy(`${name} ${steps} ${dimmed && style.palette.bandsReds}`, indexHeight, (layer) => {
        drawIndex(layer, style, face, indexHeight, dimmed);
      });
    }
    const figure = this.#figures?.get(name);
    const isOwn = card.detailed || figure !== undefined;
    // A wide fan shows the top of a figure or of the pips. Half of one large suit would only be a blot.
    if (!isBare && !whole && (!covered || (isOwn && strip > card.widestStrip + card.width / 4)))
      copy(isOwn ? name : face.suit, card.height, (layer) => {
        drawPicture(layer, style, face, figure);
      });
  }

  /** The same cards so many times larger, and as sharp. */
  enlarged(scale: number): Sprites {
    const ratio = this.#ratio * scale;
    if (scale === 1) return this;
    if (this.#enlarged && this.#enlarged.#ratio === ratio) return this.#enlarged;
    this.#enlarged?.release();
    return (this.#enlarged = new Sprites(this.#style, ratio, this.#figures));
  }

  /** iOS limits the memory of all canvases together, and is slow to collect those that are dropped. */
  release(): void {
    for (const sprite of this.#cache.values()) sprite.width = sprite.height = 0;
    this.#cache.clear();
    this.#enlarged?.release();
  }

  #rasterise(
    key: string,
    height: number,
    paint: (context: CanvasRenderingContext2D) => void,
  ): HTMLCanvasElement {
    const sprite = document.createElement('canvas');
    sprite.width = Math.ceil(this.#style.card.width * this.#ratio) + 2 * this.#margin;
    sprite.height = Math.ceil(height * this.#ratio) + 2 * this.#margin;
    const context = contextOf(sprite);
    context.setTransform(this.#ratio, 0, 0, this.#ratio, this.#margin, this.#margin);
    paint(context);
    this.#cache.set(key, sprite);
    return sprite;
  }
}
