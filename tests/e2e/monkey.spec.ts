import { GAMES } from '../../src/games/catalogue';
import { Monkey } from './support/monkey';
import { expect, test } from './support/site';

for (const [index, { id }] of GAMES.entries()) {
  test(`a monkey loses nothing in ${id}`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 780 });
    const monkey = new Monkey(page, id, index + 1);
    await monkey.run(30);
    expect(monkey.tally.changes).toBeGreaterThan(0);
  });
}
