/** The sizes of the network's two hidden layers. */
export const WIDE = 32;
export const NARROW = 16;
/** Each stage of a game has an output of its own. */
export const STAGES = 12;

const MOST_FACTS = 512;

/** What the network is told about a position: a list of numbered facts, which may repeat. */
export class Facts {
  readonly list = new Uint16Array(MOST_FACTS);
  count = 0;
  stage = 0;

  add(fact: number): void {
    this.list[this.count++] = fact;
  }
}

/** Hands out the numbers of facts, a block for each kind. */
export class FactNumbers {
  size = 0;

  /** The first number of a block that has one for each combination of so many values. */
  block(...values: number[]): number {
    const first = this.size;
    this.size += values.reduce((product, count) => product * count, 1);
    return first;
  }
}

/** Where each layer's weights begin. The rows of the facts come last, so the rest is the same in every game. */
export const MIDDLE = 0;
export const OUTPUT = MIDDLE + (WIDE + 1) * NARROW;
export const ROWS = OUTPUT + STAGES * (NARROW + WIDE);

/** Estimates the log-odds of a win. It only adds and multiplies, so every device gets the same number. */
export class Network {
  readonly weights: Float32Array;
  /** The layers as the last estimate left them, which is what training needs. */
  readonly wide = new Float64Array(WIDE);
  readonly narrow = new Float64Array(NARROW);

  constructor(weights: Float32Array) {
    this.weights = weights;
  }

  logOdds(facts: Facts): number {
    const { weights, wide, narrow } = this;
    this.#sumRows(facts);
    const output = OUTPUT + facts.stage * (NARROW + WIDE);
    let sum = 0;
    for (let to = 0; to < NARROW; to++) narrow[to] = weights[MIDDLE + WIDE * NARROW + to]!;
    for (let from = 0; from < WIDE; from++) {
      const value = wide[from]!;
      sum += value * weights[output + NARROW + from]!;
      if (value <= 0) continue;
      for (let to = 0, at = MIDDLE + from * NARROW; to < NARROW; to++)
        narrow[to]! += value * weights[at + to]!;
    }
    for (let from = 0; from < NARROW; from++)
      if (narrow[from]! > 0) sum += narrow[from]! * weights[output + from]!;
    return sum;
  }

  /** Eight sums at a time stay in registers, which more than doubles the speed. */
  #sumRows({ list, count }: Facts): void {
    const { weights, wide } = this;
    for (let first = 0; first < WIDE; first += 8) {
      let [a, b, c, d, e, f, g, h] = [0, 0, 0, 0, 0, 0, 0, 0];
      for (let index = 0; index < count; index++) {
        const at = (ROWS + first + list[index]! * WIDE) | 0;
        a += weights[at]!;
        b += weights[(at + 1) | 0]!;
        c += weights[(at + 2) | 0]!;
        d += weights[(at + 3) | 0]!;
        e += weights[(at + 4) | 0]!;
        f += weights[(at + 5) | 0]!;
        g += weights[(at + 6) | 0]!;
        h += weights[(at + 7) | 0]!;
      }
      wide[first] = a;
      wide[first + 1] = b;
      wide[first + 2] = c;
      wide[first + 3] = d;
      wide[first + 4] = e;
      wide[first + 5] = f;
      wide[first + 6] = g;
      wide[first + 7] = h;
    }
  }
}

export const chanceFrom = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export const logOddsFrom = (chance: number): number => Math.log(chance / (1 - chance));
