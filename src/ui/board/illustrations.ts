import { drawIllustration } from '../../table/draw/illustration';

/** Draws each `Illustration` in a part of the page. */
export function drawIllustrations(within: ParentNode = document): void {
  for (const canvas of within.querySelectorAll<HTMLCanvasElement>('canvas[data-piles]'))
    drawIllustration(canvas);
}
