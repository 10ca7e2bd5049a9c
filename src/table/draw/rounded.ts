/** Begins a path round a box with round corners. The canvas's own `roundRect` is too new for the oldest browsers. */
export function traceRounded(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  width: number,
  height: number,
  wanted: number,
): void {
  const radius = Math.max(0, Math.min(wanted, width / 2, height / 2));
  const [right, bottom] = [x + width, y + height];
  context.beginPath();
  context.moveTo(x + radius, y);
  context.arcTo(right, y, right, bottom, radius);
  context.arcTo(right, bottom, x, bottom, radius);
  context.arcTo(x, bottom, x, y, radius);
  context.arcTo(x, y, right, y, radius);
  context.closePath();
}
