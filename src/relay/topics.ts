const PREFIX = 'spidercells';

export const PLAYER_ID = /^[\da-f]{16}$/;
export const ROOM_ID = /^[\da-f]{32}$/;

/** The most people that one room can ever hold, watchers and those who have left included. */
export const MOST_MEMBERS = 64;

/** A racer's document, a paired device's message, or the sign that somebody is online. */
export type Kind = 'p' | 's' | 'o';

/** How long a broker keeps what a race, and what a pairing, has left there. */
export const KEPT_SECONDS = { p: 24 * 3600, s: 30 * 24 * 3600 };

export const roomTopics = (room: string): string => `${PREFIX}/${room}/#`;

export const topicOf = (room: string, kind: Kind, id: string): string => `${PREFIX}/${room}/${kind}/${id}`;

export function parseTopic(room: string, topic: string): { kind: Kind; id: string } | undefined {
  const [, , kind, id = ''] = topic.split('/');
  const isOurs =
    (kind === 'p' || kind === 's' || kind === 'o') && PLAYER_ID.test(id) && topic === topicOf(room, kind, id);
  return isOurs ? { kind, id } : undefined;
}
