import type { Page, CDPSession } from '@playwright/test';
import { GAMES } from '../../src/games/catalogue';
import { untilStored } from '../../tests/e2e/support/site';
import {
  addressOf,
  cardsIn,
  expectMoves,
  gripsOf,
  middleOf,
  open,
  place,
  stepsOf,
  playByTyping,
  type Point,
} from '../../tests/e2e/support/table';
import { winOf, WINS } from '../../tests/support/games';
import { percentile, report } from './figures';
import { inBrowser, NAME_HELPER, timeLoad, watchReadiness } from './in-browser';
import { measuredDuring, watchMainThread, type Measured } from './main-thread';

const PHONE = { deviceScaleFactor: 3, isMobile: true, hasTouch: true };
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const LOADS = 5;
/** Soon after this many, autoplay takes a card that the known win of Russian leaves for later. */
const MOVES = 15;

async function slowDown(page: Page): Promise<CDPSession> {
  const device = await page.context().newCDPSession(page);
  await device.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return device;
}

const touch = (
  device: CDPSession,
  type: `touch${'Start' | 'Move' | 'End'}`,
  ...touchPoints: Point[]
): Promise<unknown> => device.send('Input.dispatchTouchEvent', { type, touchPoints });

async function tap(page: Page, device: CDPSession, point: Point, restMs = 700): Promise<void> {
  await touch(device, 'touchStart', point);
  await touch(device, 'touchEnd');
  await page.waitForTimeout(restMs);
}

const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

async function carry(
  page: Page,
  device: CDPSession,
  steps: number,
  pointAt: (share: number) => Point,
): Promise<void> {
  await touch(device, 'touchStart', pointAt(0));
  for (let step = 1; step <= steps; step++) await touch(device, 'touchMove', pointAt(step / steps));
  await touch(device, 'touchEnd');
  await page.waitForTimeout(500);
}

/** Across the other piles, and back to where it began. */
const carryAround = (page: Page, device: CDPSession, from: Point): Promise<void> =>
  carry(page, device, 90, (share) =>
    between(from, { x: 390 - from.x, y: from.y + 120 }, Math.sin(share * Math.PI)),
  );

const buttonAt = (page: Page, action: string): Promise<Point> =>
  middleOf(page.locator(`.toolbar [data-action="${action}"]`));

function reportFrames(work: string, { frames }: Measured): void {
  const own = frames.map(({ scriptMs }) => scriptMs);
  const whole = frames.map(({ wholeMs }) => wholeMs);
  const figures = {
    frames: frames.length,
    'median ms': percentile(own, 0.5),
    '95th percentile ms': percentile(own, 0.95),
    'whole frame, median': percentile(whole, 0.5),
    'and 95th': percentile(whole, 0.95),
  };
  report(`four-suit Spider, ${work}`, figures, percentile(own, 0.95) < 8);
}

export const frames = (): Promise<void> =>
  inBrowser(async (page) => {
    await page.addInitScript(watchMainThread);
    await open(page, addressOf('spider-4', 1));
    await playByTyping(page, stepsOf('spider-4', 1, winOf('spider-4', 1).slice(0, 60)));
    const device = await slowDown(page);
    const grips: Point[] = [];
    for (const pile of '12390') grips.push(await middleOf(cardsIn(page, pile).last()));
    const dragging = await measuredDuring(page, async () => {
      for (const grip of grips) await carryAround(page, device, grip);
    });
    reportFrames('dragging', dragging);

    const [stock, newGame] = [await middleOf(place(page, 's')), await buttonAt(page, 'new-game')];
    const dealing = await measuredDuring(page, async () => {
      for (let game = 0; game < 5; game++) {
        await tap(page, device, newGame);
        for (let row = 0; row < 5; row++) await tap(page, device, stock);
      }
    });
    reportFrames('dealing', dealing);
  }, PHONE);

/** From a first visit, so that the solver has yet to find the deal's par. It is also asked for a hint every third move. */
export const tasks = (): Promise<void> =>
  inBrowser(async (_, browser, options) => {
    for (const { id } of GAMES) {
      const win = WINS.find(({ game }) => game === id)!;
      const steps = stepsOf(id, win.deal, win.moves);
      const page = await browser.newPage({ ...options, serviceWorkers: 'block' });
      await page.addInitScript(NAME_HELPER);
      await page.addInitScript(watchMainThread);
      const device = await slowDown(page);
      await open(page, addressOf(id, win.deal));
      await page.waitForSelector('[data-field="short-name"]:not(:empty)');
      const hint = await buttonAt(page, 'hint');
      // Play begins when the cards have been dealt.
      await page.waitForTimeout(1000);
      const { longTasks } = await measuredDuring(page, async () => {
        for (const [index, step] of steps.slice(0, MOVES).entries()) {
          if (index % 3 === 1) {
            await tap(page, device, hint);
            // The piles may close up to make room for its words.
            await page.waitForSelector('.notice.about-cards');
            await page.waitForTimeout(300);
          }
          const [from, to] = await page.evaluate(gripsOf, step);
          if (to) await carry(page, device, 6, (share) => between(from, to, share));
          else await tap(page, device, from);
        }
      });
      await expectMoves(page, steps[MOVES]!.index);
      await page.close();
      const figures = { 'tasks over 50 ms': longTasks.length, 'longest ms': Math.max(0, ...longTasks) };
      report(`${id}, play while the solver runs`, figures, longTasks.length === 0);
    }
  }, PHONE);

export const loading = (): Promise<void> =>
  inBrowser(async (_, browser, options) => {
    for (const address of ['./', 'spider/?suits=4']) {
      const [first, installed]: [number[], number[]] = [[], []];
      for (let count = 0; count < LOADS; count++) {
        const page = await browser.newPage(options);
        await page.addInitScript(watchReadiness);
        const device = await slowDown(page);
        await device.send('Network.enable');
        await device.send('Network.emulateNetworkConditions', SLOW_NETWORK);
        first.push(await timeLoad(page, address));
        await untilStored(page);
        for (let launch = 0; launch < 3; launch++) {
          // Each launch begins at rest, not while the last page is still being closed.
          await page.goto('about:blank');
          await page.waitForTimeout(1000);
          installed.push(await timeLoad(page, address));
        }
        await page.close();
      }
      for (const [visit, times, most] of [
        ['first visit', first, 1500],
        ['installed', installed, 400],
      ] as const) {
        const ms = percentile(times, 0.5);
        report(`${address}, ${visit}`, { 'median ms': ms, 'slowest ms': Math.max(...times) }, ms <= most);
      }
    }
  }, PHONE);
