import { MOST_SEALED_BYTES } from '../../relay/lock';
import { KEPT_SECONDS, MOST_MEMBERS } from '../../relay/topics';

/** What the embedded broker allows. docs/brokers.md lists them too. */
export const LIMITS = {
  packetBytes: MOST_SEALED_BYTES + 256,
  /** A client may save these up for a burst, as when it repairs a whole room. */
  packetsPerSecond: 20,
  burstPackets: 200,
  /** What may wait for a client that has stopped reading. */
  backlogBytes: 2 ** 21,
  connections: 2400,
  /** A school may have several classes behind one address. */
  connectionsPerAddress: 120,
  roomsPerAddress: 30,
  /** A player says hello at once, and pings every 15 s after that. */
  firstPublishMs: 10_000,
  silenceMs: 90_000,
  connectionsPerRoom: MOST_MEMBERS,
  topicsPerRoom: 3 * MOST_MEMBERS,
  rooms: 200,
  idleRoomMs: 1000 * KEPT_SECONDS.p,
  idlePairingMs: 1000 * KEPT_SECONDS.s,
};

export type Limits = typeof LIMITS;
