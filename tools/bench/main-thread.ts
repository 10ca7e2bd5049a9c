import type { Page } from '@playwright/test';

export interface Measured {
  frames: { scriptMs: number; wholeMs: number }[];
  longTasks: number[];
}

type Frame = Record<'time' | 'start' | 'inputMs' | 'scriptMs', number>;

declare global {
  interface Window {
    measured: Measured;
  }
}

/** Runs in the page. The browser's tracing would tell more, but slows what it measures. */
export function watchMainThread(): void {
  window.measured = { frames: [], longTasks: [] };
  new PerformanceObserver((list) => {
    window.measured.longTasks.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });

  let [scriptMs, eventStart] = [0, 0];
  let frame: Frame | undefined;
  addEventListener('pointermove', () => (eventStart = performance.now()), true);
  addEventListener('pointermove', () => (scriptMs += performance.now() - eventStart));

  // A message is delivered once the frame's task has ended, with its layout, paint and commit.
  const { port1, port2 } = new MessageChannel();
  const unfinished: Frame[] = [];
  port2.onmessage = (): void => {
    const { start, inputMs, scriptMs } = unfinished.shift()!;
    // When frames follow one another closely, the message has to wait behind the next.
    const end = unfinished[0]?.start ?? performance.now();
    window.measured.frames.push({ scriptMs, wholeMs: inputMs + end - start });
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback): number =>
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

export async function measuredDuring(page: Page, work: () => Promise<void>): Promise<Measured> {
  await page.evaluate(() => (window.measured = { frames: [], longTasks: [] }));
  await work();
  return page.evaluate(() => window.measured);
}
