import type { Database } from '../../../storage/database';
import { readFarewells, readPairing } from '../../../storage/pairing-store';
import { allParsed, parsed } from '../../../storage/parsed';
import { farewellSchema, type Farewell } from '../../../sync/farewell';
import { pairingSchema, type Pairing } from '../../../sync/pairing';

export const storedPairing = async (database: Database): Promise<Pairing | undefined> =>
  parsed(pairingSchema, await readPairing(database));

export const storedFarewells = async (database: Database): Promise<Farewell[]> =>
  allParsed(farewellSchema, await readFarewells(database));
