// Measures what the chooser says of each game. Run as `npm run figures -- [FAMILY…]`, once the pools are made.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { adviserFor } from '../../src/cli/adviser';
import { dealPosition } from '../../src/core/deal';
import { FAMILIES, type Family, type Game } from '../../src/games/catalogue';
import type { Figures } from '../../src/games/figures';
import { poolIn, type Pools } from '../../src/games/pools';
import { solveByWork } from './quick-deals';

const DEALS = 200;

/** The most work that a deal gets, which takes about half a second. */
const SLICES = 60;

/** A game's length is the median of so many wins. */
const WINS = 5;

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;

function verdictsOf(game: Game): Figures {
  const verdicts = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (let deal = 1; deal <= DEALS; deal++) {
    const position = dealPosition(game.rules, deal);
    verdicts[solveByWork(game, { position, findMs: SLICES, shortenMs: 0 }).verdict]++;
  }
  return { deals: DEALS, won: verdicts.winnable, lost: verdicts.unwinnable };
}

async function lengthOf(game: Game, deals: readonly number[]): Promise<Pick<Figures, 'win'>> {
  const adviser = adviserFor(game);
  const [moves, draws]: [number[], number[]] = [[], []];
  for (const deal of deals) {
    const line = await adviser.play(dealPosition(game.rules, deal));
    if (!line.won) continue;
    moves.push(line.moves.length);
    draws.push(line.moves.filter(({ kind }) => kind === 'stock').length);
    if (moves.length === WINS) break;
  }
  return moves.length > 0 ? { win: { moves: median(moves), draws: median(draws) } } : {};
}

/** Writes a family's `figures.json`. */
export async function makeFigures({ id, games }: Family): Promise<void> {
  // Not imported, since the caller may have just made them anew.
  const pools = JSON.parse(readFileSync(`src/games/${id}/pools.json`, 'utf8')) as Pools;
  const figures: Record<string, Figures> = {};
  for (const game of games)
    figures[game.id] = { ...verdictsOf(game), ...(await lengthOf(game, poolIn(pools, game.id, 0))) };
  writeFileSync(`src/games/${id}/figures.json`, `${JSON.stringify(figures, null, 2)}\n`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const named = process.argv.slice(2);
  for (const family of FAMILIES)
    if (family.levels && (named.length === 0 || named.includes(family.id))) await makeFigures(family);
}
