import * as v from 'valibot';
import { wholeNumber } from '../play/record';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { RoomKeys } from '../relay/lock';

/* Each device has its own few topics on the broker. A topic's id is the device's, with the slot as its last byte. */

export const MOST_DEVICES = 8;

export const HEAD = 0;
/** Letters lie in the slots from 1 to this. */
export const LETTERS = 16;
/** What goes to this one is not retained. */
export const LIVE = 255;

export const newDeviceId = (): string => `${bytesToHex(randomBytes(7))}00`;

export const topicId = (device: string, slot: number): string =>
  device.slice(0, -2) + slot.toString(16).padStart(2, '0');

export const deviceOf = (topic: string): string => topicId(topic, HEAD);

export const slotOf = (topic: string): number => parseInt(topic.slice(-2), 16);

export const SECRET = /^[\da-f]{32}$/;

export const newSecret = (): string => bytesToHex(randomBytes(16));

/** Nobody types a secret, so it is long enough to need no slow hash. */
export function keysOf(secret: string): RoomKeys {
  const bytes = hkdf(sha256, hexToBytes(secret), undefined, utf8ToBytes('spidercells sync'), 48);
  return { room: bytesToHex(bytes.subarray(0, 16)), key: bytes.slice(16) };
}

/* What a paired device stores. See docs/storage.md before changing a field. */

export const DEVICE_KINDS = [
  'iphone',
  'ipad',
  'android',
  'mac',
  'windows',
  'chromebook',
  'linux',
  'other',
] as const;
export type DeviceKind = (typeof DEVICE_KINDS)[number];

export const peerSchema = v.object({
  kind: v.picklist(DEVICE_KINDS),
  /** That of its last head. */
  sequence: wholeNumber,
  heardAt: wholeNumber,
  games: wholeNumber,
  hasLeft: v.boolean(),
  /** For each of its slots, the sequence number of the letter that was merged. */
  taken: v.record(v.string(), wholeNumber),
  /** The sequence numbers of this device's letters that it has merged. */
  hasTaken: v.array(wholeNumber),
});

export const pairingSchema = v.object({
  secret: v.pipe(v.string(), v.regex(SECRET)),
  id: v.string(),
  kind: v.picklist(DEVICE_KINDS),
  /** The last number that a head or a letter got. */
  sequence: wholeNumber,
  /** Whether the first letters should have the latest of all that is stored, for a device that is about to join. */
  wantsAll: v.boolean(),
  /** The items that are in no letter as they stand. */
  waiting: v.array(v.string()),
  /** Oldest first. The last is still being added to. */
  letters: v.array(
    v.object({
      slot: wholeNumber,
      sequence: wholeNumber,
      at: wholeNumber,
      items: v.array(v.string()),
      parcel: v.custom<Uint8Array>((value) => ArrayBuffer.isView(value)),
    }),
  ),
  peers: v.record(v.string(), peerSchema),
  /** The devices that the player has taken off the list, here or on another. Nothing that they say is heard. */
  removed: v.optional(v.array(v.string()), []),
});

export type Pairing = v.InferOutput<typeof pairingSchema>;
export type Peer = v.InferOutput<typeof peerSchema>;

export const newPairing = (secret: string, kind: DeviceKind): Pairing => ({
  secret,
  id: newDeviceId(),
  kind,
  sequence: 0,
  wantsAll: true,
  waiting: [],
  letters: [],
  peers: {},
  removed: [],
});

export const peerIn = (pairing: Pairing, id: string): Peer =>
  (pairing.peers[id] ??= {
    kind: 'other',
    sequence: 0,
    heardAt: 0,
    games: 0,
    hasLeft: false,
    taken: {},
    hasTaken: [],
  });

export const pairedPeers = ({ peers, removed }: Pairing): [string, Peer][] =>
  Object.entries(peers).filter(([id, { hasLeft }]) => !hasLeft && !removed.includes(id));

/** It follows the clock as well, so that a device whose storage was put back to an earlier day is still heard. */
export const nextSequence = (pairing: { sequence: number }, now: number): number =>
  (pairing.sequence = Math.max(pairing.sequence + 1, now));
