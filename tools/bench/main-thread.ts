/** Runs in the page. The browser's tracing would tell more, but slows what it measures. */
export function watchMainThread() {
  window.measured = { frames: [], longTasks: [] };
  new PerformanceObserver((list) => {
    window.measured.longTasks.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });

  let [scriptMs, eventStart, frame] = [0, 0, undefined];
  addEventListener('pointermove', () => (eventStart = performance.now()), true);
  addEventListener('pointermove', () => (scriptMs += performance.now() - eventStart));

  // A message is delivered once the frame's task has ended, with its layout, paint and commit.
  const { port1, port2 } = new MessageChannel();
  const unfinished = [];
  port2.onmessage = () => {
    const { start, inputMs, scriptMs } = unfinished.shift();
    // When frames follow one another closely, the message has to wait behind the next.
    const end = unfinished[0]?.start ?? performance.now();
    window.measured.frames.push({ scriptMs, wholeMs: inputMs + end - start });
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      if (frame?.time !== time) {
        [frame, scriptMs] = [{ time, start, inputMs: scriptMs, scriptMs }, 0];
        unfinished.push(frame);
        port1.postMessage(null);
      }
      callback(time);
      frame.scriptMs += performance.now() - start;
    });
}

export async function measuredDuring(page, work) {
  await page.evaluate(() => (window.measured = { frames: [], longTasks: [] }));
  await work();
  return page.evaluate(() => window.measured);
}
