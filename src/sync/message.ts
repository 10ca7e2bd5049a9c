import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { wholeNumber } from '../play/record';
import { lock, unlock, type RoomKeys } from '../relay/lock';
import { PLAYER_ID } from '../relay/topics';
import { DEVICE_KINDS } from './pairing';

/* A message is a line of JSON and any parcel after it, sealed for one topic. docs/sync-protocol.md describes each. */

const VERSION = 1;
const NEWLINE = 10;

export const BUCKETS = 256;

const device = v.pipe(v.string(), v.regex(PLAYER_ID));

const headerSchema = v.variant('type', [
  v.object({
    type: v.literal('head'),
    sequence: wholeNumber,
    at: wholeNumber,
    kind: v.fallback(v.picklist(DEVICE_KINDS), 'other'),
    games: wholeNumber,
    /** A new number asks the others to compare all that they have. */
    call: wholeNumber,
    /** For each other device, the sequence numbers of its letters that this one has merged. */
    taken: v.record(device, v.array(wholeNumber)),
    end: v.optional(v.picklist(['left', 'unpair', 'erase'])),
    /** Only these erase themselves, and not one that opens the old link later. */
    erases: v.optional(v.array(device)),
    /** With an order to unpair or erase: the devices that have yet to confirm it, and when it lapses. */
    awaits: v.optional(v.array(device)),
    until: v.optional(wholeNumber),
    /** The devices that the player has taken off the list. */
    removes: v.optional(v.array(device)),
  }),
  v.object({ type: v.literal('letter'), sequence: wholeNumber, at: wholeNumber }),
  v.object({
    type: v.literal('ask'),
    to: device,
    nonce: wholeNumber,
    digests: v.pipe(v.array(v.string()), v.length(BUCKETS)),
    after: v.string(),
  }),
  v.object({ type: v.literal('piece'), to: device, nonce: wholeNumber, last: v.string(), left: wholeNumber }),
]);

export type Header = v.InferOutput<typeof headerSchema>;
export type Of<Type extends Header['type']> = Extract<Header, { type: Type }>;

export interface Message {
  readonly header: Header;
  readonly parcel: Uint8Array;
}

export const sealMessage = (keys: RoomKeys, topic: string, header: Header, parcel?: Uint8Array): Uint8Array =>
  lock(
    keys,
    topic,
    concatBytes(
      utf8ToBytes(`${JSON.stringify({ version: VERSION, ...header })}\n`),
      parcel ?? new Uint8Array(),
    ),
  );

const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });

/** Nothing unless somebody with the secret sealed it for this topic. */
export function openMessage(
  keys: RoomKeys,
  topic: string,
  sealed: Uint8Array,
): Message | 'newer' | undefined {
  try {
    const plain = unlock(keys, topic, sealed);
    const end = plain.indexOf(NEWLINE);
    const json: unknown = JSON.parse(new TextDecoder().decode(plain.subarray(0, end)));
    return v.is(newerSchema, json)
      ? 'newer'
      : { header: v.parse(headerSchema, json), parcel: plain.subarray(end + 1) };
  } catch {
    return undefined;
  }
}
