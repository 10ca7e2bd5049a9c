import type { Layout } from '../../layout/layout';
import type { Stroke } from '../damage';
import type { Frame } from '../paint';
import type { Surface } from '../surface';

/** From 0 up to 1. */
export type Random = () => number;

/** One celebration. `frame` is the won table at rest. */
export interface Show {
  readonly ms: number;
  readonly draw: (surface: Surface, frame: Frame, elapsed: number) => void;
}

/** When its key changes, or it leaves the frame, the whole table is drawn again. */
export const overTable = ({ size }: Layout, key: string, draw: () => void): Stroke => ({
  key,
  box: { x: 0, y: 0, width: size.width, height: size.height },
  draw,
});
