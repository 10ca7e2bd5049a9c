import { movesIn, type GameRecord } from './record';

/** A game given up on a deal that is proved unwinnable is not a loss. */
export type Outcome = 'won' | 'lost' | 'playing' | 'unwinnable';

/** A record without its moves, which is all that the statistics need to hold. */
export interface Summary extends Pick<
  GameRecord,
  'id' | 'game' | 'deal' | 'origin' | 'elapsedMs' | 'undos' | 'hints' | 'assisted'
> {
  readonly outcome: Outcome;
  readonly moves: number;
  readonly par: number | undefined;
  /** When the game ended, or was last played. */
  readonly at: number;
}

/** What the solver settled about a deal: its par, or that it has no win. */
export type Verdict = number | 'unwinnable' | undefined;

export function summarise(
  record: Omit<GameRecord, 'steps'> & { readonly steps: string | string[] },
): Summary {
  const { id, game, deal, origin, status, elapsedMs, undos, hints, assisted } = record;
  return {
    id,
    game,
    deal,
    origin,
    elapsedMs,
    undos,
    hints,
    assisted,
    outcome: status === 'given-up' ? 'lost' : status,
    moves: movesIn(String(record.steps), record.cursor),
    par: origin.kind === 'daily' ? origin.par : undefined,
    at: record.endedAt ?? record.updatedAt,
  };
}

export function withVerdict(game: Summary, verdict: Verdict): Summary {
  if (verdict === 'unwinnable') return game.outcome === 'lost' ? { ...game, outcome: verdict } : game;
  return { ...game, par: game.par ?? verdict };
}

export const newestFirst = (a: Summary, b: Summary): number => b.at - a.at || (a.id < b.id ? -1 : 1);

/** Only a win on a deal whose par is known has this. */
export const overPar = ({ outcome, moves, par }: Summary): number | undefined =>
  outcome === 'won' && par !== undefined ? moves - par : undefined;
