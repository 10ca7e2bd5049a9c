import { dealPosition } from '../../src/core/deal';
import { isStuck } from '../../src/core/stuck';
import { GAMES } from '../../src/games/catalogue';
import { lineOf, WINS } from '../support/games';

// The check for being stuck runs after every move, before the table answers.
const rows = GAMES.map(({ id, rules }) => {
  const times = WINS.filter(({ game }) => game === id)
    .flatMap(({ deal, moves }) => lineOf(rules, dealPosition(rules, deal), moves).positions)
    .map((position) => {
      const start = performance.now();
      isStuck(rules, position);
      return performance.now() - start;
    })
    .sort((a, b) => a - b);
  const at = (share) => Number(times[Math.floor(share * (times.length - 1))].toFixed(1));
  return { game: id, positions: times.length, 'median ms': at(0.5), '95th percentile ms': at(0.95) };
});
console.log('Stuck check along the winning lines of tests/vectors');
console.table(rows);
