import { GAMES, type Game } from '../games/catalogue';
import { dailySeries } from '../play/record';
import type { Database } from './database';
import { currentSchema } from './merge/choice';
import { parsed } from './parsed';

/** The games that have a record, latest first by their free play and their newest daily. It reads no record. */
export async function playedGames(database: Database): Promise<Game[]> {
  const times = await database.read((connection) => {
    const transaction = connection.transaction(['games', 'current']);
    const [deals, current] = [
      transaction.objectStore('games').index('deal'),
      transaction.objectStore('current'),
    ];
    const timeOf = async (game: Game): Promise<{ game: Game; at: number }[]> => {
      const { id } = game;
      // An array sorts after every deal, and a date begins with a digit.
      const [record, free, daily] = await Promise.all([
        deals.getKey(IDBKeyRange.bound([id], [id, []])),
        current.get(id),
        current.openCursor(IDBKeyRange.bound(dailySeries(id, '0'), dailySeries(id, '9')), 'prev'),
      ]);
      const at = Math.max(...[free, daily?.value].map((entry) => parsed(currentSchema, entry)?.since ?? 0));
      return record === undefined ? [] : [{ game, at }];
    };
    return Promise.all(GAMES.map(timeOf));
  });
  return (times ?? [])
    .flat()
    .sort((a, b) => b.at - a.at)
    .map(({ game }) => game);
}
