const PROGRESS_EVERY_MS = 2000;

/** Counts the outcomes of a range, and reports them on standard error now and then and at the end. */
export function tallyOf<Outcome extends string>(
  total: number,
  outcomes: readonly Outcome[],
): (outcome: Outcome) => void {
  const counts = new Map(outcomes.map((outcome) => [outcome, 0]));
  let [done, reportedAt] = [0, performance.now()];
  return (outcome) => {
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
    done++;
    if (total === 1 || (done < total && performance.now() - reportedAt < PROGRESS_EVERY_MS)) return;
    reportedAt = performance.now();
    console.error(
      `${done} of ${total}: ${[...counts].map(([name, count]) => `${count} ${name}`).join(', ')}`,
    );
  };
}

export const millisecondsSince = (start: number): number => Number((performance.now() - start).toFixed(2));
