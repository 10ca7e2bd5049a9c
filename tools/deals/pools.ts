import { writeFileSync } from 'node:fs';
import type { Family, Game } from '../../src/games/catalogue';
import { quickGrade } from './quick-deals';

/** Of each grade. A table's page carries its family's pools. */
const POOL_SIZE = 40;

/** As `poolIn` reads them. */
function poolsOf(game: Game): string {
  const room = game.grades.map(() => POOL_SIZE);
  let marks = '';
  while (room.some((left) => left > 0)) {
    const grade = quickGrade(game, marks.length + 1) ?? -1;
    const left = room[grade] ?? 0;
    if (left > 0) room[grade] = left - 1;
    marks += left > 0 ? String(grade) : '-';
  }
  return marks;
}

/** Writes the deals that New game falls back on before the solver has found one. */
export function makePools({ id, games }: Family): void {
  const pools = Object.fromEntries(games.map((game) => [game.id, poolsOf(game)]));
  writeFileSync(`src/games/${id}/pools.json`, `${JSON.stringify(pools, null, 2)}\n`);
}
