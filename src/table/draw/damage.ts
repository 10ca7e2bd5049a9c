import { overlapArea, union, type Box } from '../layout/geometry';

/** One thing in a frame. Two with the same key look the same, and neither strays outside its box. */
export interface Stroke {
  readonly key: string;
  readonly box: Box;
  readonly draw: () => void;
}

/** Joins the boxes that overlap, until none does. */
function merged(boxes: readonly Box[]): Box[] {
  const parts: Box[] = [];
  const add = (box: Box): void => {
    const index = parts.findIndex((part) => overlapArea(part, box) > 0);
    if (index < 0) parts.push(box);
    else add(union(box, ...parts.splice(index, 1)));
  };
  boxes.forEach(add);
  return parts;
}

/** The parts of the picture that differ between two frames. */
export function damageBetween(before: readonly Stroke[], after: readonly Stroke[]): Box[] {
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
  return merged([...changed, ...before.slice(next).map(({ box }) => box)]);
}
