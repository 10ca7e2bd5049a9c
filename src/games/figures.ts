/** What `npm run figures` measured of a game. Only the build reads a family's `figures.json`, which has one for each. */
export interface Figures {
  /** Of so many deals from 1, the solver won some, proved some lost, and left the rest undecided. */
  readonly deals: number;
  readonly won: number;
  readonly lost: number;
  /** The median moves of a win by the hints, and the median of those that draw from the stock. */
  readonly win?: { readonly moves: number; readonly draws: number };
}

/** The seconds that a player is taken to need. A draw calls for little thought. */
export const PACE = { move: 5, draw: 2 };

/** An estimate, so a long game's is a round number. */
export function minutesOf({ moves, draws }: NonNullable<Figures['win']>): number {
  const minutes = ((moves - draws) * PACE.move + draws * PACE.draw) / 60;
  const step = minutes > 10 ? 5 : 1;
  return Math.max(1, Math.round(minutes / step) * step);
}

export interface Share {
  readonly kind: 'nearlyAll' | 'about' | 'atLeast';
  readonly percent: number;
}

/** How many deals can be won, no more exactly than a sample tells. It never shows that all can, or that none can. */
export function shareOf({ deals, won, lost }: Figures): Share | undefined {
  const exact = (100 * won) / deals;
  const isDecided = won + lost === deals;
  const step = exact > 10 ? 5 : 1;
  const percent = (isDecided ? Math.round : Math.floor)(exact / step) * step;
  if (percent === 0) return undefined;
  return { kind: exact >= 97.5 ? 'nearlyAll' : isDecided ? 'about' : 'atLeast', percent };
}
