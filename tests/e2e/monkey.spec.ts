import { THOROUGH } from '../support/thorough';
import { Monkey } from './support/monkey';
import { test } from './support/site';

// The solver's work on each new deal would be half of the test's time.
test.use({ viewport: { width: 390, height: 780 }, solver: THOROUGH });

// One game for each kind of table. The monkey in tests/unit plays every game, and so does the benchmark's.
for (const [index, [id, actions, tag = '']] of [
  ['klondike-3', THOROUGH ? 100 : 40],
  ['spidercells', 40, '@thorough'],
  ['spider-4', 40, '@thorough'],
  ['freecell', 40, '@thorough'],
  ['pyramid', 40, '@thorough'],
  ['tripeaks', 40, '@thorough'],
].entries()) {
  test(`after each of a monkey’s ${actions} actions in ${id}, every card is there, the stored game is the shown one, and no line is lost ${tag}`, ({
    page,
  }) => new Monkey(page, id, index + 1).run(actions));
}
