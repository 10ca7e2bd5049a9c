// Writes the deals that New game falls back on before the solver has found one. Run as `npm run pools`.
import { writeFileSync } from 'node:fs';
import { GAMES, type Game } from '../../src/games/catalogue';
import { quickGrade } from './quick-deals';

const POOL_SIZE = 80;

/** A pool for each grade, or one for a game that has none. */
function poolsOf(game: Game): number[][] {
  const pools = (game.grades ?? ['']).map((): number[] => []);
  for (let deal = 1; pools.some(({ length }) => length < POOL_SIZE); deal++) {
    const pool = pools[quickGrade(game, deal) ?? -1];
    if (pool && pool.length < POOL_SIZE) pool.push(deal);
  }
  return pools;
}

const lines = GAMES.map((game) => `  "${game.id}": ${JSON.stringify(poolsOf(game))}`);
writeFileSync(new URL('../../src/games/pools.json', import.meta.url), `{\n${lines.join(',\n')}\n}\n`);
