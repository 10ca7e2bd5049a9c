import { isLayout } from '../core/deal';
import { gameWithId, type Game } from '../games/catalogue';
import type { Summary } from '../play/summary';

/** Whether a game is played for play money. */
export const isStaked = ({ declared }: Game): boolean => declared.points?.for === 'stake';

type Stake = Pick<Summary, 'game' | 'deal' | 'origin' | 'points' | 'startedAt'>;

/**
 * The sum of the balances of the games for play money that were begun after a moment, whether won, given up or still
 * on. Only free play of a numbered deal counts: the rest hand out their cards, or start in mid-game. A game that two devices played on
 * has two lines, which began at one moment, and only the first in the list counts.
 */
export function bankOf(games: readonly Stake[], since: number): number {
  const balances = new Map<number, number>();
  for (const { game, deal, origin, points = 0, startedAt = 0 } of games) {
    const played = startedAt > since && origin.kind === 'free' && !isLayout(deal) && gameWithId(game);
    if (played && isStaked(played) && !balances.has(startedAt)) balances.set(startedAt, points);
  }
  return [...balances.values()].reduce((bank, points) => bank + points, 0);
}
