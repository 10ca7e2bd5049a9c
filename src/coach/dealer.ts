import { stepOf } from '../core/autoplay';
import type { Position } from '../core/position';
import type { Line, Move } from '../core/rules';
import { viewOf } from '../core/view';
import type { Coach, Thinking } from './coach';

/* The dealer holds the real cards, and shows the coach only what a player would see of them. */

export interface CoachGame extends Line {
  readonly won: boolean;
  /** The coach's chance before each move. */
  readonly chances: readonly number[];
}

/** The game that following every hint gives. */
export function* playOut(coach: Coach, start: Position, autoplay = true): Thinking<CoachGame> {
  const { rules } = coach;
  const [moves, positions, chances]: [Move[], Position[], number[]] = [[], [start], []];
  let position = start;
  while (!rules.isWon(position)) {
    const { plan, chance } = yield* coach.advise(viewOf({ moves, positions }));
    if (!plan[0]) break;
    const step = stepOf(rules, position, plan[0], autoplay);
    const first = moves.length;
    moves.push(...step.moves);
    positions.push(...step.reached);
    chances.push(chance);
    for (let at = first + 1; at < moves.length; at++)
      chances.push((yield* coach.advise(viewOf({ moves, positions }, at))).chance);
    position = step.reached.at(-1) ?? position;
    yield;
  }
  return { moves, positions, chances, won: rules.isWon(position) };
}
