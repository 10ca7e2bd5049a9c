import { fail, ok, type Result } from '../core/result';
import type { FamilyOf, GameOf } from './family';
import { bakers } from './bakers/family';
import { canfield } from './canfield/family';
import { eightOff } from './eight-off/family';
import { fortyThieves } from './forty-thieves/family';
import { freeCell } from './freecell/family';
import { golf } from './golf/family';
import { klondike } from './klondike/family';
import { pyramid } from './pyramid/family';
import { russian } from './russian/family';
import { scorpion } from './scorpion/family';
import { seahaven } from './seahaven/family';
import { simpleSimon } from './simple-simon/family';
import { spider } from './spider/family';
import { spiderCells } from './spidercells/family';
import { spiderette } from './spiderette/family';
import { triPeaks } from './tripeaks/family';
import { wasp } from './wasp/family';
import { yukon } from './yukon/family';

/** The first is the app's own game. */
const LIST = [
  spiderCells,
  spider,
  freeCell,
  klondike,
  pyramid,
  triPeaks,
  golf,
  yukon,
  russian,
  scorpion,
  wasp,
  spiderette,
  simpleSimon,
  bakers,
  eightOff,
  seahaven,
  fortyThieves,
  canfield,
] as const;

type Listed = (typeof LIST)[number];

export type Family = FamilyOf<Listed['id'], Listed['games'][number]['id']>;

export type Game = GameOf<Family['id'], Family['games'][number]['id']>;

export const FAMILIES = LIST as readonly unknown[] as readonly Family[];

export const GAMES: readonly Game[] = FAMILIES.flatMap(({ games }) => games);

export const HOME_GAME = GAMES[0] as Game;

/** The families that the installed app has shortcuts to, in their order. */
export const BEST_KNOWN = FAMILIES.filter(({ shortcut }) => shortcut).sort(
  (a, b) => (a.shortcut ?? 0) - (b.shortcut ?? 0),
);

export const gameWithId = (wanted: string | undefined): Game | undefined =>
  GAMES.find(({ id }) => id === wanted);

export interface GameProblem {
  readonly code: 'not-a-game';
  readonly text: string;
  readonly choices: string;
}

export function parseGameId(text: string): Result<Game, GameProblem> {
  const game = gameWithId(text.toLowerCase());
  return game ? ok(game) : fail({ code: 'not-a-game', text, choices: GAMES.map(({ id }) => id).join(', ') });
}
