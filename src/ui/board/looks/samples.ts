import { drawBack } from '../../../table/draw/card-art';
import { painterOf } from '../../../table/draw/chosen/art';
import { readPalette } from '../../../table/draw/palette';
import { contextOf } from '../../../table/draw/sprites';
import { cardMetrics } from '../../../table/layout/card-metrics';
import { layerOf } from './cloth';

const CARD = cardMetrics(56);

async function drawPattern(canvas: HTMLCanvasElement, pattern: string): Promise<void> {
  const back = await painterOf(pattern);
  const ratio = Math.ceil(devicePixelRatio);
  Object.assign(canvas, { width: CARD.width * ratio, height: CARD.height * ratio });
  const context = contextOf(canvas);
  context.scale(ratio, ratio);
  drawBack(context, { card: CARD, palette: readPalette(), art: { back } });
}

async function drawTexture(patch: HTMLElement, texture: string): Promise<void> {
  const layer = await layerOf(texture);
  // Twice over, or so small a patch would look plain.
  patch.style.background = `${layer}, ${layer}, var(--felt)`;
}

/** Draws the picture beside each radio button of a pattern or a texture, in the chosen colours. */
export function drawSamples(sheet: HTMLElement): void {
  for (const input of sheet.querySelectorAll<HTMLInputElement>('.pictures label:not([hidden]) input')) {
    const sample = input.nextElementSibling;
    if (sample instanceof HTMLCanvasElement) void drawPattern(sample, input.value);
    else if (sample instanceof HTMLElement) void drawTexture(sample, input.value);
  }
}
