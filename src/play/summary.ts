import type { CoachResult } from '../core/coaching';
import { dealPosition } from '../core/deal';
import { replay } from '../core/replay';
import { gameWithId } from '../games/catalogue';
import { movesIn, outcomeOf, type GameRecord, type Outcome } from './record';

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
  /** Which game came later, whatever the clock said. Records from earlier releases have none. */
  readonly order?: number | undefined;
  /** The part of `elapsedMs` that another line of the same attempt has too. */
  readonly sharedMs?: number | undefined;
  /** Of a win, in a game that has points, and of every attempt at one that leads with them. */
  readonly points?: number | undefined;
  /** Only where points lead, since a bank counts from a moment. */
  readonly startedAt?: number | undefined;
  /** The most cards played in a row, where a chain of them earns points. */
  readonly chain?: number | undefined;
  /** An index into the game's grades. Like `accuracy`, it is missing until it is worked out, and null if it cannot be. */
  readonly level?: number | null | undefined;
  /** In percent. */
  readonly accuracy?: number | null | undefined;
  /** The coach's own game on the deal, once it has played one. */
  readonly coach?: CoachResult | undefined;
}

/** What the solver settled about a deal: its par, or that it has no win. */
export type Verdict = number | 'unwinnable' | undefined;

/** A race that was left in mid-game runs out of time with no change to its record. */
export const asOf = (game: Summary, now: number): Summary =>
  game.outcome === 'playing' && game.origin.kind === 'race' && now >= (game.origin.until ?? Infinity)
    ? { ...game, outcome: 'unfinished' }
    : game;

function longestChainIn(moves: readonly string[]): number {
  let [longest, chain] = [0, 0];
  for (const move of moves) {
    chain = move === 's' ? 0 : chain + 1;
    longest = Math.max(longest, chain);
  }
  return longest;
}

/** A replay is slow, so it is left for a game whose points need one. */
function scoreOf(
  { game, deal, status, startedAt }: Pick<GameRecord, 'game' | 'deal' | 'status' | 'startedAt'>,
  steps: string,
  moves: number,
): Pick<Summary, 'points' | 'startedAt' | 'chain'> {
  const { rules, declared } = gameWithId(game) ?? {};
  if (!rules || (status !== 'won' && !rules.leadsWithPoints)) return {};
  const points =
    (status === 'won' ? rules.pointsForWin?.(moves) : undefined) ??
    rules.points?.(replay(rules, dealPosition(rules, deal), steps.split(/[ ,]/, moves)));
  if (declared?.points?.for === 'chains')
    return { points, startedAt, chain: longestChainIn(steps.split(/[ ,]/, moves)) };
  return rules.leadsWithPoints ? { points, startedAt } : { points };
}

/** Whether a game's points count what is left, so that the best are the fewest. */
export const prefersFewerPoints = ({ game }: Pick<Summary, 'game'>): boolean =>
  gameWithId(game)?.declared.points?.for === 'cards-left';

export function summarise(
  record: Omit<GameRecord, 'steps'> & { readonly steps: string | string[] },
): Summary {
  const { id, game, deal, origin, elapsedMs, undos, hints, assisted } = record;
  const steps = String(record.steps);
  const moves = movesIn(steps, record.cursor);
  return {
    id,
    game,
    deal,
    origin,
    elapsedMs,
    undos,
    hints,
    assisted,
    outcome: outcomeOf(record),
    moves,
    ...scoreOf(record, steps, moves),
    par: origin.kind === 'daily' ? origin.par : undefined,
    at: record.endedAt ?? record.updatedAt,
    order: record.order,
  };
}

export function withVerdict(game: Summary, verdict: Verdict): Summary {
  if (verdict === 'unwinnable') return game.outcome === 'lost' ? { ...game, outcome: verdict } : game;
  return { ...game, par: game.par ?? verdict };
}

/** Ids come last, because those of an attempt's two lines differ from device to device. */
export const newestFirst = (a: Summary, b: Summary): number =>
  (b.order ?? b.at) - (a.order ?? a.at) || b.at - a.at || b.moves - a.moves || (a.id < b.id ? -1 : 1);

/** Only a win on a deal whose par is known has this. */
export const overPar = ({ outcome, moves, par }: Summary): number | undefined =>
  outcome === 'won' && par !== undefined ? moves - par : undefined;
