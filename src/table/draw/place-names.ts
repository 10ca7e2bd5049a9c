import type { Move } from '../../core/rules';
import { grown } from '../layout/geometry';
import type { Layout } from '../layout/layout';
import { nameTags } from '../layout/name-tags';
import type { Stroke } from './damage';
import type { Surface } from './surface';

/** The numbers and letters that a hint's words call the places by. Those of its move are gold. */
export const nameStrokes = ({ context, ratio, palette }: Surface, layout: Layout, move: Move): Stroke[] =>
  nameTags(layout).map(({ place, text, x, y, radius }) => {
    const isNamed = move.kind === 'carry' && (move.from === place || move.to === place);
    const [ground, ink] = isNamed ? [palette.gold, palette.ink] : [palette.ink, palette.card];
    const draw = (): void => {
      const scale = (radius * ratio) / 10;
      const disc = new Path2D('M0-10A10 10 0 1 0 .01-10');
      context.save();
      context.setTransform(scale, 0, 0, scale, x * ratio, y * ratio);
      Object.assign(context, { fillStyle: ground, strokeStyle: ink, lineWidth: 1, textAlign: 'center' });
      context.fill(disc);
      context.stroke(disc);
      Object.assign(context, { fillStyle: ink, font: `600 15px ${palette.font}` });
      context.fillText(text, 0, 5.3, 14);
      context.restore();
    };
    return { key: [text, x, y, isNamed].join(), box: grown({ x, y, width: 0, height: 0 }, radius + 2), draw };
  });
