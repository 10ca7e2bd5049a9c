import { drawIllustration } from '../../table/draw/illustration';
import { startPageServices } from '../shell/page-services';
import { Messages } from '../kit/notices';

for (const canvas of document.querySelectorAll<HTMLCanvasElement>('canvas[data-piles]')) {
  drawIllustration(canvas);
}
startPageServices(new Messages());
