import { expect, test } from './support/site';
import {
  button,
  expectDeal,
  expectMoves,
  expectReady,
  open,
  openAndPlay,
  putStored,
  setHidden,
  shown,
  status,
  stored,
  toolbar,
} from './support/table';

test.use({ solver: false });

const lines = async (page) => (await stored(page)).map(({ steps }) => steps.replaceAll(',', ' ')).sort();

test('a reload straight after a move keeps the position, the counters and the undo history', async ({
  page,
}) => {
  await openAndPlay(page, 'spider-2', 1, '79 76 76 90');
  const afterFour = await shown(page);
  await page.keyboard.press('z');
  await page.reload();
  await expectMoves(page, 3);
  await toolbar(page, 'Redo').click();
  expect(await shown(page)).toEqual(afterFour);
  await expect
    .poll(() => stored(page))
    .toMatchObject([{ version: 1, game: 'spider-2', deal: 1, cursor: 4, undos: 1 }]);
});

test('a tab that is closed straight after a move keeps it @thorough', async ({ page, context }) => {
  await open(page, './?deal=1');
  await page.keyboard.type('1a1b');
  await page.close();
  const next = await context.newPage();
  await open(next, './');
  await expectMoves(next, 2);
});

test('the clock stops while the page is hidden or behind a sheet, and is kept', async ({ page }) => {
  await page.clock.install();
  await open(page, './?deal=1');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.keyboard.type('1a');
  await page.clock.fastForward(62_000);
  await setHidden(page, true);
  await page.clock.fastForward(600_000);
  await setHidden(page, false);
  await toolbar(page, 'Menu').click();
  await page.clock.fastForward(600_000);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.clock.fastForward(3000);
  await expect(page.getByRole('banner')).toContainText(/\b1:05/);
  await page.reload();
  await expect(page.getByRole('banner')).toContainText(/\b1:05/);
});

test('looking at a deal leaves the unfinished game current, and a move in it offers that game back', async ({
  page,
}) => {
  await openAndPlay(page, 'spidercells', 1, '1a 1b');
  await open(page, './?deal=2');
  await open(page, './');
  await expectMoves(page, 2);
  await open(page, './?deal=2');
  await page.keyboard.type('1a');
  await expect(status(page)).toContainText('Deal 1 is unfinished');
  await status(page).getByRole('button', { name: 'Go back to it' }).click();
  await expectMoves(page, 2);
  await expect.poll(() => stored(page)).toMatchObject([{ status: 'playing' }, { status: 'playing' }]);
});

test('two tabs on one game follow each other, in one record', async ({ page, context }) => {
  await openAndPlay(page, 'spidercells', 1, '1a');
  const other = await context.newPage();
  await open(other, './');
  await other.keyboard.type('1b');
  await expectMoves(page, 2);
  await page.keyboard.type('31');
  await expectMoves(other, 3);
  expect(await lines(page)).toEqual(['1a 1b 31']);
});

test('two tabs that cannot hear each other both keep their moves @thorough', async ({ page, context }) => {
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => undefined));
  await openAndPlay(page, 'spidercells', 1, '1a');
  const other = await context.newPage();
  await open(other, './');
  await other.keyboard.type('2b');
  await page.keyboard.type('3c');
  await expect.poll(() => lines(page)).toEqual(['1a 2b', '1a 3c']);
});

test('a tab hears of a move that another page left unfinished, once it is saved @thorough', async ({
  page,
  context,
}) => {
  await openAndPlay(page, 'spidercells', 1, '1a');
  const other = await context.newPage();
  await open(other, './');
  await other.evaluate(FAULTS['Storage is full']);
  await other.keyboard.type('1b');
  await expect(status(other)).toContainText('Storage is full');
  await other.goto('stats/');
  await expectMoves(page, 2);
});

const FAULTS = {
  'blocking storage': () => {
    for (const name of ['indexedDB', 'localStorage', 'BroadcastChannel']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      });
    }
  },
  'Storage is full': () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  },
};

for (const [warning, fault] of Object.entries(FAULTS)) {
  test(`"${warning}" is said once, and the game plays @thorough`, async ({ page }) => {
    await page.addInitScript(fault);
    await openAndPlay(page, 'spidercells', 1, '1a');
    await expect(status(page).getByText(warning)).toHaveCount(1);
    await button(status(page), 'Dismiss').click();
    await page.keyboard.type('1b');
    await toolbar(page, 'New game').click();
    await button(status(page), 'Go back to it').click();
    await expectMoves(page, 2);
    await expect(status(page)).not.toContainText(warning);
  });
}

test('a damaged record is reported once and kept, and the others open @thorough', async ({ page }) => {
  // No new game can be at this deal.
  await openAndPlay(page, 'spidercells', 2_000_000, '5a');
  await openAndPlay(page, 'spidercells', 1, '1a');
  await open(page, 'spider/');
  const damaged = { ...(await stored(page)).find(({ deal }) => deal === 1), steps: '??' };
  await putStored(page, 'games', damaged);
  await open(page, './');
  await expect(status(page)).toContainText('damaged');
  await expect
    .poll(() => stored(page, 'current'))
    .not.toContainEqual(expect.objectContaining({ id: damaged.id }));
  await page.reload();
  await expectReady(page);
  await expect(status(page)).not.toContainText('damaged');
  await open(page, './?deal=2000000');
  await expectDeal(page, 2_000_000);
  await expectMoves(page, 1);
  expect(await stored(page)).toContainEqual(damaged);
});
