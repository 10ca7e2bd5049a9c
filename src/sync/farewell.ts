import * as v from 'valibot';
import { DAY_MS } from '../play/calendar';
import { wholeNumber } from '../play/record';
import { KEPT_SECONDS } from '../relay/topics';
import type { Of } from './message';
import { pairedPeers, pairingSchema, peerSchema, type Pairing } from './pairing';

/* What a device keeps of a pairing that it is out of, until the others know. See docs/storage.md before changing a field. */

export const farewellSchema = v.object({
  ...v.pick(pairingSchema, ['secret', 'id', 'kind', 'sequence', 'removed']).entries,
  end: v.picklist(['left', 'unpair', 'erase']),
  /** The devices that are to erase themselves. */
  erases: v.array(v.string()),
  /** Those that have yet to confirm an order. */
  awaited: v.record(v.string(), v.pick(peerSchema, ['kind', 'heardAt', 'games'])),
  /** Whether the broker has yet to be asked for devices that joined while this one was closed. */
  mayLackSome: v.boolean(),
  /** Whether a device that gave this one the order may still be waiting for its word. */
  owesWord: v.boolean(),
  until: wholeNumber,
});

export type Farewell = v.InferOutput<typeof farewellSchema>;
export type End = Farewell['end'];

const KEPT_MS = KEPT_SECONDS.s * 1000;

/** For the device on which the player ends a pairing. */
export function farewellTo(pairing: Pairing, end: End, now: number): Farewell {
  const { secret, id, kind, sequence, removed } = pairing;
  const peers = end === 'left' ? [] : pairedPeers(pairing);
  return {
    secret,
    id,
    kind,
    sequence,
    removed,
    end,
    erases: end === 'erase' ? peers.map(([peer]) => peer) : [],
    awaited: Object.fromEntries(
      peers.map(([peer, { kind, heardAt, games }]) => [peer, { kind, heardAt, games }]),
    ),
    mayLackSome: end !== 'left',
    owesWord: false,
    until: now + KEPT_MS,
  };
}

/** For a device that obeys an order from `giver`. It passes that on as its own, which also confirms it. */
export function farewellAfter(pairing: Pairing, giver: string, order: Of<'head'>, now: number): Farewell {
  const { end = 'unpair', erases = [], awaits = [], until = Infinity } = order;
  const own = farewellTo(pairing, end, now);
  // Those that the giver never knew are meant too.
  const overlooked = own.erases.filter((device) => device !== giver && !erases.includes(device));
  const others = [...awaits, ...overlooked].filter((device) => device !== pairing.id);
  const unknown = { kind: 'other', heardAt: 0, games: 0 } as const;
  return {
    ...own,
    erases: [...new Set([...erases, ...own.erases])],
    awaited: Object.fromEntries(others.map((device) => [device, own.awaited[device] ?? unknown])),
    mayLackSome: false,
    owesWord: awaits.includes(pairing.id),
    // Whatever the clocks say, there must be time to confirm.
    until: Math.min(own.until, Math.max(until, now + DAY_MS)),
  };
}
