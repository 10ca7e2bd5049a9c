/** More than any search has nodes, so that a priority and a node fit in one number. */
const NODE_SPAN = 2 ** 20;

export const ranked = (priority: number, node: number): number => priority * NODE_SPAN + node;

const nodeOf = (entry: number): number => entry - Math.floor(entry / NODE_SPAN) * NODE_SPAN;

/** Stirs a number into a hash. */
export function mix(hash: number, value: number): number {
  let mixed = Math.imul(hash ^ Math.imul(value + 1, 0x9e3779b1), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
  return mixed ^ (mixed >>> 13);
}

/**
 * The positions that a best-first search has met, and those that it has yet to go on from. It proves nothing,
 * so 32 bits of hash are enough: a clash only hides a position.
 */
export class Frontier {
  #heap = new Float64Array(0);
  #size = 0;
  #met = new Int32Array(0);
  #mask = 0;

  /** Forgets everything, and makes room for so many positions. */
  reset(positions: number): void {
    const slots = 2 ** (33 - Math.clz32(positions));
    if (this.#heap.length < slots)
      [this.#heap, this.#met] = [new Float64Array(slots), new Int32Array(2 * slots)];
    this.#met.fill(0, 0, 2 * slots);
    this.#mask = slots - 1;
    this.#size = 0;
  }

  /** Notes a position, and says whether this is the first way to it or a shorter one. */
  meets(hash: number, length: number): boolean {
    const met = this.#met;
    let slot = hash & this.#mask;
    while (met[2 * slot + 1] !== 0 && met[2 * slot] !== hash) slot = (slot + 1) & this.#mask;
    if (met[2 * slot + 1] !== 0 && met[2 * slot + 1]! <= length + 1) return false;
    met[2 * slot] = hash;
    met[2 * slot + 1] = length + 1;
    return true;
  }

  push(priority: number, node: number): void {
    const heap = this.#heap;
    const entry = ranked(priority, node);
    let at = this.#size++;
    for (; at > 0 && heap[(at - 1) >> 1]! > entry; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1]!;
    heap[at] = entry;
  }

  /** The node with the lowest priority, or -1. */
  pop(): number {
    if (this.#size === 0) return -1;
    const heap = this.#heap;
    const first = heap[0]!;
    const size = --this.#size;
    const last = heap[size]!;
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && heap[child + 1]! < heap[child]!) child++;
      if (heap[child]! >= last) break;
      heap[at] = heap[child]!;
      at = child;
    }
    heap[at] = last;
    return nodeOf(first);
  }
}

/** The nodes of the best few ranked entries. Few are wanted, so keeping those in order beats sorting all. */
export function bestNodes(entries: readonly number[], most: number): number[] {
  const best: number[] = [];
  for (const entry of entries) {
    if (best.length === most && entry > best[most - 1]!) continue;
    let at = Math.min(best.length, most - 1);
    for (; at > 0 && best[at - 1]! > entry; at--) best[at] = best[at - 1]!;
    best[at] = entry;
  }
  return best.map(nodeOf);
}
