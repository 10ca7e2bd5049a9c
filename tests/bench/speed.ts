import { GAMES } from '../../src/games/catalogue';
import { untilStored } from '../e2e/support/site';
import { addressOf, cardsIn, middleOf, open, place, stepsOf, playByTyping } from '../e2e/support/table';
import { winOf } from '../support/games';
import { percentile, report } from './figures';
import { inBrowser, timeLoad, watchReadiness } from './in-browser';
import { tasksDuring } from './main-thread';

const PHONE = { deviceScaleFactor: 3, isMobile: true, hasTouch: true };
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const LOADS = +(process.env.L ?? 7);

async function slowDown(page) {
  const device = await page.context().newCDPSession(page);
  await device.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return device;
}

const onSlowPhone = (work) =>
  inBrowser(async (page, browser) => work(page, browser, await slowDown(page)), PHONE);

const touch = (device, type, ...touchPoints) =>
  device.send('Input.dispatchTouchEvent', { type, touchPoints });

async function tap(page, device, point) {
  await touch(device, 'touchStart', point);
  await touch(device, 'touchEnd');
  await page.waitForTimeout(700);
}

/** Round the table, over the other piles, and back to where it began. */
async function carryAround(page, device, from) {
  await touch(device, 'touchStart', from);
  for (let step = 1; step <= 90; step++) {
    const swing = Math.sin((step / 90) * Math.PI);
    await touch(device, 'touchMove', { x: from.x + (390 - 2 * from.x) * swing, y: from.y + 120 * swing });
  }
  await touch(device, 'touchEnd');
  await page.waitForTimeout(400);
}

const buttonAt = (page, action) => middleOf(page.locator(`.toolbar [data-action="${action}"]`));

function reportFrames(work, tasks) {
  const frames = tasks.filter(({ draws }) => draws);
  const own = frames.map(({ ms, commitMs }) => ms - commitMs);
  const whole = frames.map(({ ms }) => ms);
  const figures = {
    frames: frames.length,
    'median ms': percentile(own, 0.5),
    '95th percentile ms': percentile(own, 0.95),
    'with the commit, median': percentile(whole, 0.5),
    'and 95th': percentile(whole, 0.95),
  };
  report(`four-suit Spider, ${work}`, figures, percentile(own, 0.95) < 8);
}

export const frames = () =>
  onSlowPhone(async (page, browser, device) => {
    await open(page, addressOf('spider-4', 1));
    await playByTyping(page, stepsOf('spider-4', 1, winOf('spider-4', 1).slice(0, 60)));
    const grips = [];
    for (const pile of '12390') grips.push(await middleOf(cardsIn(page, pile).last()));
    const dragging = await tasksDuring(browser, page, async () => {
      for (const grip of grips) await carryAround(page, device, grip);
    });
    reportFrames('dragging', dragging);

    const [stock, newGame] = [await middleOf(place(page, 's')), await buttonAt(page, 'new-game')];
    const dealing = await tasksDuring(browser, page, async () => {
      for (let game = 0; game < 3; game++) {
        await tap(page, device, newGame);
        for (let row = 0; row < 5; row++) await tap(page, device, stock);
      }
    });
    reportFrames('dealing', dealing);
  });

/** At deals that the solver has not met, with a hint asked for before every move so that it never rests. */
export const tasks = () =>
  onSlowPhone(async (page, browser) => {
    for (const { id } of GAMES.filter(g=>!process.env.G||process.env.G==g.id)) {
      await open(page, addressOf(id, 1));
      await page.waitForSelector('#settings', { state: 'attached' });
      const steps = stepsOf(id, 1, winOf(id, 1)).slice(0, 30);
      const all = await tasksDuring(browser, page, async () => {
        for (const [index, step] of steps.entries()) {
          await page.keyboard.press('h');
          await page.waitForTimeout(150);
          await playByTyping(page, [step]);
          if (index % 5 === 4) for (const key of ['z', 'Shift+Z']) await page.keyboard.press(key);
        }
      });
      const longest = Math.max(...all.map(({ ms }) => ms));
      report(`${id}, play while the solver runs`, { 'longest task ms': longest }, longest <= 50);
    }
  });

export const loading = () =>
  inBrowser(async (_, browser, options) => {
    for (const address of ['./', 'spider/?suits=4']) {
      const [first, installed] = [[], []];
      for (let count = 0; count < LOADS; count++) {
        const page = await browser.newPage(options);
        await page.addInitScript(watchReadiness);
        const device = await slowDown(page);
        await device.send('Network.enable');
        await device.send('Network.emulateNetworkConditions', SLOW_NETWORK);
        first.push(await timeLoad(page, address));
        await untilStored(page);
        installed.push(await timeLoad(page, address));
        await page.close();
      }
      for (const [visit, times, most] of [
        ['first visit', first, 1500],
        ['installed', installed, 500],
      ]) {
        const ms = percentile(times, 0.5);
        report(`${address}, ${visit}`, { 'median ms': ms, 'slowest ms': Math.max(...times) }, ms <= most);
      }
    }
  }, PHONE);
