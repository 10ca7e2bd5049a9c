import { winOf } from '../support/games';
import { expect, test } from './support/site';
import {
  addressOf,
  button,
  card,
  cardsIn,
  expectDeal,
  expectMoves,
  expectReady,
  finishBy,
  middleOf,
  open,
  openAndPlay,
  place,
  playByKeyboard,
  playByMouse,
  playByTyping,
  status,
  stepsOf,
  stored,
  table,
  turnOn,
} from './support/table';

test.use({ solver: false });

const withMotion = (page) => page.emulateMedia({ reducedMotion: 'no-preference' });

const result = (page) => page.getByRole('dialog', { name: 'You won!' });

async function expectWon(page, moves) {
  await expect(table(page)).toHaveAttribute('data-status', 'won');
  await expectMoves(page, moves);
  await expect(result(page)).toContainText(new RegExp(`Moves\\s*${moves}`));
}

for (const [game, deal, device, play, last] of [
  ['spidercells', 1, 'mouse', playByMouse, 55],
  ['spider-1', 2, 'keyboard', playByKeyboard],
  ['spider-2', 2, 'mouse', playByMouse],
  ['spider-4', 1, 'keyboard', playByKeyboard],
]) {
  test(`${game} is won by ${device}`, async ({ page }) => {
    const steps = stepsOf(game, deal, winOf(game, deal));
    if (game === 'spider-1') await withMotion(page);
    await open(page, addressOf(game, deal));
    await expect(table(page)).toHaveAttribute('data-game', game);
    await finishBy(page, play, steps, last);
    await expectWon(page, steps.length);
    if (game !== 'spidercells')
      await expect(result(page)).toContainText(new RegExp(`Points\\s*${1300 - steps.length}`));
  });
}

test.describe('on a small touch screen', () => {
  test.use({ viewport: { width: 320, height: 568 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });

  test('SpiderCells is won by taps that send cards to their places', async ({ page }) => {
    await page.clock.install();
    await open(page, './?deal=2');
    await page.clock.pauseAt(Date.now() + 3_600_000);
    const steps = stepsOf('spidercells', 2, winOf('spidercells', 2));
    await playByTyping(page, steps.slice(0, -20));
    for (const [index, { head, to }] of [...steps.entries()].slice(-20)) {
      await page.clock.fastForward(3000);
      for (let taps = 0; (await place(page, to).locator(card(page, head)).count()) === 0; taps++) {
        expect(taps).toBeLessThan(12);
        const { x, y } = await middleOf(card(page, head));
        await page.touchscreen.tap(x, y);
        await page.clock.fastForward(500);
      }
      await expectMoves(page, index + 1);
    }
    await page.clock.resume();
    await expectWon(page, steps.length);
  });

  test('SpiderCells is won by tap to select, tap to place', async ({ page }) => {
    await open(page, './?deal=3');
    await turnOn(page, 'Tap to select');
    const steps = stepsOf('spidercells', 3, winOf('spidercells', 3));
    await playByTyping(page, steps.slice(0, -10));
    for (const { head, to } of steps.slice(-10)) {
      await card(page, head).tap();
      await place(page, to).tap();
    }
    await expectWon(page, steps.length);
  });
});

test('SpiderCells is won with the arrows and Enter, steered only by what a screen reader says', async ({
  page,
}) => {
  const focusLabel = () => page.evaluate(() => document.activeElement.ariaLabel.toLowerCase());
  const goTo = async (name) => {
    const wanted = `${/\d/.test(name) ? 'pile' : 'cell'} ${name}`;
    for (let presses = 0; !(await focusLabel()).includes(wanted); presses++) {
      expect(presses).toBeLessThan(12);
      await page.keyboard.press('ArrowRight');
    }
  };
  await open(page, './?deal=4');
  const steps = stepsOf('spidercells', 4, winOf('spidercells', 4));
  await playByTyping(page, steps.slice(0, -12));
  for (const { from, to, count } of steps.slice(-12)) {
    await goTo(from);
    for (let more = 1; more < count; more++) await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Enter');
    await goTo(to);
    await page.keyboard.press('Space');
  }
  await expect(status(page)).toContainText('You won in 50 moves!');
  await expectWon(page, steps.length);
});

test('a win is recorded once, even with a reload during the celebration, and can be played again', async ({
  page,
}) => {
  await withMotion(page);
  await openAndPlay(page, 'spidercells', 2, winOf('spidercells', 2));
  await page.keyboard.press('z');
  await page.reload();
  await expectWon(page, 49);
  await button(result(page), 'Play again').click();
  await expectMoves(page, 0);
  await expectDeal(page, 2);
  await playByTyping(page, stepsOf('spidercells', 2, '5a'));
  await expect
    .poll(async () => (await stored(page)).map(({ status }) => status).sort())
    .toEqual(['playing', 'won']);
});

test('after a win the page deals anew, and persistent storage has been asked for', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () =>
      Boolean((sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1));
  });
  const steps = stepsOf('spidercells', 2, winOf('spidercells', 2));
  await open(page, './?deal=2');
  await playByTyping(page, steps.slice(0, -1));
  expect(await page.evaluate(() => sessionStorage.asked)).toBeUndefined();
  await playByTyping(page, steps.slice(-1));
  expect(await page.evaluate(() => sessionStorage.asked)).toBe('1');
  await page.goto('./');
  await expectReady(page);
  await expectMoves(page, 0);
  await expect(cardsIn(page, '1')).toHaveCount(7);
});
