import type { Sight } from '../core/view';
import { Facts, type Network } from './network';
import type { Effort, Endings, Planner } from './planner';

/** The log-odds that stand for a certain win. */
export const CERTAIN = 12;

const LOG_ODDS_OF = { wins: CERTAIN, tidies: -3, stuck: -CERTAIN };

/** A search, and the network that weighs what it finds. */
export interface Mind {
  readonly planner: Planner;
  readonly network: Network;
  /** The log-odds that one of the guide's costs counts for. The guide is cruder than the network, but steadier. */
  readonly lean: number;
}

export interface Option {
  readonly node: number;
  readonly group: number;
  readonly logOdds: number;
  /** The log-odds that would be worth giving up to save its moves. */
  readonly toll: number;
  /** The log-odds, less the toll and what the guide dislikes. */
  readonly worth: number;
}

export interface Weighed {
  readonly kind: Endings['kind'];
  readonly options: Option[];
}

const facts = new Facts();

export function optionAt(
  { planner, network, lean }: Mind,
  node: number,
  kind: Endings['kind'],
  group = 0,
): Option {
  if (kind === 'shows') planner.describe(node, facts);
  const logOdds = kind === 'shows' ? network.logOdds(facts) : LOG_ODDS_OF[kind];
  const toll = planner.tollOf(node);
  return { node, group, logOdds, toll, worth: logOdds - toll - lean * (planner.costOf?.(node) ?? 0) };
}

/** Searches a table, and has the network weigh each ending that brings a new card. */
export function weigh(mind: Mind, sight: Sight, effort: Effort): Weighed {
  const { kind, groups } = mind.planner.search(sight, effort);
  return {
    kind,
    options: groups.flatMap((nodes, group) => nodes.map((node) => optionAt(mind, node, kind, group))),
  };
}

/** A search always has one option at least. */
export const bestOf = (options: readonly Option[]): Option =>
  options.reduce((best, option) => (option.worth > best.worth ? option : best));
