import type { Database } from '../../../storage/database';
import { mergeBackup } from '../../../storage/merge/backup';
import { updatePairing } from '../../../storage/pairing-store';
import { everyItem, itemTexts, parseSoundItems, unsentItems } from '../../../storage/items';
import type { Replica } from '../../../sync/replica';

export const replicaOf = (database: Database): Replica => ({
  unsent: unsentItems.bind(null, database),
  everything: everyItem.bind(null, database),
  texts: itemTexts.bind(null, database),
  save: updatePairing.bind(null, database),
  countGames: () => database.read((connection) => connection.count('games')),
  take: async (items): ReturnType<Replica['take']> => {
    const sound = parseSoundItems(items);
    if (!sound) return { hasChanged: false, forked: [], isWhole: false };
    const merged = await mergeBackup(database, sound.backup, { isFromPair: true });
    return merged && { ...merged, isWhole: sound.isWhole };
  },
});
