import type { Sight } from '../core/view';
import { Facts, type Network } from './network';
import { chanceFrom } from './odds';
import type { Effort, Endings, Planner } from './planner';

/** The log-odds that stand for a certain win. */
export const CERTAIN = 12;

export const LOG_ODDS_OF = { wins: CERTAIN, tidies: -3, salvages: -CERTAIN, stuck: -CERTAIN };

/** What one unit of log-odds is worth besides its chance, so that a game all but decided is still played with care. */
const PRIDE = 0.02;

/** A search, and the network that weighs what it finds. */
export interface Mind {
  readonly planner: Planner;
  readonly network: Network;
}

export interface Prospect {
  readonly logOdds: number;
  /** The chance that would be worth giving up to be spared its moves. */
  readonly toll: number;
}

export interface Option extends Prospect {
  readonly node: number;
  readonly group: number;
}

export interface Weighed {
  readonly kind: Endings['kind'];
  readonly options: Option[];
}

/** Tolls are set against the chance and not the odds, so the surer a game is, the more plainly it is played. */
export const worthOf = ({ logOdds, toll }: Prospect): number => chanceFrom(logOdds) + PRIDE * logOdds - toll;

const facts = new Facts();

export function optionAt({ planner, network }: Mind, node: number, kind: Endings['kind'], group = 0): Option {
  if (kind === 'shows') planner.describe(node, facts);
  const logOdds = kind === 'shows' ? network.logOdds(facts) : LOG_ODDS_OF[kind];
  return { node, group, logOdds, toll: planner.tollOf(node) };
}

/** Searches a table, and has the network weigh each ending that brings a new card. */
export function weigh(mind: Mind, sight: Sight, effort: Effort): Weighed {
  const { kind, groups } = mind.planner.search(sight, effort);
  const options: Option[] = [];
  groups.forEach((nodes, group) => {
    for (const node of nodes) options.push(optionAt(mind, node, kind, group));
  });
  return { kind, options };
}

/** A search always has one option at least. */
export function bestOf<One extends Prospect>(options: readonly One[]): One {
  const worths = options.map(worthOf);
  return options[worths.indexOf(Math.max(...worths))]!;
}
