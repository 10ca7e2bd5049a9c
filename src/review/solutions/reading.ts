import type { Position } from '../../core/position';
import { replay } from '../../core/replay';
import type { Rules } from '../../core/rules';
import { playByCards, type Played } from './by-cards';
import { readCatalogued } from './catalogue';
import type { Reading } from './homing';
import type { MoveList } from './list';
import { isSolversList, readSolvers } from './solver-moves';

/** The fault counts the moves as they are written. */
export interface Solution extends Played {
  readonly reading?: Reading | undefined;
}

/** The one reader of solutions, from any position. */
export function readSolution(rules: Rules, start: Position, list: MoveList): Solution {
  if (list.steps && !rules.clears) return playByCards(rules, start, list);
  if (isSolversList(rules, start, list)) return readSolvers(rules, start, list);
  return rules.hasPublishedSolutions ? readCatalogued(rules, start, list) : replay(rules, start, list.tokens);
}
