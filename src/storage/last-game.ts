import type { Database } from './database';
import { currentSchema } from './game-store';
import { allParsed } from './parsed';

/** The id of the game last played. Where no release has noted it yet, the latest current game tells. */
export const lastGameIn = (database: Database): Promise<string | undefined> =>
  database.read(async (connection) => {
    const noted = await connection.get('settings', 'lastGame');
    if (typeof noted === 'string') return noted;
    const entries = allParsed(currentSchema, await connection.getAll('current'));
    return entries.sort((a, b) => b.since - a.since)[0]?.game;
  });
