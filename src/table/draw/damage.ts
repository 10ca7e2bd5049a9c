import { union, type Box } from '../layout/geometry';

/** One thing in a frame. Two with the same key look the same, and neither strays outside its box. */
export interface Stroke {
  readonly key: string;
  readonly box: Box;
  readonly draw: () => void;
}

/** The part of the picture that differs between two frames, if any does. */
export function damageBetween(before: readonly Stroke[], after: readonly Stroke[]): Box | undefined {
  // A stroke that has changed its turn counts too, since it now lies over or under others.
  const changed: Box[] = [];
  const places = new Map(before.map(({ key }, index) => [key, index]));
  let next = 0;
  for (const { key, box } of after) {
    const index = places.get(key) ?? -1;
    if (index < next) changed.push(box);
    else {
      for (const gone of before.slice(next, index)) changed.push(gone.box);
      next = index + 1;
    }
  }
  const [first, ...rest] = [...changed, ...before.slice(next).map(({ box }) => box)];
  return first && union(first, ...rest);
}
