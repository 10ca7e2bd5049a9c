import './mend-language';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';

const WHOLE_STEPS = [1, 10, 100, 1000, 10_000].flatMap((power) => [power, 2 * power, 5 * power]);

export type Chart = Pick<uPlot.Options, 'series' | 'scales' | 'axes'> & { readonly data: uPlot.AlignedData };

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

export const colour =
  (name: string): (() => string) =>
  () =>
    getComputedStyle(document.documentElement).getPropertyValue(name);

export function axis(options: uPlot.Axis): uPlot.Axis {
  const pixels = Math.round(parseFloat(getComputedStyle(document.documentElement).fontSize) * 0.8125);
  return {
    font: `${pixels}px ${getComputedStyle(document.body).fontFamily}`,
    stroke: colour('--text-quiet'),
    grid: { stroke: colour('--line'), width: 1 },
    ticks: { show: false },
    incrs: WHOLE_STEPS,
    size: pixels * 2.2,
    ...options,
  };
}

/** Wide enough for the longest label. */
export const sideAxis = (format: (value: number) => string): uPlot.Axis =>
  axis({
    values: (_, splits) => splits.map(format),
    size: (_, labels: string[] | null) => 10 + 8 * Math.max(...(labels ?? ['']).map(({ length }) => length)),
  });

export function draw(frame: HTMLElement, chart: Chart | undefined): void {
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

export const barPaths = uPlot.paths.bars?.({ size: [0.72, 64], radius: [0.12, 0] });
