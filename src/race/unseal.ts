import * as v from 'valibot';
import { openEnvelope } from '../relay/envelope';
import type { RoomKeys } from '../relay/lock';
import { documentSchema, PROTOCOL, type Signed } from './document';

const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(PROTOCOL)) });

/** The document that a player published, or nothing if the bytes are anything else. */
export function unseal(keys: RoomKeys, id: string, sealed: Uint8Array): Signed | 'newer' | undefined {
  const value = openEnvelope(keys, id, sealed);
  if (v.is(newerSchema, value)) return 'newer';
  const document = v.safeParse(documentSchema, value);
  return document.success ? { ...document.output, id } : undefined;
}
