import { FAMILIES, type Game } from '../games/catalogue';
import type { Networks } from '../games/tuning';
import type { Coach } from './coach';
import { generalCoaches } from './general/coaches';
import { ownCoaches, RECIPES } from './own-coaches';
import { coachFrom, trainedFor, type Coaches, type Weights } from './trained';

/* eslint-disable es-x/no-dynamic-import-options -- Only Node loads this file, and it asks for the type. */
async function networksOf(family: string): Promise<[string, Networks[string]][]> {
  const file: unknown = await import(/* @vite-ignore */ `../games/${family}/networks.json`, {
    with: { type: 'json' },
  });
  return Object.entries((file as { default: Networks }).default);
}

async function weightsOf(course: string): Promise<[string, Weights]> {
  const file: unknown = await import(/* @vite-ignore */ `./${course}/weights.json`, {
    with: { type: 'json' },
  });
  return [course, (file as { default: Weights }).default];
}

const tuned = FAMILIES.filter(({ games }) => games.some(({ tuned }) => tuned?.coach));
const networks = await Promise.all(tuned.map(({ id }) => networksOf(id)));
const weights = await Promise.all(Object.values(RECIPES).map(({ course }) => weightsOf(course)));

/** For the commands and the tools. In the app, a worker is sent only one family's weights. */
export const COACHES: Coaches = {
  ...ownCoaches(Object.fromEntries(weights)),
  ...generalCoaches(Object.fromEntries(networks.flat())),
};

export const coachFor = (game: Game): Coach => coachFrom(game.rules, trainedFor(COACHES, game));
