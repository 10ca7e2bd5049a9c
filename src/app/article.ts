import { drawIllustration } from '../table/draw/illustration';
import { startPageServices } from './page-services';
import { Messages } from './messages';

for (const canvas of document.querySelectorAll<HTMLCanvasElement>('canvas[data-piles]')) {
  drawIllustration(canvas);
}
startPageServices(new Messages());
