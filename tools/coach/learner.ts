import {
  MIDDLE,
  MOST_FACTS,
  NARROW,
  OUTPUT,
  outputOf,
  ROWS,
  STAGES,
  sumRows,
  upperLayers,
  WIDE,
  type Facts,
} from '../../src/coach/network';
import { chanceFrom } from '../../src/coach/odds';

/** A table that the coach met, and how well the game then went for it, from 0 to 1. */
export interface Lesson extends Pick<Facts, 'list' | 'count' | 'stage'> {
  target: number;
}

/** How much of the memory of past gradients is kept from one round to the next. */
const MEMORY = 0.9;
/** Keeps the first steps of a rare fact from being huge. */
const LEAST_SQUARES = 0.02;
const SHRINK = 0.01;
/** A stage's own output learns more slowly than the common one, since it has far fewer lessons. */
const STAGE_PACE = 0.4;

export function freshWeights(factCount: number, random: () => number): Float64Array {
  const spread = (at: number): number => (at < OUTPUT ? 0.4 : at < outputOf(0) ? 0.15 : at < ROWS ? 0 : 0.06);
  return Float64Array.from({ length: ROWS + factCount * WIDE }, (_, at) => (random() - 0.5) * spread(at));
}

/** Gradient descent on cross-entropy, with a step size for each row of weights that follows its gradients. */
export class Learner {
  readonly weights: Float64Array;
  readonly #rows: Float64Array;
  readonly #rowSquares: Float64Array;
  readonly #middleSquares = new Float64Array(WIDE + 1);
  readonly #outputSquares = new Float64Array(STAGES + 1);
  readonly #wide = new Float64Array(WIDE);
  readonly #narrow = new Float64Array(NARROW);
  readonly #wideSlope = new Float64Array(WIDE);
  readonly #narrowSlope = new Float64Array(NARROW);
  readonly #outputSlope = new Float64Array(NARROW + WIDE);
  readonly #rowSizes = new Float64Array(MOST_FACTS);
  #rate = 0;

  constructor(size: number) {
    this.weights = new Float64Array(size);
    this.#rows = this.weights.subarray(ROWS);
    this.#rowSquares = new Float64Array(this.#rows.length / WIDE);
  }

  beginRound(weights: Float64Array, rate: number): void {
    this.weights.set(weights);
    this.#rate = rate;
    for (const squares of [this.#rowSquares, this.#middleSquares, this.#outputSquares])
      squares.forEach((value, index) => (squares[index] = value * MEMORY));
    for (let at = 0; at < this.#rows.length; at++) this.#rows[at]! *= 1 - rate * SHRINK;
  }

  learn(lesson: Lesson): void {
    const { stage, target } = lesson;
    const [weights, wide, narrow] = [this.weights, this.#wide, this.#narrow];
    sumRows(this.#rows, lesson, wide);
    const error = chanceFrom(upperLayers(weights, stage, wide, narrow)) - target;
    const output = outputOf(stage);
    const wideSlope = this.#wideSlope;
    const narrowSlope = this.#narrowSlope;
    for (let unit = 0; unit < NARROW; unit++) {
      narrowSlope[unit] = narrow[unit]! > 0 ? error * (weights[OUTPUT + unit]! + weights[output + unit]!) : 0;
      this.#outputSlope[unit] = error * Math.max(0, narrow[unit]!);
    }
    const narrowSquare = meanSquare(narrowSlope);
    for (let unit = 0; unit < WIDE; unit++) {
      const value = wide[unit]!;
      const row = MIDDLE + unit * NARROW;
      let slope = error * (weights[OUTPUT + NARROW + unit]! + weights[output + NARROW + unit]!);
      this.#outputSlope[NARROW + unit] = error * value;
      if (value > 0) {
        for (let to = 0; to < NARROW; to++) slope += narrowSlope[to]! * weights[row + to]!;
        this.#step(
          row,
          narrowSlope,
          value * this.#size(this.#middleSquares, unit, narrowSquare * value * value),
        );
      }
      wideSlope[unit] = slope;
    }
    this.#step(MIDDLE + WIDE * NARROW, narrowSlope, this.#size(this.#middleSquares, WIDE, narrowSquare));
    const outputSquare = meanSquare(this.#outputSlope);
    this.#step(OUTPUT, this.#outputSlope, this.#size(this.#outputSquares, STAGES, outputSquare));
    this.#step(output, this.#outputSlope, STAGE_PACE * this.#size(this.#outputSquares, stage, outputSquare));
    this.#stepRows(lesson);
  }

  /** As in `sumRows`, eight slopes at a time stay in registers. */
  #stepRows({ list, count }: Lesson): void {
    const [rows, slope, sizes] = [this.#rows, this.#wideSlope, this.#rowSizes];
    const square = meanSquare(slope);
    for (let index = 0; index < count; index++)
      sizes[index] = this.#size(this.#rowSquares, list[index]!, square);
    for (let first = 0; first < WIDE; first += 8) {
      const [a, b, c, d] = [slope[first]!, slope[first + 1]!, slope[first + 2]!, slope[first + 3]!];
      const [e, f, g, h] = [slope[first + 4]!, slope[first + 5]!, slope[first + 6]!, slope[first + 7]!];
      for (let index = 0; index < count; index++) {
        const at = (first + Math.imul(list[index]!, WIDE)) | 0;
        const size = sizes[index]!;
        rows[at]! -= size * a;
        rows[(at + 1) | 0]! -= size * b;
        rows[(at + 2) | 0]! -= size * c;
        rows[(at + 3) | 0]! -= size * d;
        rows[(at + 4) | 0]! -= size * e;
        rows[(at + 5) | 0]! -= size * f;
        rows[(at + 6) | 0]! -= size * g;
        rows[(at + 7) | 0]! -= size * h;
      }
    }
  }

  #size(squares: Float64Array, row: number, square: number): number {
    return this.#rate / Math.sqrt((squares[row]! += square) + LEAST_SQUARES);
  }

  #step(first: number, slope: Float64Array, size: number): void {
    const { weights } = this;
    for (let unit = 0; unit < slope.length; unit += 4) {
      const at = (first + unit) | 0;
      weights[at]! -= size * slope[unit]!;
      weights[(at + 1) | 0]! -= size * slope[(unit + 1) | 0]!;
      weights[(at + 2) | 0]! -= size * slope[(unit + 2) | 0]!;
      weights[(at + 3) | 0]! -= size * slope[(unit + 3) | 0]!;
    }
  }
}

function meanSquare(values: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index]! * values[index]!;
  return sum / values.length;
}
