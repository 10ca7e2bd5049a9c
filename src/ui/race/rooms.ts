import { randomBytes } from '@noble/hashes/utils.js';
import { CODE_LENGTH, codeFrom } from '../../race/code';
import { newRoom, Visit, type EntryProblem, type SavedRoom } from '../../race/visit';
import type { Broker } from '../../relay/broker-config';
import { clock } from '../shell/device';
import { whenSeenAgain } from '../shell/page-life';
import type { Parts } from './parts';
import { showRoom } from './room-view';

/* The ways into a live room. This loads apart from the page, because a challenge needs none of it. */

function openVisit({ rooms }: Parts, saved: SavedRoom): Visit {
  const visit = new Visit(saved, rooms.put.bind(rooms), clock);
  whenSeenAgain(visit.reconnect);
  addEventListener('online', visit.reconnect);
  addEventListener('offline', visit.reconnect);
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) visit.reconnect();
  });
  return visit;
}

export function resumeRoom(parts: Parts, saved: SavedRoom): void {
  showRoom(parts, openVisit(parts, saved));
}

/** Joins the room with a code, or with none, makes one. */
export async function enterRoom(
  parts: Parts,
  broker: Broker,
  name: string,
  code: string | undefined,
): Promise<EntryProblem | undefined> {
  const known = (await parts.rooms.recent(clock.date())).find((room) => room.code === code);
  const saved = known ?? (await newRoom(code ?? codeFrom(randomBytes(CODE_LENGTH)), broker));
  const visit = openVisit(parts, { ...saved, broker });
  const problem = await visit.enter(name, code !== undefined);
  if (!problem) showRoom(parts, visit);
  return problem;
}
