const SLOT = 3;
const FIRST_CAPACITY = 1024;

/** A map from the hashes of states to positive numbers, by open addressing. */
export class StateTable {
  #slots = new Int32Array(FIRST_CAPACITY * SLOT);
  #capacity = FIRST_CAPACITY;
  #size = 0;
  readonly #mostBytes: number;

  /** With a limit it is a cache: once it cannot grow, it forgets the half with the lowest values. */
  constructor(mostBytes = Infinity) {
    this.#mostBytes = mostBytes;
  }

  /** Its memory, or what it will take while it next grows if that is near. */
  get bytes(): number {
    return this.#slots.byteLength * (this.#size * 1.6 > this.#capacity ? 3 : 1);
  }

  /** 0 for a state that is not there. */
  get(states: Int32Array, at: number): number {
    return this.#slots[this.#find(states[at]!, states[at + 1]!) + 2]!;
  }

  /** Returns whether the state is new. */
  set(states: Int32Array, at: number, value: number): boolean {
    const slots = this.#slots;
    const slot = this.#find(states[at]!, states[at + 1]!);
    const isNew = slots[slot + 2] === 0;
    slots[slot] = states[at]!;
    slots[slot + 1] = states[at + 1]!;
    slots[slot + 2] = value;
    if (isNew && ++this.#size * 1.35 > this.#capacity) {
      if (3 * slots.byteLength <= this.#mostBytes) this.#grow();
      else this.#thin();
    }
    return isNew;
  }

  #find(low: number, high: number): number {
    const slots = this.#slots;
    const mask = this.#capacity - 1;
    for (let index = low & mask; ; index = (index + 1) & mask) {
      const slot = index * SLOT;
      if (slots[slot + 2] === 0 || (slots[slot] === low && slots[slot + 1] === high)) return slot;
    }
  }

  #grow(): void {
    const old = this.#slots;
    this.#capacity *= 2;
    this.#slots = new Int32Array(this.#capacity * SLOT);
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + 2] !== 0) this.#reinsert(old, from, old[from + 2]!);
    }
  }

  #reinsert(source: Int32Array, from: number, value: number): void {
    const slot = this.#find(source[from]!, source[from + 1]!);
    this.#slots[slot] = source[from]!;
    this.#slots[slot + 1] = source[from + 1]!;
    this.#slots[slot + 2] = value;
  }

  #thin(): void {
    const slots = this.#slots;
    const sample = slots
      .subarray(0, FIRST_CAPACITY * SLOT)
      .filter((value, word) => word % SLOT === 2 && value > 0);
    const median = sample.sort()[sample.length >> 1]!;
    // Going round from an empty slot, each entry's earlier neighbours are already where they will stay.
    let start = 0;
    while (slots[start + 2] !== 0) start += SLOT;
    for (let step = 0; step < slots.length; step += SLOT) {
      const from = (start + step) % slots.length;
      const value = slots[from + 2]!;
      slots[from + 2] = 0;
      if (value > median) this.#reinsert(slots, from, value);
      else if (value > 0) this.#size--;
    }
  }
}
