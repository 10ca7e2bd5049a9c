import './mend-language';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { formatMargin } from '../../i18n/figures';
import { t } from '../../i18n/t';
import { localDate } from '../../play/calendar';
import { distributionOf, timelineOf, TREND_POINTS } from '../../stats/series';
import type { Summary } from '../../play/summary';
import { describePicture } from './picture';

const WHOLE_STEPS = [1, 10, 100, 1000, 10_000].flatMap((power) => [power, 2 * power, 5 * power]);

type Chart = Pick<uPlot.Options, 'series' | 'scales' | 'axes'> & { readonly data: uPlot.AlignedData };

const plots = new Map<Element, uPlot>();
const sizeOf = ({ clientWidth, clientHeight }: Element): Record<'width' | 'height', number> => ({
  width: clientWidth,
  height: clientHeight,
});
const resizing = new ResizeObserver(() => {
  for (const [frame, plot] of plots) if (frame.clientWidth !== plot.width) plot.setSize(sizeOf(frame));
});

/** A canvas does not redraw by itself when the typeface arrives, or the colours change. */
export function redrawCharts(): void {
  for (const plot of plots.values()) plot.redraw(false);
}
document.fonts.addEventListener('loadingdone', redrawCharts);

const colour =
  (name: string): (() => string) =>
  () =>
    getComputedStyle(document.documentElement).getPropertyValue(name);

function axis(options: uPlot.Axis): uPlot.Axis {
  const pixels = Math.round(parseFloat(getComputedStyle(document.documentElement).fontSize) * 0.8125);
  return {
    font: `${pixels}px Outfit, sans-serif`,
    stroke: colour('--text-quiet'),
    grid: { stroke: colour('--line'), width: 1 },
    ticks: { show: false },
    incrs: WHOLE_STEPS,
    size: pixels * 2.2,
    ...options,
  };
}

/** Wide enough for the longest label. */
const sideAxis = (format: (value: number) => string): uPlot.Axis =>
  axis({
    values: (_, splits) => splits.map(format),
    size: (_, labels: string[] | null) => 10 + 8 * Math.max(...(labels ?? ['']).map(({ length }) => length)),
  });

function draw(frame: HTMLElement, chart: Chart | undefined): void {
  plots.get(frame)?.destroy();
  plots.delete(frame);
  frame.hidden = !chart;
  if (!chart) return;
  const { data, ...options } = chart;
  const quiet = { legend: { show: false }, cursor: { show: false } };
  plots.set(
    frame,
    new uPlot({ ...sizeOf(frame), ...quiet, padding: [10, 4, 0, 0], ...options }, data, frame),
  );
  resizing.observe(frame);
}

/** Wins stand evenly spaced in their order, so that an evening of ten games does not become one blot. */
function showTimeline(games: readonly Summary[]): void {
  const { points, winsPerPoint } = timelineOf(games);
  const dates = points.map(({ at }) => localDate(at));
  const frame = describePicture(
    'timeline',
    points.length > 0 ? t.stats.timelineCaption({ winsPerPoint, trend: TREND_POINTS }) : t.stats.noWins(),
    points.map(({ overPar, trend }, at) => [
      t.stats.longDate({ date: dates[at] ?? '' }),
      formatMargin(overPar),
      formatMargin(trend),
    ]),
  );
  const labels = (_: uPlot, splits: number[]): string[] =>
    splits.map((at, index) =>
      dates[at] && dates[at] !== dates[splits[index - 1] ?? -1] ? t.stats.shortDate({ date: dates[at] }) : '',
    );
  const margin = Math.max(0.5, points.length / 12);
  const chart: Chart = {
    data: [points.map((_, at) => at), points.map(({ overPar }) => overPar), points.map(({ trend }) => trend)],
    scales: {
      x: { time: false, range: [-margin, points.length - 1 + margin / 2] },
      y: {
        range: (_, least, most) => [Math.min(0, least) - Math.max(4, most) / 20, Math.max(4, most * 1.08)],
      },
    },
    axes: [axis({ grid: { show: false }, space: 64, values: labels }), sideAxis(formatMargin)],
    series: [
      {},
      {
        paths: () => null,
        points: { show: true, size: points.length > 60 ? 4 : 7, width: 0, fill: colour('--text-quiet') },
      },
      { stroke: colour('--accent'), width: 3, points: { show: false } },
    ],
  };
  draw(frame, points.length > 0 ? chart : undefined);
}

function showDistribution(games: readonly Summary[]): void {
  const bars = distributionOf(games);
  const frame = describePicture(
    'distribution',
    bars.length > 0 ? t.stats.distributionCaption() : t.stats.noWins(),
    bars.map(({ label, wins }) => [label, wins]),
  );
  const paths = uPlot.paths.bars?.({ size: [0.72, 64], radius: [0.12, 0] });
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
    series: [{}, { fill: colour('--accent'), width: 0, points: { show: false }, ...(paths && { paths }) }],
  };
  draw(frame, bars.length > 0 ? chart : undefined);
}

export function showCharts(games: readonly Summary[]): void {
  showTimeline(games);
  showDistribution(games);
}
