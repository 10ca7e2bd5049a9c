import { gameWithId, type Game } from '../games/catalogue';
import type { Summary } from '../play/summary';

/** Whether a game is played for play money. */
export const isStaked = ({ declared }: Game): boolean => declared.points?.for === 'stake';

type Stake = Pick<Summary, 'game' | 'origin' | 'points' | 'startedAt'>;

/**
 * The sum of the balances of the games for play money that were begun after a moment, whether won, given up or still
 * on. Only free play counts: the other modes hand out their deals, or start in mid-game.
 */
export function bankOf(games: readonly Stake[], since: number): number {
  let bank = 0;
  for (const { game, origin, points = 0, startedAt = 0 } of games) {
    const played = startedAt > since && origin.kind === 'free' && gameWithId(game);
    if (played && isStaked(played)) bank += points;
  }
  return bank;
}
