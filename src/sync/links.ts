import { base64urlnopad } from '@scure/base';
import { fail, ok, type Result } from '../core/result';
import { itemsIn, parcelOf } from './parcel';
import { SECRET } from './pairing';

/* The fragments of links to `/sync/`. People keep links: see docs/sync-protocol.md before changing one. */

/** Leaves room for the site's own address within 8,000 characters. */
const MOST_LENGTH = 7800;

export type SyncLink = { readonly secret: string } | { readonly items: unknown };

export interface LinkProblem {
  readonly code: 'bad-pairing-link' | 'bad-game-link';
}

export const pairingFragment = (secret: string): string => `pair=${secret}`;

/** From one attempt as an item. Nothing if it is too long for a link. */
export function gameFragment(item: string): string | undefined {
  const fragment = `game=${base64urlnopad.encode(parcelOf([item]))}`;
  return fragment.length > MOST_LENGTH ? undefined : fragment;
}

function unpack(code: string): unknown {
  try {
    return code.length > MOST_LENGTH ? undefined : itemsIn(base64urlnopad.decode(code));
  } catch {
    return undefined;
  }
}

/** Finds a link in an address or a pasted message. Nothing if there is none. */
export function findSyncLink(text: string): Result<SyncLink, LinkProblem> | undefined {
  const [, kind, code = ''] = /#(pair|game)=([\w-]*)/.exec(text) ?? [];
  if (kind === 'pair')
    return SECRET.test(code.toLowerCase())
      ? ok({ secret: code.toLowerCase() })
      : fail({ code: 'bad-pairing-link' });
  if (!kind) return undefined;
  const items = unpack(code);
  return items === undefined ? fail({ code: 'bad-game-link' }) : ok({ items });
}
