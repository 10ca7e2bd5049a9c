// Sealing, replaying and merging happen here, so that play never waits for them.
import { expose } from 'comlink';
import type { Deal } from '../../../play/settings';
import type { Broker } from '../../../relay/broker-config';
import { Database } from '../../../storage/database';
import { PairedDevice } from '../../../sync/paired-device';
import type { Ending, Status } from '../../../sync/status';
import { replicaOf } from './replica';
import { storedPairing } from './stored-pairing';

export type Report =
  { readonly status: Status } | { readonly forked: readonly Deal[] } | { readonly ended: Ending };

// The page meets the same trouble with storage, and tells the player.
const database = new Database(() => undefined);
let device: PairedDevice | undefined;

const link = {
  async open(broker: Broker, report: (report: Report) => void): Promise<boolean> {
    const pairing = await storedPairing(database);
    device =
      pairing &&
      new PairedDevice({
        broker,
        pairing,
        replica: replicaOf(database),
        now: Date.now,
        onStatus: (status): void => {
          report({ status });
        },
        onMerged: (forked): void => {
          report({ forked });
        },
        onEnded: (ended): void => {
          report({ ended });
        },
      });
    device?.connect();
    return device !== undefined;
  },
  connect: (): void => device?.connect(),
  sendChanges: (all?: boolean): void => device?.sendChanges(all),
  end: async (how: Parameters<PairedDevice['end']>[0]): Promise<boolean> => (await device?.end(how)) ?? false,
};

export type WorkerLink = typeof link;

expose(link);
