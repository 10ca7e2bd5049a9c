import type { Database } from '../../../storage/database';
import { readPairing } from '../../../storage/pairing-store';
import { parsed } from '../../../storage/parsed';
import { pairingSchema, type Pairing } from '../../../sync/pairing';

export const storedPairing = async (database: Database): Promise<Pairing | undefined> =>
  parsed(pairingSchema, await readPairing(database));
