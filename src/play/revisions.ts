import type { GameRecord } from './record';

/*
 * Which changes a copy of a game has: for each sitting, how many it had made. A sitting is one page's hold on the game,
 * and counts its moves apart from its other changes, such as a hint or giving up. docs/storage.md has an example.
 */

export type Revisions = NonNullable<GameRecord['revisions']>;

const OTHER_CHANGES = '+';

/** Tells texts apart, where nobody is trying to make two alike. */
export function fingerprintOf(text: string): string {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) >>> 0;
  return sum.toString(36);
}

/** A record from before revisions gets one that names it as it stands, which is the same on every device. */
export const revisionsOf = ({ revisions, updatedAt, cursor, hints, steps }: GameRecord): Revisions =>
  revisions ?? { [fingerprintOf([updatedAt, cursor, hints, steps].join())]: 1 };

/** Its name ends with the seconds on the game's clock, which tell how much time two lines of one game share. */
export const newSitting = (randomId: string, { elapsedMs }: GameRecord): string =>
  `${randomId.slice(0, 8)}@${Math.floor(elapsedMs / 1000)}`;

export function revised(revisions: Revisions, sitting: string, isMove: boolean): Revisions {
  const name = isMove ? sitting : sitting + OTHER_CHANGES;
  return { ...revisions, [name]: (revisions[name] ?? 0) + 1 };
}

/** Whether `later` has every change that `earlier` has. */
export const covers = (later: Revisions, earlier: Revisions): boolean =>
  Object.entries(earlier).every(([name, count]) => count <= (later[name] ?? 0));

/** Whether `later` has every move that `earlier` has, whatever else was done there. */
export const coversMoves = (later: Revisions, earlier: Revisions): boolean =>
  Object.entries(earlier).every(
    ([name, count]) => name.endsWith(OTHER_CHANGES) || count <= (later[name] ?? 0),
  );

/** The time on the clock when two lines of one game parted, or Infinity if their sittings do not tell. */
export function partedAtMs(a: Revisions, b: Revisions): number {
  const unshared = Object.keys({ ...a, ...b }).filter((name) => name in a !== name in b);
  return Math.min(...unshared.map((name) => Number(/@(\d+)$/.exec(name)?.[1] ?? Infinity) * 1000));
}
