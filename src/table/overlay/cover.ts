import type { Box, Point } from '../layout/geometry';

/** Lays an element over a box of the table. `origin` is the corner of its parent. */
export function cover(element: HTMLElement, box: Box, origin: Point = { x: 0, y: 0 }): void {
  Object.assign(element.style, {
    left: `${box.x - origin.x}px`,
    top: `${box.y - origin.y}px`,
    width: `${box.width}px`,
    height: `${box.height}px`,
  });
}
