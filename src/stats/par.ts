import { GAMES } from '../games/catalogue';
import { overPar, type Summary } from '../play/summary';

/* Where cards are hidden, par comes from a solver that has seen them, so no player is measured against it. */

const OPEN_GAMES = new Set<string>(GAMES.filter(({ adviser }) => adviser === 'solver').map(({ id }) => id));

export const hasFairPar = (game: string): boolean => OPEN_GAMES.has(game);

export const overFairPar = (summary: Summary): number | undefined =>
  hasFairPar(summary.game) ? overPar(summary) : undefined;
