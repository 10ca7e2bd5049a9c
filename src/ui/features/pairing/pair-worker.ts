// Sealing, replaying and merging happen here, so that play never waits for them.
import { expose } from 'comlink';
import type { Deal } from '../../../play/settings';
import type { Broker } from '../../../relay/broker-config';
import { Database } from '../../../storage/database';
import { dropFarewell, updateFarewell } from '../../../storage/pairing-store';
import type { Farewell } from '../../../sync/farewell';
import { Leaver } from '../../../sync/leaver';
import { PairedDevice } from '../../../sync/paired-device';
import type { Pairing } from '../../../sync/pairing';
import type { Ending, Status } from '../../../sync/status';
import { replicaOf } from './replica';
import { storedFarewells, storedPairing } from './stored-pairing';

export type Report =
  | { readonly status: Status }
  | { readonly forked: readonly Deal[] }
  | { readonly ended: Ending; readonly farewell: Farewell | undefined }
  /** The id of a farewell that the broker now has. */
  | { readonly delivered: string }
  | { readonly farewellsChanged: true };

type Reporter = (report: Report) => void;

// The page meets the same trouble with storage, and tells the player.
const database = new Database(() => undefined);
let device: PairedDevice | undefined;
let leavers: Leaver[] = [];

const deviceFor = (broker: Broker, pairing: Pairing, report: Reporter): PairedDevice =>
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
    onEnded: (ended, farewell): void => {
      report({ ended, farewell });
    },
  });

function leaverFor(broker: Broker, farewell: Farewell, report: Reporter): Leaver {
  const tell = report.bind(null, { farewellsChanged: true });
  return new Leaver({
    broker,
    farewell,
    now: Date.now,
    onChange: (changed) => void updateFarewell(database, changed).then(tell),
    onDelivered: report.bind(null, { delivered: farewell.id }),
    onOver: () => void dropFarewell(database, farewell).then(tell),
  });
}

const link = {
  async open(broker: Broker, remote: Reporter): Promise<boolean> {
    // Comlink's stand-in for a function cannot be bound.
    const report: Reporter = (news) => {
      remote(news);
    };
    const [pairing, farewells] = await Promise.all([storedPairing(database), storedFarewells(database)]);
    device = pairing && deviceFor(broker, pairing, report);
    leavers = farewells.map((farewell) => leaverFor(broker, farewell, report));
    link.connect();
    return device !== undefined || leavers.length > 0;
  },
  connect(): void {
    for (const one of [device, ...leavers]) one?.connect();
  },
  sendChanges: (all?: boolean): void => device?.sendChanges(all),
  flush: async (): Promise<void> => device?.flush(),
};

export type WorkerLink = typeof link;

expose(link);
