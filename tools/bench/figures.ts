export type Figures = Readonly<Record<string, number | string | boolean>>;

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export const percent = (cases: readonly boolean[]): number => 100 * mean(cases.map(Number));

export const percentile = (values: readonly number[], share: number): number =>
  [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;

const rounded = (value: Figures[string]): Figures[string] =>
  typeof value === 'number' ? Number(value.toFixed(value < 10 ? 2 : 1)) : value;

/** Prints a row of figures. A missed target is marked, and fails the run. */
export function report(work: string, figures: Figures, meetsTarget = true): void {
  const shown = Object.entries(figures).map(([name, value]) => `${name} ${rounded(value)}`);
  console.log(`${meetsTarget ? '' : 'MISSED  '}${work}: ${shown.join(', ')}`);
  if (!meetsTarget) process.exitCode = 1;
}
