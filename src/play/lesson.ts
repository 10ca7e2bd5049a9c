import { parseMove } from '../core/notation';
import { isEmpty, placeAt, placesOf } from '../core/position';
import type { Carry, Line, Move, Rules } from '../core/rules';
import type { Guide } from './attempts';

/** The moves that a lesson leads through, one after another. */
export class Lesson implements Guide {
  readonly mode = 'lesson';
  readonly #rules: Rules;
  readonly #tokens: readonly string[];

  /** Any cell will do for the `a` in a move, and whichever was chosen stands for it afterwards. */
  constructor(rules: Rules, tokens: readonly string[]) {
    this.#rules = rules;
    this.#tokens = tokens;
  }

  /** Nothing once the lesson is done. */
  nextMove({ moves, positions }: Line): Carry | undefined {
    const position = positions.at(-1) ?? [];
    const inUse = placesOf(position, 'cell').find((cell) => !isEmpty(cell));
    const token = this.#tokens[moves.length]?.replace('a', inUse?.name ?? 'a');
    const move = token === undefined ? undefined : parseMove(this.#rules, position, token);
    return move?.ok && move.value.kind === 'carry' ? move.value : undefined;
  }

  allows(line: Line, move: Move): boolean {
    const wanted = this.nextMove(line);
    if (!wanted || move.kind !== 'carry') return false;
    const isCell = (place: number): boolean => placeAt(line.positions.at(-1) ?? [], place).kind === 'cell';
    const isRightPlace = move.to === wanted.to || (isCell(move.to) && isCell(wanted.to));
    return move.from === wanted.from && move.count === wanted.count && isRightPlace;
  }
}
