import { expect, test } from './support/site';
import { addressOf, card, cardsIn, expectMoves, middleOf, open, openAndPlay, toolbar } from './support/table';

test.use({ solver: false, viewport: { width: 320, height: 568 }, hasTouch: true });

const thinnestIn = (page, name) =>
  cardsIn(page, name).evaluateAll((cards) =>
    Math.min(...cards.map((one) => one.getBoundingClientRect().height)),
  );

test('a group that is too tall to read opens out, and a finger takes a card from deep in it', async ({
  page,
}) => {
  await openAndPlay(page, 'wasp', 10, '71 s 51 67 16 67 73 34 14 35v2 37 34 64'.split(' '));
  await expect(cardsIn(page, '4')).toHaveCount(34);
  const deep = cardsIn(page, '4').nth(11);
  await expect(deep).toHaveAccessibleName(/under 22 cards/);
  const tap = async () => {
    const { x, y } = await middleOf(deep);
    await page.touchscreen.tap(x, y);
  };
  // The keys have left it open.
  expect(await thinnestIn(page, '4')).toBeGreaterThan(15);
  await tap();
  await expectMoves(page, 14);
  await expect(cardsIn(page, '4')).toHaveCount(11);
  await toolbar(page, 'Undo').click();
  await expect.poll(() => thinnestIn(page, '4')).toBeLessThan(13);
  await tap();
  await expect.poll(() => thinnestIn(page, '4')).toBeGreaterThan(15);
  await expectMoves(page, 13);
});

test('a reserve shows its count, fills a gap and has a key, and empty foundations name their rank', async ({
  page,
}) => {
  await open(page, addressOf('canfield', 4));
  await expect(page.getByRole('button', { name: 'Foundation, empty, first card: 9' })).toHaveCount(3);
  const top = await cardsIn(page, 'r').getAttribute('data-card');
  await page.keyboard.type('23');
  await expect(cardsIn(page, '2')).toHaveAttribute('data-card', top);
  await expect(page.locator('#cards-left')).toHaveText('12');
  await toolbar(page, 'Undo').click();
  await page.keyboard.type('r');
  await expect(card(page, top)).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.type('?');
  await expect(page.getByText('Pick up from the reserve')).toBeVisible();
  await expect(page.locator('#keys dd:visible').filter({ hasText: 'a cell' })).toHaveCount(0);
});
