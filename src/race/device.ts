import type { Game } from '../games/catalogue';
import type { Attempts, OpenAttempt } from '../play/attempts';
import type { MidEnd } from '../play/mid-end';
import type { Settings } from '../play/settings';
import type { Clock } from '../play/stopwatch';
import type { Round } from './room';

/** What a race or a challenge needs of the device that it is played on. */
export interface Device {
  readonly clock: Clock;
  readonly settings: Settings;
  readonly attemptsAt: (game: Game) => Attempts;
  /** Puts an attempt in play, beside its standings. */
  readonly playInContest: (game: Game, attempt: OpenAttempt, terms: { readonly undo: boolean }) => MidEnd;
  /** Tells the other tabs that something stored has changed. */
  readonly tell: (news: 'saved' | 'raced') => void;
}

/** The player's own game in a round, whether or not it has begun. */
export const attemptIn = (
  { attemptsAt }: Pick<Device, 'attemptsAt'>,
  game: Game,
  { deal, roster }: Round,
): Promise<OpenAttempt> => attemptsAt(game).ofDeal(deal, { kind: 'race', players: roster.length });
