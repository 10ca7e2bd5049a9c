import { dealPosition } from '../../src/core/deal';
import { searchForStuck } from '../../src/core/stuck';
import { GAMES } from '../../src/games/catalogue';
import { lineOf, WINS } from '../../tests/support/games';
import { percentile, report } from './figures';

/** The first slice of the check for being stuck runs after every move, before the table answers. */
export function stuck(): void {
  for (const { id, rules } of GAMES) {
    const times = WINS.filter(({ game }) => game === id)
      .flatMap(({ deal, moves }) => lineOf(rules, dealPosition(rules, deal), moves).positions)
      .map((position) => {
        const start = performance.now();
        searchForStuck(rules, { positions: [position] }).next();
        return performance.now() - start;
      });
    report(`${id}, stuck check`, {
      'median ms': percentile(times, 0.5),
      '95th percentile ms': percentile(times, 0.95),
    });
  }
}
