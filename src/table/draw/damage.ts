import { union, type Box } from '../layout/geometry';

/** One thing in a frame. Two with the same key look the same, and neither strays outside its box. */
export interface Stroke {
  readonly key: string;
  readonly box: Box;
  readonly draw: () => void;
}

/** The part of the picture that differs between two frames, if any does. */
export function damageBetween(before: readonly Stroke[], after: readonly Stroke[]): Box | undefined {
  const onlyIn = (strokes: readonly Stroke[], others: readonly Stroke[]): Box[] => {
    const keys = new Set(others.map(({ key }) => key));
    return strokes.filter(({ key }) => !keys.has(key)).map(({ box }) => box);
  };
  const [first, ...rest] = [...onlyIn(before, after), ...onlyIn(after, before)];
  return first && union(first, ...rest);
}
