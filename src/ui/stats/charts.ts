import type uPlot from 'uplot';
import { formatMargin } from '../../i18n/figures';
import { t } from '../../i18n/t';
import { localDate } from '../../play/calendar';
import type { Summary } from '../../play/summary';
import { ratingNow, type RatedTry } from '../../puzzles/rating';
import { overFairPar } from '../../stats/par';
import { distributionOf, timelineOf, TREND_POINTS, type Timeline } from '../../stats/series';
import { describePicture } from './picture';
import { axis, barPaths, colour, draw, sideAxis, type Chart } from './plot';

interface Curve {
  readonly id: string;
  readonly caption: string;
  readonly format: (value: number) => string;
  readonly range: (least: number, most: number) => [number, number];
  /** Whether the values are dots about a trend, and not a line of their own. */
  readonly hasTrend: boolean;
}

/** Points stand evenly spaced in their order, so that an evening of ten games does not become one blot. */
function showCurve({ points }: Timeline, { id, caption, format, range, hasTrend }: Curve): void {
  const dates = points.map(({ at }) => localDate(at));
  const rows = points.map(({ value, trend }, at) => [
    t.stats.longDate({ date: dates[at] ?? '' }),
    ...(hasTrend ? [value, trend] : [value]).map(format),
  ]);
  const labels = (_: uPlot, splits: number[]): string[] =>
    splits.map((at, index) =>
      dates[at] && dates[at] !== dates[splits[index - 1] ?? -1] ? t.stats.shortDate({ date: dates[at] }) : '',
    );
  const margin = Math.max(0.5, points.length / 12);
  const values = points.map(({ value }) => value);
  const chart: Chart = {
    data: [points.map((_, at) => at), values, hasTrend ? points.map(({ trend }) => trend) : values],
    scales: {
      x: { time: false, range: [-margin, points.length - 1 + margin / 2] },
      y: { range: (_, least, most) => range(least, most) },
    },
    axes: [axis({ grid: { show: false }, space: 64, values: labels }), sideAxis(format)],
    series: [
      {},
      {
        paths: () => null,
        points: { show: true, size: points.length > 60 ? 4 : 7, width: 0, fill: colour('--text-quiet') },
      },
      { stroke: colour('--accent'), width: 3, points: { show: false } },
    ],
  };
  draw(describePicture(id, caption, rows), points.length > 0 ? chart : undefined);
}

function showDistribution(games: readonly Summary[]): void {
  const bars = distributionOf(games);
  const frame = describePicture(
    'distribution',
    bars.length > 0 ? t.stats.distributionCaption() : t.stats.noWins(),
    bars.map(({ label, wins }) => [label, wins]),
  );
  const labelRoom = Math.max(...bars.map(({ label }) => label.length)) * 7.5;
  const slant = (plot: uPlot): number => ((plot.width - 40) / bars.length < labelRoom ? 45 : 0);
  const chart: Chart = {
    data: [bars.map((_, at) => at), bars.map(({ wins }) => wins)],
    scales: {
      x: { time: false, range: [-0.5, bars.length - 0.5] },
      y: { range: (_, __, most) => [0, Math.max(2, most * 1.08)] },
    },
    axes: [
      axis({
        grid: { show: false },
        space: 1,
        splits: () => bars.map((_, at) => at),
        values: () => bars.map(({ label }) => label),
        rotate: slant,
        size: (plot) => (slant(plot) ? 14 + labelRoom * 0.8 : 30),
      }),
      sideAxis(String),
    ],
    series: [
      {},
      { fill: colour('--accent'), width: 0, points: { show: false }, ...(barPaths && { paths: barPaths }) },
    ],
  };
  draw(frame, bars.length > 0 ? chart : undefined);
}

const captionOfWins = (timeline: Timeline): string =>
  timeline.points.length > 0
    ? t.stats.timelineCaption({ ...timeline, trend: TREND_POINTS })
    : t.stats.noWins();

export function showMoves(games: readonly Summary[]): void {
  const timeline = timelineOf(games, ({ outcome, moves }) => (outcome === 'won' ? moves : undefined));
  showCurve(timeline, {
    id: 'moves',
    caption: captionOfWins(timeline),
    format: (value) => String(Math.round(value)),
    range: (least, most) => [least * 0.92, most * 1.08],
    hasTrend: true,
  });
}

export function showParCharts(games: readonly Summary[]): void {
  const timeline = timelineOf(games, overFairPar);
  showCurve(timeline, {
    id: 'timeline',
    caption: captionOfWins(timeline),
    format: formatMargin,
    range: (least, most) => [Math.min(0, least) - Math.max(4, most) / 20, Math.max(4, most * 1.08)],
    hasTrend: true,
  });
  showDistribution(games);
}

export function showAccuracy(games: readonly Summary[], adviser: string): void {
  const timeline = timelineOf(games, ({ accuracy }) => accuracy);
  const hasAny = timeline.points.length > 0;
  showCurve(timeline, {
    id: 'accuracy',
    caption: hasAny ? t.stats.accuracyCaption({ ...timeline, adviser }) : t.stats.noAccuracy(),
    format: (value) => t.kit.percent({ percent: Math.floor(value) }),
    range: (least) => [Math.max(0, Math.min(80, least - 5)), 102],
    hasTrend: true,
  });
}

export function showRating(rated: readonly RatedTry[]): void {
  const ratings = rated.map(({ rating, attempt }) => ({ rating, at: attempt.startedAt })).reverse();
  const solved = rated.filter(({ attempt }) => attempt.outcome === 'solved').length;
  showCurve(
    timelineOf(ratings, ({ rating }) => rating),
    {
      id: 'puzzle-rating',
      caption: t.stats.ratingCaption({ rating: ratingNow(rated), solved, all: rated.length }),
      format: (value) => String(Math.round(value)),
      range: (least, most) => [least - 50, most + 50],
      hasTrend: false,
    },
  );
}
