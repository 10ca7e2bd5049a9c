import { GAMES } from '../games/catalogue';
import { hasPar } from '../hints/par';
import { overPar, type Summary } from '../play/summary';

const WITH_PAR = new Set<string>(GAMES.filter(hasPar).map(({ id }) => id));

/** Where cards are hidden, a record's par comes from a solver that has seen them, so no player is measured against it. */
export const hasFairPar = (game: string): boolean => WITH_PAR.has(game);

export const overFairPar = (summary: Summary): number | undefined =>
  hasFairPar(summary.game) ? overPar(summary) : undefined;
