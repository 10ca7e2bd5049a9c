import { FAMILIES, type Family, type Game } from './catalogue';

/* The order in which players are offered the games. */

const MOST_RECENT = 4;

const placeOf = ({ listed }: Family): number => listed?.place ?? FAMILIES.length;

const like = (id?: string): Family[] =>
  FAMILIES.filter(({ listed }) => listed?.like === id).sort((a, b) => placeOf(a) - placeOf(b));

/** The families that are listed in their own right. */
export const MAIN = like();

/** The others, under the main family that they are like. */
export const KIN = MAIN.map((head) => ({ head, families: like(head.id) })).filter(
  ({ families }) => families.length > 0,
);

export const LISTED = [...MAIN, ...KIN.flatMap(({ families }) => families)];

/** The head of the chooser, from the games `played`, latest first. The family on the table is never folded away. */
export function recentFamilies(played: readonly Game[], own: Family): Family[] {
  const families = played.map(({ family }) => family);
  const isFirst = families.includes(own) || !MAIN.includes(own);
  return [...new Set(isFirst ? [own, ...families] : families)].slice(0, MOST_RECENT);
}

/** What a list of games starts with: those played, or for a newcomer the usual game of each main family. */
export const shortList = (played: readonly Game[]): readonly Game[] =>
  played.length > 0 ? played : MAIN.flatMap(({ games }) => games.slice(0, 1));
