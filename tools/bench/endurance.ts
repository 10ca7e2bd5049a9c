import fc from 'fast-check';
import { quickestBrowser } from '../../scripts/browser.js';
import { GAMES } from '../../src/games/catalogue';
import { Monkey } from '../../tests/e2e/support/monkey';
import { untilShown } from '../../tests/e2e/support/pages';
import { watchForFaults } from '../../tests/e2e/support/site';
import { playByTyping, stepsOf, stored, table } from '../../tests/e2e/support/table';
import { READERS } from '../../tests/support/readers';
import { report } from './figures';
import { inBrowser } from './in-browser';

const ACTIONS = 20_000;
/** The heap holds compiled code too, which grows until the optimiser has seen every path. */
const WARM_GAMES = 250;
const HEAP_GAMES = 200;

/** Two games at a time. Every other one has its animations on. */
export async function monkey(): Promise<void> {
  const waiting = [...GAMES.entries()];
  const play = async (): Promise<void> => {
    while (waiting.length > 0) {
      const [index, { id }] = waiting.shift()!;
      await inBrowser(
        async (page) => {
          const faults = watchForFaults(page.context());
          const monkey = new Monkey(page, id, 100 + index);
          await monkey.run(Math.ceil(ACTIONS / GAMES.length));
          report(
            `${id}, monkey`,
            { ...monkey.tally, errors: faults.join('\n') || 'none' },
            faults.length === 0,
          );
        },
        { reducedMotion: index % 2 ? 'no-preference' : 'reduce' },
        quickestBrowser,
      );
    }
  };
  await Promise.all([play(), play()]);
}

type Held = Record<'kB' | 'nodes' | 'listeners', number>;

/** In one page, with no reload. Each game has hints, moves and an undo. */
export const heap = (): Promise<void> =>
  inBrowser(async (page) => {
    const device = await page.context().newCDPSession(page);
    const held = async (): Promise<Held> => {
      // Play at this pace can outrun the database. A read waits for every save that is queued before it.
      await stored(page, 'current');
      await device.send('HeapProfiler.collectGarbage');
      const { usedSize } = await device.send('Runtime.getHeapUsage');
      const { nodes, jsEventListeners } = await device.send('Memory.getDOMCounters');
      return { kB: usedSize / 1000, nodes, listeners: jsEventListeners };
    };
    await untilShown(page, 'spider/?suits=2');
    const samples: Held[] = [];
    for (let game = -WARM_GAMES; game <= HEAP_GAMES; game++) {
      await page.locator('.toolbar [data-action="new-game"]').dispatchEvent('click');
      await page.keyboard.press('h');
      await page.waitForFunction(() => document.querySelector('[data-table][data-hint]'));
      const { game: id, deal, hint } = await table(page).evaluate(({ dataset }) => ({ ...dataset }));
      await playByTyping(page, stepsOf(id!, Number(deal), [hint!]));
      await page.keyboard.type('ddz');
      if (game >= 0 && game % 50 === 0)
        report(`heap after ${game} games`, samples[samples.push(await held()) - 1]!);
    }
    const growth = (samples.at(-1)!.kB - samples[0]!.kB) / HEAP_GAMES;
    const isLevel = (count: keyof Held): boolean => samples.at(-1)![count] < samples[0]![count] * 1.1;
    report('heap', { 'growth in kB a game': growth }, growth < 3 && isLevel('nodes') && isLevel('listeners'));
  });

const LONG_INPUTS = [' ', '\n', '-=', '1', 'a&', '%', '\u0301', '[', '{"a":', 'r=a.&', 's ', 'AH out '].map(
  (unit) => unit.repeat(100_000),
);

export async function readers(): Promise<void> {
  for (const [name, { input, read }] of Object.entries(READERS)) {
    const inputs = fc.sample(input, { seed: 1, numRuns: 2000 });
    const long = LONG_INPUTS.map((text) => (typeof inputs[0] === 'string' ? text : Buffer.from(text)));
    let slowest = 0;
    for (const damaged of [...inputs, ...long]) {
      const start = performance.now();
      await read(damaged);
      slowest = Math.max(slowest, performance.now() - start);
    }
    report(`damaged ${name}`, { 'slowest ms': slowest }, slowest < 250);
  }
}
