const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];

/**
 * The tasks of the page's own thread while some work goes on. `commitMs` is the part of a frame's task that hands
 * it to the compositor. With no GPU, the canvas's pixels are also filled in and copied there.
 */
export async function tasksDuring(browser, page, work) {
  await browser.startTracing(page, { categories: CATEGORIES });
  await work();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  const { pid, tid } = traceEvents.find(({ name }) => name === 'FireAnimationFrame');
  const named = (wanted) =>
    traceEvents.filter((event) => event.name === wanted && event.pid === pid && event.tid === tid && event.dur > 0);
  const [frames, commits] = [named('FireAnimationFrame'), named('Commit')];
  return named('RunTask').map(({ ts, dur }) => {
    const isInside = (event) => event.ts >= ts && event.ts < ts + dur;
    return { ms: dur / 1000, draws: frames.some(isInside), commitMs: (commits.find(isInside)?.dur ?? 0) / 1000 };
  });
}
