import { longestChain } from './chains';
import { cardsIn, contentsOf, countEmpty, faceDownInPiles, perPlace, type Position } from './position';
import type { Rules } from './rules';

/** Something that a line of moves can bring about. */
export type Aim = 'win' | 'empty-pile' | 'finish-run' | 'turn-card' | 'longest-chain';

/** Asks for the shortest line that reaches an aim, if it has at most `within` moves. A chain must have that many. */
export interface AimQuestion {
  readonly position: Position;
  readonly aim: Aim;
  readonly within: number;
}

const PROGRESS: Record<Exclude<Aim, 'longest-chain'>, (rules: Rules, position: Position) => number> = {
  win: (rules, position) => Number(rules.isWon(position)),
  'empty-pile': (_, position) => countEmpty(position, 'pile'),
  'finish-run': (_, position) => cardsIn(position, 'foundation').length,
  'turn-card': (_, position) => -faceDownInPiles(position),
};

/** Returns a test of whether a position that follows from `start` has reached an aim. */
export function reaching(rules: Rules, aim: Aim, start: Position): (position: Position) => boolean {
  if (aim === 'longest-chain') {
    const [left, stock] = [
      rules.workLeft(start) - longestChain(rules, start).length,
      cardsIn(start, 'stock').length,
    ];
    return (position) => rules.workLeft(position) <= left && cardsIn(position, 'stock').length === stock;
  }
  const atStart = PROGRESS[aim](rules, start);
  return (position) => PROGRESS[aim](rules, position) > atStart;
}

const textOf = perPlace((place) => place.kind + contentsOf(place));

/** The same for tables that differ only in which cell or pile holds what. */
export const likenessOf = (position: Position): string => position.map(textOf).sort().join();
