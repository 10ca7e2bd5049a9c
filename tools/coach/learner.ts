import {
  chanceFrom,
  Facts,
  MIDDLE,
  NARROW,
  Network,
  OUTPUT,
  ROWS,
  STAGES,
  WIDE,
} from '../../src/coach/network';

/** A table that the coach met, and how well the game then went for it, from 0 to 1. */
export interface Lesson {
  readonly list: Uint16Array;
  readonly stage: number;
  target: number;
}

/** How much of the memory of past gradients is kept from one round to the next. */
const MEMORY = 0.9;
/** Keeps the first steps of a rare fact from being huge. */
const LEAST_SQUARES = 0.02;
const SHRINK = 0.01;

export function freshWeights(factCount: number, random: () => number): Float32Array {
  const spread = (at: number): number => (at < OUTPUT ? 0.5 : at < ROWS ? 0.1 : 0.08);
  return Float32Array.from({ length: ROWS + factCount * WIDE }, (_, at) => (random() - 0.5) * spread(at));
}

/** Gradient descent on cross-entropy, with a step size for each row of weights that follows its gradients. */
export class Learner {
  readonly network: Network;
  readonly #facts = new Facts();
  readonly #rowSquares: Float64Array;
  readonly #middleSquares = new Float64Array(WIDE + 1);
  readonly #outputSquares = new Float64Array(STAGES);
  readonly #wideSlope = new Float64Array(WIDE);
  readonly #narrowSlope = new Float64Array(NARROW);
  readonly #outputSlope = new Float64Array(NARROW + WIDE);
  #rate = 0;

  constructor(weights: Float32Array) {
    this.network = new Network(weights.slice());
    this.#rowSquares = new Float64Array((weights.length - ROWS) / WIDE);
  }

  beginRound(rate: number): void {
    this.#rate = rate;
    for (const squares of [this.#rowSquares, this.#middleSquares, this.#outputSquares])
      squares.forEach((value, index) => (squares[index] = value * MEMORY));
    const { weights } = this.network;
    for (let at = ROWS; at < weights.length; at++) weights[at]! *= 1 - rate * SHRINK;
  }

  learn({ list, stage, target }: Lesson): void {
    const { weights, wide, narrow } = this.network;
    const facts = this.#facts;
    facts.list.set(list);
    facts.count = list.length;
    facts.stage = stage;
    const error = chanceFrom(this.network.logOdds(facts)) - target;
    const output = OUTPUT + stage * (NARROW + WIDE);
    const wideSlope = this.#wideSlope;
    const narrowSlope = this.#narrowSlope;
    for (let unit = 0; unit < NARROW; unit++) {
      narrowSlope[unit] = narrow[unit]! > 0 ? error * weights[output + unit]! : 0;
      this.#outputSlope[unit] = error * Math.max(0, narrow[unit]!);
    }
    const narrowSquare = meanSquare(narrowSlope);
    for (let unit = 0; unit < WIDE; unit++) {
      const value = wide[unit]!;
      const row = MIDDLE + unit * NARROW;
      let slope = error * weights[output + NARROW + unit]!;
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
    this.#step(
      output,
      this.#outputSlope,
      this.#size(this.#outputSquares, stage, meanSquare(this.#outputSlope)),
    );
    const wideSquare = meanSquare(wideSlope);
    for (let index = 0; index < list.length; index++) {
      const fact = list[index]!;
      this.#step(ROWS + fact * WIDE, wideSlope, this.#size(this.#rowSquares, fact, wideSquare));
    }
  }

  #size(squares: Float64Array, row: number, square: number): number {
    return this.#rate / Math.sqrt((squares[row]! += square) + LEAST_SQUARES);
  }

  #step(first: number, slope: Float64Array, size: number): void {
    const { weights } = this.network;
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
