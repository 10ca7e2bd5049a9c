import { golfCoaches } from './golf/coaches';
import { klondikeCoaches } from './klondike/coaches';
import { pyramidCoaches } from './pyramid/coaches';
import { spiderCoaches } from './spider/coaches';
import type { Coaches, Recipes, Weights } from './trained';
import { triPeaksCoaches } from './tripeaks/coaches';

/** The games that have a planner of their own. */
export const RECIPES: Recipes = {
  ...spiderCoaches,
  ...klondikeCoaches,
  ...pyramidCoaches,
  ...triPeaksCoaches,
  ...golfCoaches,
};

/** Those whose course is among the weights. */
export const ownCoaches = (byCourse: Readonly<Record<string, Weights>>): Coaches =>
  Object.fromEntries(
    Object.entries(RECIPES).flatMap(([id, recipe]) => {
      const weights = byCourse[recipe.course];
      return weights ? [[id, { ...recipe, weights }]] : [];
    }),
  );
