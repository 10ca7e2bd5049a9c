const SLOT = 3;
const FIRST_CAPACITY = 1024;

/** A map from the hashes of states to positive numbers, by open addressing. */
export class StateTable {
  #slots = new Int32Array(FIRST_CAPACITY * SLOT);
  #capacity = FIRST_CAPACITY;
  #size = 0;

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
    if (isNew && ++this.#size * 1.35 > this.#capacity) this.#grow();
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
    const slots = (this.#slots = new Int32Array(this.#capacity * SLOT));
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + 2] === 0) continue;
      const slot = this.#find(old[from]!, old[from + 1]!);
      for (let word = 0; word < SLOT; word++) slots[slot + word] = old[from + word]!;
    }
  }
}
