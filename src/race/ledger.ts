import { equalBytes } from '@noble/ciphers/utils.js';
import * as v from 'valibot';
import { openEnvelope } from '../relay/envelope';
import { byArrival, documentSchema, PROTOCOL, supersedes, type Signed } from './document';
import type { RoomKeys } from '../relay/lock';
import { MOST_MEMBERS } from '../relay/topics';

export type Sealed = [id: string, bytes: Uint8Array];

/** The latest document of each player, and whether the broker is known to have it too. */
export class Ledger {
  /** Whether someone in the room speaks a later version of the protocol. */
  hasNewer = false;
  readonly #keys: RoomKeys;
  readonly #ownId: string;
  readonly #held = new Map<string, { document: Signed; bytes: Uint8Array }>();
  readonly #onBroker = new Set<string>();

  constructor(keys: RoomKeys, ownId: string) {
    this.#keys = keys;
    this.#ownId = ownId;
  }

  get documents(): Signed[] {
    return [...this.#held.values()].map(({ document }) => document);
  }

  get sealed(): Sealed[] {
    return [...this.#held].map(([id, { bytes }]) => [id, bytes]);
  }

  /** Those that the broker has lost, or has a stale or bad copy of. */
  get unpublished(): Sealed[] {
    return this.sealed.filter(([id]) => !this.#onBroker.has(id));
  }

  get(id: string): Signed | undefined {
    return this.#held.get(id)?.document;
  }

  forgetBroker(): void {
    this.#onBroker.clear();
  }

  /** Takes in what the broker sent. Returns whether it was news. */
  receive(id: string, bytes: Uint8Array): boolean {
    const verdict = this.add(id, bytes);
    if (verdict === 'dropped') this.#onBroker.delete(id);
    else this.#onBroker.add(id);
    return verdict === 'news';
  }

  add(id: string, bytes: Uint8Array): 'news' | 'known' | 'dropped' {
    const held = this.#held.get(id);
    if (held && equalBytes(held.bytes, bytes)) return 'known';
    const document = unseal(this.#keys, id, bytes);
    if (document === 'newer') {
      this.hasNewer = true;
      return 'news';
    }
    if (!document || (held && supersedes(held.document, document))) return 'dropped';
    this.#held.set(id, { document, bytes });
    this.#onBroker.delete(id);
    if (this.#held.size > MOST_MEMBERS) {
      const last = this.documents.sort(byArrival).findLast((other) => other.id !== this.#ownId);
      this.#held.delete(last?.id ?? id);
    }
    return 'news';
  }
}

const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(PROTOCOL)) });

/** The document that a player published, or nothing if the bytes are anything else. */
export function unseal(keys: RoomKeys, id: string, sealed: Uint8Array): Signed | 'newer' | undefined {
  const value = openEnvelope(keys, id, sealed);
  if (v.is(newerSchema, value)) return 'newer';
  const document = v.safeParse(documentSchema, value);
  return document.success ? { ...document.output, id } : undefined;
}
