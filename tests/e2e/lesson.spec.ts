import { winOf } from '../support/games';
import { checkWithAxe } from './support/access';
import { expect, offlineTest, test } from './support/site';
import {
  button,
  card,
  drag,
  expectMoves,
  expectReady,
  middleOf,
  open,
  openAndPlay,
  place,
  status,
  stored,
  table,
} from './support/table';

const LESSON = 'Learn SpiderCells in a minute';

const MOVES = [
  ['7H', '2'],
  ['2D', 'c'],
  ['TD', '1'],
  ['KD', '4'],
  ['2D', '5'],
];

const expectWon = (page) => expect(page.getByRole('heading', { name: 'You won!' })).toBeVisible();

offlineTest(
  'a first visit offers the lesson, which is played by mouse, and again from the rules by keyboard',
  async ({ page, url }) => {
    await button(status(page), LESSON).click();
    await expect(status(page)).toContainText('Build down');
    await checkWithAxe(page);
    await card(page, '9H').click();
    await expect(status(page)).toContainText('try this first');
    await expectMoves(page, 0);
    for (const [name, to] of MOVES)
      await drag(page, await middleOf(card(page, name)), await middleOf(place(page, to)));
    await expectWon(page);
    await page.getByRole('link', { name: 'Play a real deal' }).click();
    await expect(page.getByRole('banner')).toContainText('Winnable');
    await expect(status(page)).not.toContainText(LESSON);
    expect(await stored(page)).toEqual([]);

    await page.goto(`${url}rules/spidercells/`);
    await page.getByRole('link', { name: 'Take the one-minute lesson' }).click();
    await expectReady(page);
    for (const made of MOVES.keys()) {
      await expectMoves(page, made);
      const keys = await page.locator('footer').getByText('On a keyboard').textContent();
      for (const [, key] of keys.matchAll(/(?:press|then) (\w+)/g))
        await page.keyboard.press(key.replace('Up', 'ArrowUp'));
    }
    await expectWon(page);
  },
);

test.describe('on a small touch screen', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test('the lesson takes five taps, says nothing of keys, and leads back to the daily @thorough', async ({
    page,
  }) => {
    await page.clock.setFixedTime('2026-12-25T12:00Z');
    await open(page, './?daily=2026-12-25');
    await button(status(page), LESSON).tap();
    await expect(status(page)).toContainText('Build down');
    await expect(page.locator('body')).not.toContainText('keyboard');
    for (const [name] of MOVES) await card(page, name).tap();
    await expectWon(page);
    await expect(page.locator('#play')).toHaveAttribute('href', /\/\?daily=2026-12-25$/);
  });
});

test('a first visit offers the three best-known games too, and never asks again @thorough', async ({
  page,
}) => {
  await open(page, './?deal=2');
  await expect(status(page).locator('.notice-actions button')).toHaveText([
    'Solitaire',
    'Spider',
    'FreeCell',
    LESSON,
  ]);
  await expect.poll(() => stored(page, 'settings')).toContain(true);
  await page.reload();
  await expect(page.getByRole('banner')).toContainText('Winnable');
  await expect(status(page)).not.toContainText(LESSON);
});

test('SpiderCells marks its sorted piles', async ({ page }) => {
  await openAndPlay(page, 'spidercells', 2, winOf('spidercells', 2).slice(0, -1));
  await expect(table(page).getByRole('group', { name: /^Pile.*cards?$/ })).toHaveCount(1);
  await expect(place(page, '1')).toHaveAccessibleName(/sorted$/);
});
