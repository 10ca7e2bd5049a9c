import type { Family, Game } from '../../games/catalogue';
import { optionsOf, type Options } from '../../play/address';
import type { Attempt } from '../../play/record';
import { addressIn } from '../../play/links';

/** A path under the site's base. */
export function pageAddress(path: string, options: Options = {}): string {
  const query = new URLSearchParams(Object.entries(options).map(([name, value]) => [name, String(value)]));
  return `${import.meta.env.BASE_URL}${path}${query.toString() ? '?' : ''}${query.toString()}`;
}

/** The path of a game's page, or with options, of one of its deals or dailies. */
export function gameAddress(
  { family, options: own }: Game,
  { board, practice, ...options }: Options = {},
): string {
  const address = pageAddress(family.path, {
    ...own,
    ...options,
  });
  // What is long goes in the fragment, which no server limits.
  const fragment = new URLSearchParams({
    ...(board && { board: String(board) }),
    ...(practice !== undefined && { practice: String(practice) }),
  }).toString();
  return address + (fragment && '#') + fragment;
}

export const attemptAddress = (game: Game, attempt: Attempt): string => gameAddress(game, optionsOf(attempt));

export const raceAddress = (fragment = ''): string => `${pageAddress('race/')}${fragment && '#'}${fragment}`;

export const reviewAddress = (fragment: string): string => `${pageAddress('review/')}#${fragment}`;

/** For a list that has only the id of a record. */
export const storedReviewAddress = (attempt: string): string =>
  reviewAddress(new URLSearchParams({ attempt }).toString());

export const puzzleAddress = (puzzle: string): string => pageAddress('train/', { puzzle });

export const rulesAddress = (family: Family): string => pageAddress(`rules/${family.id}/`);

export const strategyAddress = (family: Family): string => pageAddress(`strategy/${family.id}/`);

export const calendarAddress = (game: Game): string =>
  pageAddress('daily/', game.dailies ? { game: game.id } : {});

export const fullLink = (address: string): string => new URL(address, location.href).href;

/** An installed app has no address bar, so a box stands in for one. Returns whether the text had a link of ours. */
export function openPastedLink(text: string): boolean {
  const address = addressIn(text, location.host + pageAddress(''));
  if (address !== undefined) location.assign(pageAddress(address));
  return address !== undefined;
}
