import { drawIllustration } from '../table/draw/illustration';
import { keepOfflineCopy } from './install/updates';
import { Messages } from './messages';

for (const canvas of document.querySelectorAll<HTMLCanvasElement>('canvas[data-piles]')) {
  drawIllustration(canvas);
}
keepOfflineCopy(new Messages());
