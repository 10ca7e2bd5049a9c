import { signal } from '@preact/signals-core';
import { loadPuzzle } from '../../daily/puzzles';
import type { Game } from '../../games/catalogue';
import type { Level } from '../../games/family';
import { gradeOfDeal } from '../../hints/adviser';
import type { CalendarDate } from '../../play/calendar';
import { dailySeries } from '../../play/record';
import type { Database } from '../../storage/database';
import { saveMeasures, storedLevel } from '../../storage/measure-store';
import { openAdviser } from '../features/adviser';

/* A daily's level is the one that its table shows. That takes a worker up to some seconds, so it is worked out ahead, and kept. */

const found = signal<Readonly<Record<string, Level | undefined>>>({});
const sought = new Set<string>();
/** One worker at a time, for the sake of a small device. */
let queue = Promise.resolve();

export const levelOf = (game: Game, date: CalendarDate): Level | undefined =>
  found.value[dailySeries(game.id, date)];

async function grade(database: Database, game: Game, deal: number): Promise<number | null | undefined> {
  const adviser = openAdviser(game);
  const level = await gradeOfDeal(adviser, deal, 'review').finally(adviser.close);
  if (level !== undefined) void saveMeasures(database, { game: game.id, deal, level, accuracy: {} });
  return level;
}

/** Resolves once the levels that are stored can be shown. The others follow, in the order given. */
export async function seekLevels(
  database: Database,
  games: readonly Game[],
  date: CalendarDate,
): Promise<void> {
  const reads = games.map(async (game) => {
    const puzzle = await loadPuzzle(game, date).catch(() => undefined);
    return puzzle
      ? [{ game, deal: puzzle.deal, stored: await storedLevel(database, game.id, puzzle.deal) }]
      : [];
  });
  for (const { game, deal, stored } of (await Promise.all(reads)).flat()) {
    const key = dailySeries(game.id, date);
    if (sought.has(key)) continue;
    sought.add(key);
    const show = (level: number | null | undefined): void => {
      found.value = { ...found.value, [key]: game.grades[level ?? -1] };
    };
    if (stored === undefined) queue = queue.then(() => grade(database, game, deal)).then(show);
    else show(stored);
  }
}
