import type { Connection } from '../relay/link';
import { pairedPeers, type DeviceKind, type Pairing } from './pairing';

export interface PeerStatus {
  readonly id: string;
  readonly kind: DeviceKind;
  readonly heardAt: number;
  readonly games: number;
  readonly isHere: boolean;
}

export interface Status {
  readonly connection: Connection;
  /** Whether the broker has all that has changed here, so that the app can be closed. */
  readonly isSent: boolean;
  readonly peers: readonly PeerStatus[];
  /** From 0 to 1, while a long history is coming. */
  readonly progress?: number | undefined;
  readonly problem?: 'newer' | 'refused' | 'too-long' | undefined;
}

/** Why a pairing is over for a device that did not end it. */
export type Ending = 'unpair' | 'erase' | 'full' | 'old-link';

export const peersOf = (pairing: Pairing, isHere: (id: string) => boolean = () => false): PeerStatus[] =>
  pairedPeers(pairing).map(([id, { kind, heardAt, games }]) => ({
    id,
    kind,
    heardAt,
    games,
    isHere: isHere(id),
  }));
