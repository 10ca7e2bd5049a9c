import { parseCard } from '../../core/card';
import { isOn } from '../look';
import { cardMetrics, type CardMetrics } from '../layout/card-metrics';
import type { Box } from '../layout/geometry';
import { paintSlot } from './slots';
import { Surface } from './surface';

const WIDEST_CARD = 84;
const MARGIN = 6;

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

/**
 * A still picture of a canvas's `data-piles`, with the table's own cards.
 * Piles are parted by `|`, and run bottom to top: `#` is a
 * face-down card and `~9H` a dimmed one. A pile of `>` is an arrow, and an empty one is a slot.
 */
function drawIllustration(canvas: HTMLCanvasElement): void {
  const piles = (canvas.dataset['piles'] ?? '').split('|').map((pile) => pile.match(/\S+/g) ?? []);
  const draw = (): void => {
    const { width } = canvas.getBoundingClientRect();
    const isHidden = width === 0;
    if (isHidden) return;
    const pitch = Math.min(WIDEST_CARD * 1.1, (width - MARGIN) / piles.length);
    const card = cardMetrics(Math.floor(pitch / 1.1), isOn('large-indices'));
    const offsetIn = (pile: readonly string[], depth: number): number =>
      pile.slice(0, depth).reduce((sum, token) => sum + stripOf(token, card), MARGIN);
    const height = Math.ceil(
      Math.max(...piles.map((pile) => offsetIn(pile, pile.length - 1))) + card.height + MARGIN,
    );
    canvas.style.height = `${height}px`;
    const sprites = surface.begin({ width, height }, card);
    surface.context.clearRect(0, 0, canvas.width, canvas.height);
    piles.forEach((pile, index) => {
      const x = (width - piles.length * pitch + pitch - card.width) / 2 + index * pitch;
      const box = { x, y: MARGIN, width: card.width, height: card.height };
      if (pile.length === 0) paintSlot(surface, box, card);
      pile.forEach((token, depth) => {
        const look = {
          face: parseCard(token.replace('~', '')),
          dimmed: token.startsWith('~'),
          strip: card.height,
          covered: false,
        };
        const y = offsetIn(pile, depth);
        if (token === '>') paintArrow(surface, box);
        else
          sprites.draw(surface.context, look, Math.round(x * surface.ratio), Math.round(y * surface.ratio));
      });
    });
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
