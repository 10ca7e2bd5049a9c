import { FAMILIES, type Family, type Game } from '../games/catalogue';
import type { Networks } from '../games/tuning';
import type { Coach } from './coach';
import { generalCoaches } from './general/coaches';
import { golfCoaches } from './golf/coaches';
import { klondikeCoaches } from './klondike/coaches';
import { pyramidCoaches } from './pyramid/coaches';
import { spiderCoaches } from './spider/coaches';
import { coachFrom, trainedFor, type Coaches } from './trained';
import { triPeaksCoaches } from './tripeaks/coaches';

async function networksOf({ id }: Family): Promise<Networks> {
  // eslint-disable-next-line es-x/no-dynamic-import-options -- Only Node loads this file, and it asks for the type.
  const file: unknown = await import(/* @vite-ignore */ `../games/${id}/networks.json`, {
    with: { type: 'json' },
  });
  return (file as { default: Networks }).default;
}

const networks = await Promise.all(
  FAMILIES.filter(({ games }) => games.some(({ tuned }) => tuned?.coach)).map(networksOf),
);

/** For the commands and the tools. In the app, a worker holds only one family's. */
export const COACHES: Coaches = {
  ...spiderCoaches,
  ...klondikeCoaches,
  ...pyramidCoaches,
  ...triPeaksCoaches,
  ...golfCoaches,
  ...generalCoaches(Object.fromEntries(networks.flatMap((ofFamily) => Object.entries(ofFamily)))),
};

export const coachFor = (game: Game): Coach => coachFrom(game.rules, trainedFor(COACHES, game));
