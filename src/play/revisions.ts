import type { GameRecord } from './record';

/** For each sitting that has changed a game, the number of its last change. docs/merging.md explains them. */
export type Revisions = NonNullable<GameRecord['revisions']>;

/** Tells texts apart, where nobody is trying to make two alike. */
export function fingerprintOf(text: string): string {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) >>> 0;
  return sum.toString(36);
}

/** A record from before revisions gets one that names it as it stands, which is the same on every device. */
export const revisionsOf = ({ revisions, updatedAt, cursor, hints, steps }: GameRecord): Revisions =>
  revisions ?? { [fingerprintOf([updatedAt, cursor, hints, steps].join())]: 1 };
