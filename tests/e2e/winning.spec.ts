import { winOf } from '../support/games';
import { expect, offlineTest, test } from './support/site';
import {
  button,
  card,
  cardsIn,
  expectDeal,
  expectMoves,
  expectReady,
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
  winFromStored,
} from './support/table';
import { THOROUGH } from '../support/thorough';

test.use({ solver: false });

const withMotion = (page) => page.emulateMedia({ reducedMotion: 'no-preference' });

const result = (page) => page.getByRole('dialog', { name: 'You won!' });

async function expectWon(page, moves) {
  await expect(table(page)).toHaveAttribute('data-status', 'won');
  await expectMoves(page, moves);
  await expect(result(page)).toContainText(new RegExp(`Moves\\s*${moves}`));
}

test('SpiderCells is won by mouse, from its first move to its last', async ({ page }) => {
  await open(page, './?deal=1');
  await playByMouse(page, stepsOf('spidercells', 1, winOf('spidercells', 1)));
  await expectWon(page, 55);
});

/** The points are counted from the published rules, apart from the app. */
const ENDINGS = [
  // 500, less one a move, and 100 for each of eight runs.
  ['spider-1', 2, playByKeyboard, 500 - 114 + 800],
  ['freecell', 2, playByMouse],
  // 52 cards go home, 21 are turned, 11 or 13 go from the waste to a pile, and draw 1 pays for its one recycle.
  ['klondike-1', 2, playByKeyboard, 520 + 105 + 55 - 100],
  ...(THOROUGH
    ? [
        ['klondike-3', 2, playByMouse, 520 + 105 + 65],
        ['spider-2', 2, playByMouse, 500 - 138 + 800],
        ['spider-4', 1, playByKeyboard, 500 - 186 + 800],
      ]
    : []),
];

offlineTest(
  'each other game is won offline by mouse or keyboard, with its moves and points',
  async ({ page, url }) => {
    for (const [game, deal, play, points] of ENDINGS) {
      const moves = winOf(game, deal);
      await page.emulateMedia({ reducedMotion: game === 'spider-1' ? 'no-preference' : 'reduce' });
      await winFromStored(page, game, deal, moves, { play, last: THOROUGH ? 15 : 4, site: url });
      await expect(table(page)).toHaveAttribute('data-game', game);
      await expectWon(page, moves.length);
      if (points) await expect(result(page)).toContainText(new RegExp(`Points\\s*${points}(?!\\d)`));
    }
  },
);

test.describe('on a small touch screen', () => {
  test.use({ viewport: { width: 320, height: 568 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });

  test('SpiderCells is won by taps that send cards to their places', async ({ page }) => {
    await page.clock.install();
    await open(page, './?deal=2');
    await page.clock.pauseAt(Date.now() + 3_600_000);
    const steps = stepsOf('spidercells', 2, winOf('spidercells', 2));
    const last = THOROUGH ? 20 : 6;
    await playByTyping(page, steps.slice(0, -last));
    for (const [index, { head, to }] of [...steps.entries()].slice(-last)) {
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

  test('SpiderCells is won by tap to select, tap to place @thorough', async ({ page }) => {
    await open(page, './?deal=3');
    await turnOn(page, 'Tap to select');
    const steps = stepsOf('spidercells', 3, winOf('spidercells', 3));
    const last = THOROUGH ? 10 : 3;
    await playByTyping(page, steps.slice(0, -last));
    for (const { head, to } of steps.slice(-last)) {
      await card(page, head).tap();
      await place(page, to).tap();
    }
    await expectWon(page, steps.length);
  });
});

test('SpiderCells is won with the arrows and Enter, steered only by what a screen reader says @thorough', async ({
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
  const last = THOROUGH ? 12 : 4;
  await playByTyping(page, steps.slice(0, -last));
  for (const { from, to, count } of steps.slice(-last)) {
    await goTo(from);
    for (let more = 1; more < count; more++) await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Enter');
    await goTo(to);
    await page.keyboard.press('Space');
  }
  await expect(status(page)).toContainText('You won in 50 moves!');
  await expectWon(page, steps.length);
});

test('a win is recorded once, even with a reload during the celebration, and can be played again @thorough', async ({
  page,
}) => {
  await withMotion(page);
  await openAndPlay(page, 'spidercells', 2, winOf('spidercells', 2));
  await page.keyboard.press('z');
  await page.reload();
  await expectWon(page, 49);
  await button(result(page), 'Play again').press('Enter');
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
