// Writes the deals that New game falls back on before the solver has found one. Run as `npm run pools`.
import { writeFileSync } from 'node:fs';
import { dealPosition } from '../core/deal';
import { GAMES, type Game } from '../games/catalogue';
import { WORKER_BYTES } from '../solver/question';
import { solveNow } from '../solver/solve';

const POOL_SIZE = 80;
/** Counted in slices of work, so that every machine writes the same pools, and a phone can win them too. */
const MOST_SLICES = 30;

/** A pool for each grade, or one for a game that has none. */
function poolsOf(game: Game): number[][] {
  const pools = (game.grades ?? ['']).map((): number[] => []);
  for (let deal = 1; pools.some(({ length }) => length < POOL_SIZE); deal++) {
    let slices = 0;
    const question = {
      position: dealPosition(game.rules, deal),
      findMs: MOST_SLICES,
      shortenMs: 0,
      grade: true,
    };
    const { verdict, grade } = solveNow(game, question, { mostBytes: WORKER_BYTES, now: () => slices++ });
    const pool = verdict === 'winnable' ? pools[game.grades ? (grade ?? -1) : 0] : undefined;
    if (pool && pool.length < POOL_SIZE) pool.push(deal);
  }
  return pools;
}

const lines = GAMES.map((game) => `  "${game.id}": ${JSON.stringify(poolsOf(game))}`);
writeFileSync(new URL('../games/pools.json', import.meta.url), `{\n${lines.join(',\n')}\n}\n`);
