import { plural } from '../../core/words';
import { formatDuration } from '../../play/stopwatch';
import type { Figures } from '../../stats/figures';
import { formatMargin } from '../../play/summary';
import { fill } from '../kit/elements';

const orDash = (value: number | undefined, format: (value: number) => string): string =>
  value === undefined ? '–' : format(value);

/** Rounding must not claim that every game was won, or that none was. */
function formatRate(rate: number): string {
  const percent = Math.round(rate * 100);
  return `${rate > 0 && rate < 1 ? Math.min(99, Math.max(1, percent)) : percent}%`;
}

function formatTotal(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  const hours = Math.floor(minutes / 60);
  if (minutes === 0) return `${Math.floor(ms / 1000)} s`;
  if (hours === 0) return `${minutes} min`;
  return `${hours < 100 ? Math.floor(minutes / 6) / 10 : hours} h`;
}

export function showFigures(figures: Figures): void {
  const { won, lost, winsWithPar } = figures;
  fill(document, {
    played: figures.played,
    won,
    'win-rate': orDash(figures.winRate, formatRate),
    'current-streak': figures.currentStreak,
    'best-streak': figures.bestStreak,
    'time-played': formatTotal(figures.timePlayedMs),
    'fewest-moves': orDash(figures.fewestMoves, String),
    'best-time': orDash(figures.bestTimeMs, formatDuration),
    'median-time': orDash(figures.medianTimeMs, formatDuration),
    'over-par': orDash(figures.meanOverPar, formatMargin),
    'clean-wins': figures.cleanWins,
    'races-won': figures.racesWon,
    'rate-note': `Win rate and streaks count games won (${won}) and given up (${lost}). A game in progress is not a loss, nor is a deal that is proved unwinnable.`,
    'par-note':
      winsWithPar < won
        ? `Moves over par leaves out ${plural(won - winsWithPar, 'win')} whose par is not known.`
        : '',
  });
}
