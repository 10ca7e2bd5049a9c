import { randomBytes } from '@noble/hashes/utils.js';
import { fail, ok, type Result } from '../../core/result';
import type { Broker } from '../../relay/broker-config';
import { CODE_LENGTH, codeFrom, formatCode } from '../../race/code';
import type { SavedRoom } from '../../storage/room-store';
import type { RacePage } from './page';
import { NEEDS_UPDATE, RoomScreen } from './room-screen';
import { newRoom, Visit } from '../../race/visit';

/* The ways into a live room. This loads apart from the page, because a challenge needs none of it. */

// On a first visit the MQTT library may arrive before the service worker that would have stored it.
(navigator as Partial<Navigator>).serviceWorker?.ready.then(
  ({ active }) => {
    const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
    active?.postMessage({
      type: 'CACHE_URLS',
      payload: { urlsToCache: loaded.filter((url) => url.includes('/_astro/mqtt.')) },
    });
  },
  () => undefined,
);

export function resumeRoom(page: RacePage, saved: SavedRoom): void {
  new RoomScreen(page, new Visit(saved, page.rooms));
}

function refusal({ code, member }: Visit, found: 'ready' | 'no room' | 'no broker'): string | undefined {
  if (found === 'no room')
    return `There is no room with the code ${formatCode(code)}. Check it, or ask for the link again.`;
  if (member.connection === 'refused')
    return 'The broker turned the connection away. It may be full: try again later.';
  if (found === 'no broker')
    return 'The broker for live rooms cannot be reached. Check your connection and try again.';
  if (member.needsUpdate && member.documents.length === 0) return NEEDS_UPDATE;
  return member.isFull ? 'This room is full, even for watching.' : undefined;
}

/** Joins the room with a code, or with none, makes one. */
export async function enterRoom(
  page: RacePage,
  broker: Broker,
  name: string,
  code: string | undefined,
): Promise<Result<undefined>> {
  const known = (await page.rooms.recent(Date.now())).find((room) => room.code === code);
  const saved = known ?? (await newRoom(code ?? codeFrom(randomBytes(CODE_LENGTH)), broker));
  const visit = new Visit({ ...saved, broker }, page.rooms);
  const reason = refusal(visit, await visit.lookAround(code !== undefined));
  if (reason !== undefined) {
    visit.close();
    return fail(reason);
  }
  if (visit.member.own?.left !== false) await visit.join(name);
  new RoomScreen(page, visit);
  return ok(undefined);
}
