import type { Game } from '../games/catalogue';
import type { Coach } from './coach';
import { golfCoaches } from './golf/coaches';
import { klondikeCoaches } from './klondike/coaches';
import { pyramidCoaches } from './pyramid/coaches';
import { spiderCoaches } from './spider/coaches';
import { coachFrom, trainedFor, type Coaches } from './trained';
import { triPeaksCoaches } from './tripeaks/coaches';

/** For the commands and the tools. In the app, each family has a worker that holds only its own. */
export const COACHES: Coaches = {
  ...spiderCoaches,
  ...klondikeCoaches,
  ...pyramidCoaches,
  ...triPeaksCoaches,
  ...golfCoaches,
};

export const coachFor = (game: Game): Coach => coachFrom(game.rules, trainedFor(COACHES, game));
