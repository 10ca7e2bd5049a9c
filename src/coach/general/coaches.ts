import { GAMES, type Game } from '../../games/catalogue';
import type { BuildingGame } from '../../games/declaration';
import type { Networks } from '../../games/tuning';
import type { Thought } from '../decide';
import type { Coaches, PlannerMaker, Trained } from '../trained';
import { GeneralPlanner } from './planner';

/** With two decks there are far more ways to rearrange a table. */
const thoughtFor = ({ decks }: Game['rules']): Thought => ({
  positions: 2000 * decks ** 3,
  endings: 40,
  rivals: 4,
  margin: 0.04,
  plainness: 1,
  reach: { samples: 13, samplesOfSeveral: 16, positions: 30 * decks ** 2, endings: 2 },
});

export const generalPlanner =
  ({ declared }: Game): PlannerMaker =>
  (rules) =>
    new GeneralPlanner(rules, declared as BuildingGame);

/** The coach of any game of piles, from its network. */
export function generalCoach(game: Game, network: readonly number[]): Trained {
  const { coach: { slope, shift } = { slope: 1, shift: 0 }, bars = [] } = game.tuned ?? {};
  return {
    planner: generalPlanner(game),
    weights: { network, guide: [] },
    thought: thoughtFor(game.rules),
    measures: { slope, shift, bars },
  };
}

export const generalCoaches = (networks: Networks): Coaches =>
  Object.fromEntries(
    GAMES.flatMap((game) => {
      const network = networks[game.id];
      return network ? [[game.id, generalCoach(game, network)]] : [];
    }),
  );
