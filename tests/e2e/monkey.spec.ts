import { FAMILIES } from '../../src/games/catalogue';
import { Monkey } from './support/monkey';
import { test } from './support/site';

test.use({ viewport: { width: 390, height: 780 } });

// The benchmark's monkey plays every game, and the mid-end's own tests give each one random commands.
for (const [index, { id }] of FAMILIES.map((family) => family.games.at(-1)).entries()) {
  test(`after each of a monkey’s actions in ${id}, every card is there, the stored game is the shown one, and no line is lost`, async ({
    page,
  }) => {
    await new Monkey(page, id, index + 1).run(30);
  });
}
