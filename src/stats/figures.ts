import { prefersFewerPoints, type Summary } from '../play/summary';
import { overFairPar } from './par';

/** A figure that has no games to stand on is undefined, not zero. */
export interface Figures {
  readonly played: number;
  readonly won: number;
  readonly helpedWins: number;
  readonly lost: number;
  /** From 0 to 1, among the games that were won or lost. */
  readonly winRate: number | undefined;
  readonly currentStreak: number;
  readonly bestStreak: number;
  readonly timePlayedMs: number;
  /** The bests are among the wins without help. */
  readonly fewestMoves: number | undefined;
  /** The fewest, where those are the best. Where points lead, a finished game counts though it was not won. */
  readonly bestPoints: number | undefined;
  readonly meanPoints: number | undefined;
  readonly bestTimeMs: number | undefined;
  readonly medianTimeMs: number | undefined;
  readonly meanOverPar: number | undefined;
  readonly winsWithPar: number;
  /** Wins with no undo and no help from the solver. */
  readonly cleanWins: number;
  /** First places, alone or shared, against at least one other player. */
  readonly racesWon: number;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

const ascending = (values: readonly number[]): Float64Array => Float64Array.from(values).sort();

function median(sorted: Float64Array): number | undefined {
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}

export const isRaceWon = ({ origin }: Summary): boolean =>
  origin.kind === 'race' && origin.place === 1 && origin.players > 1;

/** The games come newest first. One in progress, or on an unwinnable deal, neither extends a streak nor ends it. */
export function figuresOf(games: readonly Summary[]): Figures {
  const wins = games.filter(({ outcome }) => outcome === 'won');
  let [lost, streak, bestStreak] = [0, 0, 0];
  for (const { outcome } of [...games].reverse()) {
    if (outcome === 'won') bestStreak = Math.max(bestStreak, ++streak);
    if (outcome === 'lost' || outcome === 'unfinished') [lost, streak] = [lost + 1, 0];
  }
  const ownWins = wins.filter(({ assisted }) => !assisted);
  const times = ascending(wins.map(({ elapsedMs }) => elapsedMs));
  const margins = wins.map(overFairPar).filter((margin) => margin !== undefined);
  const scored = games.filter(({ outcome, points }) => outcome !== 'playing' && points !== undefined);
  const pointsIn = (some: readonly Summary[]): number[] => some.map(({ points = 0 }) => points);
  return {
    played: games.length,
    won: wins.length,
    helpedWins: wins.length - ownWins.length,
    lost,
    winRate: wins.length + lost > 0 ? wins.length / (wins.length + lost) : undefined,
    currentStreak: streak,
    bestStreak,
    timePlayedMs: sum(games.map(({ elapsedMs, sharedMs = 0 }) => elapsedMs - sharedMs)),
    fewestMoves: ascending(ownWins.map(({ moves }) => moves))[0],
    bestPoints: ascending(pointsIn(scored.filter(({ assisted }) => !assisted))).at(
      scored.every(prefersFewerPoints) ? 0 : -1,
    ),
    meanPoints: scored.length > 0 ? sum(pointsIn(scored)) / scored.length : undefined,
    bestTimeMs: ascending(ownWins.map(({ elapsedMs }) => elapsedMs))[0],
    medianTimeMs: median(times),
    meanOverPar: margins.length > 0 ? sum(margins) / margins.length : undefined,
    winsWithPar: margins.length,
    cleanWins: wins.filter(({ undos, hints, assisted }) => undos + hints === 0 && !assisted).length,
    racesWon: wins.filter(isRaceWon).length,
  };
}
