export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export const percentile = (values, share) =>
  [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1];

const rounded = (value) => (typeof value === 'number' ? Number(value.toFixed(value < 10 ? 2 : 1)) : value);

/** Prints a row of figures. A missed target is marked, and fails the run. */
export function report(work, figures, meetsTarget = true) {
  const shown = Object.entries(figures).map(([name, value]) => `${name} ${rounded(value)}`);
  console.log(`${meetsTarget ? '' : 'MISSED  '}${work}: ${shown.join(', ')}`);
  if (!meetsTarget) process.exitCode = 1;
}
