import type { Position } from '../core/position';
import type { Move } from '../core/rules';
import type { Search } from './search/space';

/** What a strategy has learnt: a winning line, that its last line is the shortest, or that none exists. */
export type Finding = readonly Move[] | 'shortest' | 'lost';

/** The shortest win of fewer than `limit` moves, or nothing once it is proved that there is none. */
export type Prover = (position: Position, limit: number) => Search<readonly Move[] | undefined>;

/** By the games' ids. */
export type Strategies = Readonly<Record<string, Strategy>>;

/** One game's way of using the searches. */
export interface Strategy {
  /**
   * From a position that is not yet won, finds a win and then ever shorter ones. It may never run out of
   * things to try, so the caller stops it when it has had enough.
   */
  readonly search: (position: Position, mostBytes: number) => Iterable<Finding | undefined>;
  /** For any number of positions that follow from `start`, each proof using what the others have learnt. */
  readonly prover?: (start: Position, mostBytes: number) => Prover;
  /** For a winnable deal, an index into its game's grades, if that can be proved. */
  readonly grade?: (position: Position, mostBytes: number) => Search<number | undefined>;
}
