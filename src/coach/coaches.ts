import type { Game } from '../games/catalogue';
import type { Coach } from './coach';
import { klondikeCoaches } from './klondike/coaches';
import { spiderCoaches } from './spider/coaches';
import { coachFrom, trainedFor, type Coaches } from './trained';

/** For the commands and the tools. In the app, each family has a worker that holds only its own. */
export const COACHES: Coaches = { ...spiderCoaches, ...klondikeCoaches };

export const coachFor = (game: Game): Coach => coachFrom(game.rules, trainedFor(COACHES, game));
