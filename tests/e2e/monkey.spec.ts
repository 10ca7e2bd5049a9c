import { GAMES } from '../../src/games/catalogue';
import { Monkey } from './support/monkey';
import { test } from './support/site';

test.use({ viewport: { width: 390, height: 780 } });

for (const [index, { id }] of GAMES.entries()) {
  test(`after each of a monkey’s actions in ${id}, every card is there and the stored game is the shown one`, async ({
    page,
  }) => {
    await new Monkey(page, id, index + 1).run(30);
  });
}
