import { formatDuration, formatMargin } from '../../i18n/figures';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import type { Figures } from '../../stats/figures';
import { fill } from '../kit/elements';

export const orDash = (value: number | undefined, format: (value: number) => string): string =>
  value === undefined ? '–' : format(value);

/** Rounding must not claim that every game was won, or that none was. */
export function formatRate(rate: number): string {
  const percent = Math.round(rate * 100);
  return t.kit.percent({ percent: rate > 0 && rate < 1 ? Math.min(99, Math.max(1, percent)) : percent });
}

function formatTotal(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  const hours = Math.floor(minutes / 60);
  if (minutes === 0) return t.stats.seconds({ count: Math.floor(ms / 1000) });
  if (hours === 0) return t.stats.minutes({ count: minutes });
  return t.stats.hours({ count: hours < 100 ? Math.floor(minutes / 6) / 10 : hours });
}

export function showFigures(figures: Figures, hasPar: boolean): void {
  const { won, lost, winsWithPar, helpedWins } = figures;
  fill(document, {
    played: figures.played,
    won,
    'win-rate': orDash(figures.winRate, formatRate),
    'current-streak': figures.currentStreak,
    'best-streak': figures.bestStreak,
    'time-played': formatTotal(figures.timePlayedMs),
    'fewest-moves': orDash(figures.fewestMoves, String),
    'best-points': orDash(figures.bestPoints, String),
    'best-time': orDash(figures.bestTimeMs, formatDuration),
    'median-time': orDash(figures.medianTimeMs, formatDuration),
    'over-par': orDash(figures.meanOverPar, formatMargin),
    'clean-wins': figures.cleanWins,
    'races-won': figures.racesWon,
    'rate-note': t.stats.rateNote({ won, lost }),
    'wins-note': sentences(
      helpedWins > 0 && t.stats.bestsNote(),
      hasPar && winsWithPar < won && t.stats.parNote({ wins: won - winsWithPar }),
    ),
  });
}
