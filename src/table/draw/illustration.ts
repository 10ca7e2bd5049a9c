import { parseCard } from '../../core/card';
import { isOn } from '../look';
import { cardMetrics, type CardMetrics } from '../layout/card-metrics';
import type { Box } from '../layout/geometry';
import { paintSlot } from './slots';
import { Surface } from './surface';

const WIDEST_CARD = 84;
const MARGIN = 6;
/** In widths of a card. */
const GAP = 0.4;

function paintArrow({ context, ratio, palette }: Surface, { x, y, width, height }: Box): void {
  const at = (across: number, down: number): [number, number] => [
    (x + width * across) * ratio,
    (y + height / 2 + width * down) * ratio,
  ];
  context.beginPath();
  context.moveTo(...at(0.2, 0));
  context.lineTo(...at(0.8, 0));
  context.moveTo(...at(0.6, -0.2));
  context.lineTo(...at(0.8, 0));
  context.lineTo(...at(0.6, 0.2));
  context.strokeStyle = palette.accent;
  context.lineWidth = width * 0.06 * ratio;
  context.lineCap = context.lineJoin = 'round';
  context.stroke();
}

const stripOf = (token: string, card: CardMetrics): number =>
  token === '#' ? card.width * 0.13 : card.indexHeight;

/** A card, a slot or an arrow, so many cards' widths from the left. */
interface Figure {
  readonly token: string;
  readonly column: number;
  readonly depthWith: (card: CardMetrics) => number;
}

function figuresIn(text: string): { figures: Figure[]; columns: number } {
  const figures: Figure[] = [];
  let columns = 0;
  for (const part of text.split('|')) {
    const rows = part.split('/').map((row): string[] => row.match(/\S+/g) ?? ['']);
    const isPile = rows.length === 1;
    const width = part.trim() === '.' ? GAP : isPile ? 1 : Math.max(...rows.map(({ length }) => length));
    for (const [row, tokens] of rows.entries())
      for (const [at, token] of tokens.entries())
        figures.push({
          token,
          column: columns + (isPile ? 0 : (width - tokens.length) / 2 + at),
          depthWith: (card) =>
            isPile
              ? tokens.slice(0, at).reduce((sum, under) => sum + stripOf(under, card), 0)
              : (row * card.height) / 2,
        });
    columns += width;
  }
  return { figures: figures.filter(({ token }) => token !== '.'), columns };
}

/**
 * A still picture of a canvas's `data-piles`, with the table's own cards.
 * Piles are parted by `|`, and run bottom to top: `#` is a
 * face-down card and `~9H` a dimmed one. A pile of `>` is an arrow, an empty one is a slot, and `.` a gap.
 * `JD / 4S 9H` is rows that lie half over one another, where `.` is a card that has gone.
 */
function drawIllustration(canvas: HTMLCanvasElement): void {
  const { figures, columns } = figuresIn(canvas.dataset['piles'] ?? '');
  const draw = (): void => {
    const { width } = canvas.getBoundingClientRect();
    const isHidden = width === 0;
    if (isHidden) return;
    const pitch = Math.min(WIDEST_CARD * 1.1, (width - MARGIN) / columns);
    const card = cardMetrics(Math.floor(pitch / 1.1), isOn('large-indices'));
    const height = Math.ceil(
      Math.max(...figures.map(({ depthWith }) => depthWith(card))) + card.height + 2 * MARGIN,
    );
    canvas.style.height = `${height}px`;
    const sprites = surface.begin({ width, height }, card);
    surface.context.clearRect(0, 0, canvas.width, canvas.height);
    for (const { token, column, depthWith } of figures) {
      const x = (width - columns * pitch + pitch - card.width) / 2 + column * pitch;
      const y = MARGIN + depthWith(card);
      const box = { x, y, width: card.width, height: card.height };
      const look = {
        face: parseCard(token.replace('~', '')),
        dimmed: token.startsWith('~'),
        strip: card.height,
        covered: false,
      };
      if (token === '') paintSlot(surface, box, card);
      else if (token === '>') paintArrow(surface, box);
      else sprites.draw(surface.context, look, Math.round(x * surface.ratio), Math.round(y * surface.ratio));
    }
  };
  const surface = new Surface(canvas, draw);
  // In the next frame, because drawing sets the height that is being observed.
  new ResizeObserver(() => requestAnimationFrame(draw)).observe(canvas);
  draw();
}

/** Draws each `Illustration` in a part of the page. */
export function drawIllustrations(within: ParentNode = document): void {
  for (const canvas of within.querySelectorAll<HTMLCanvasElement>('canvas[data-piles]'))
    drawIllustration(canvas);
}
