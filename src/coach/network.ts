/** The sizes of the network's two hidden layers. */
export const WIDE = 48;
export const NARROW = 16;
/** A family's games share a network. Each stage of each game, of so many at most, adds its own output to a common one. */
export const STAGES = 36;

export const MOST_FACTS = 1024;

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
export const outputOf = (stage: number): number => OUTPUT + (stage + 1) * (NARROW + WIDE);
export const ROWS = outputOf(STAGES);

/** Weights are stored as whole steps. The rows of the facts are nearly all of them, so theirs are coarser. */
const ROW_STEPS = 256;
export const stepsInOne = (at: number): number => (at < ROWS ? 2048 : ROW_STEPS);

/** From the sums of the first layer to the log-odds. It leaves the second layer's sums in `narrow`. */
export function upperLayers(
  weights: Float64Array,
  stage: number,
  wide: Float64Array,
  narrow: Float64Array,
): number {
  const output = outputOf(stage);
  let sum = 0;
  for (let to = 0; to < NARROW; to++) narrow[to] = weights[MIDDLE + WIDE * NARROW + to]!;
  for (let from = 0; from < WIDE; from++) {
    const value = wide[from]!;
    sum += value * (weights[OUTPUT + NARROW + from]! + weights[output + NARROW + from]!);
    if (value <= 0) continue;
    for (let to = 0, at = MIDDLE + from * NARROW; to < NARROW; to++) narrow[to]! += value * weights[at + to]!;
  }
  for (let from = 0; from < NARROW; from++)
    if (narrow[from]! > 0) sum += narrow[from]! * (weights[OUTPUT + from]! + weights[output + from]!);
  return sum;
}

/** Adds up the facts' rows, each as long as `sums`. Eight sums at a time stay in registers, which doubles the speed. */
export function sumRows(
  rows: Float64Array,
  { list, count }: Pick<Facts, 'list' | 'count'>,
  sums: Float64Array,
): void {
  const width = sums.length;
  for (let first = 0; first < width; first += 8) {
    let [a, b, c, d, e, f, g, h] = [0, 0, 0, 0, 0, 0, 0, 0];
    for (let index = 0; index < count; index++) {
      const at = (first + Math.imul(list[index]!, width)) | 0;
      a += rows[at]!;
      b += rows[(at + 1) | 0]!;
      c += rows[(at + 2) | 0]!;
      d += rows[(at + 3) | 0]!;
      e += rows[(at + 4) | 0]!;
      f += rows[(at + 5) | 0]!;
      g += rows[(at + 6) | 0]!;
      h += rows[(at + 7) | 0]!;
    }
    sums[first] = a;
    sums[first + 1] = b;
    sums[first + 2] = c;
    sums[first + 3] = d;
    sums[first + 4] = e;
    sums[first + 5] = f;
    sums[first + 6] = g;
    sums[first + 7] = h;
  }
}

/** A number holds three whole weights side by side, exactly, so that one addition does the work of three. */
const LANES = 3;
const LANE = 1 << 17;

/** Estimates the log-odds of a win. It only adds and multiplies, so every device gets the same number. */
export class Network {
  readonly #layers: Float64Array;
  readonly #rows: Float64Array;
  readonly #packed = new Float64Array(WIDE / LANES);
  readonly #wide = new Float64Array(WIDE);
  readonly #narrow = new Float64Array(NARROW);

  constructor(steps: ArrayLike<number>) {
    this.#layers = Float64Array.from({ length: ROWS }, (_, at) => steps[at]! / stepsInOne(at));
    this.#rows = new Float64Array((steps.length - ROWS) / LANES);
    for (let index = 0, at = ROWS; at < steps.length; at += LANES)
      this.#rows[index++] = steps[at]! + LANE * (steps[at + 1]! + LANE * steps[at + 2]!);
  }

  logOdds(facts: Facts): number {
    const wide = this.#wide;
    sumRows(this.#rows, facts, this.#packed);
    for (let index = 0, unit = 0; unit < WIDE; index++) {
      const all = this.#packed[index]!;
      const upperTwo = Math.floor(all / LANE + 0.5);
      const highest = Math.floor(upperTwo / LANE + 0.5);
      wide[unit++] = (all - upperTwo * LANE) / ROW_STEPS;
      wide[unit++] = (upperTwo - highest * LANE) / ROW_STEPS;
      wide[unit++] = highest / ROW_STEPS;
    }
    return upperLayers(this.#layers, facts.stage, wide, this.#narrow);
  }
}
