import { SUITS } from '../core/card';
import { fail, ok, type Result } from '../core/result';
import type { Rules } from '../core/rules';
import { freeCell } from './freecell';
import { klondike } from './klondike';
import { spider } from './spider';
import { spiderCells } from './spidercells';

/** Games that share a page, a name and a rules page. The catalogues of messages have the names of both. */
export interface Family {
  readonly id: 'spidercells' | 'spider' | 'freecell' | 'klondike';
  /** Its page, under the site's base path. */
  readonly path: string;
  /** Whether the table greys the face-up cards that cannot move. */
  readonly dimsBlockedCards: boolean;
  /** Whether the solver knows cards that the player cannot see. Such games have a coach, who does not. */
  readonly hidesCards: boolean;
}

export interface Game {
  readonly id: 'spidercells' | `spider-${1 | 2 | 4}` | 'freecell' | `klondike-${1 | 3}`;
  readonly family: Family;
  /** How the address and the picker tell it from the rest of its family. */
  readonly variant?: { readonly option: 'suits' | 'draw'; readonly value: string };
  readonly rules: Rules;
  /** Its grades, easiest first. Players know them as levels. */
  readonly grades: readonly ('easy' | 'medium' | 'hard' | 'expert')[];
  /** Whether the solver can prove that a line is the shortest. */
  readonly provesPar?: true;
}

export const SPIDERCELLS: Family = {
  id: 'spidercells',
  path: '',
  dimsBlockedCards: false,
  hidesCards: false,
};

export const SPIDER: Family = {
  id: 'spider',
  path: 'spider/',
  dimsBlockedCards: true,
  hidesCards: true,
};

export const FREECELL: Family = {
  id: 'freecell',
  path: 'freecell/',
  dimsBlockedCards: false,
  hidesCards: false,
};

export const KLONDIKE: Family = {
  id: 'klondike',
  path: 'klondike/',
  dimsBlockedCards: false,
  hidesCards: true,
};

export const FAMILIES: readonly Family[] = [SPIDERCELLS, SPIDER, FREECELL, KLONDIKE];

const grades = ['easy', 'medium', 'hard'] as const;

const spiderWith = (suits: 1 | 2 | 4, rules: Rules): Game => ({
  id: `spider-${suits}`,
  family: SPIDER,
  variant: { option: 'suits', value: String(suits) },
  rules,
  grades,
});

const klondikeWith = (draw: 1 | 3): Game => ({
  id: `klondike-${draw}`,
  family: KLONDIKE,
  variant: { option: 'draw', value: String(draw) },
  rules: klondike(draw),
  grades,
});

export const SPIDERCELLS_GAME: Game = {
  id: 'spidercells',
  family: SPIDERCELLS,
  rules: spiderCells,
  grades: [...grades, 'expert'],
  provesPar: true,
};

export const GAMES: readonly Game[] = [
  SPIDERCELLS_GAME,
  spiderWith(1, spider(['S', 'S', 'S', 'S'])),
  spiderWith(2, spider(['S', 'H', 'H', 'S'])),
  spiderWith(4, spider(SUITS)),
  { id: 'freecell', family: FREECELL, rules: freeCell, grades },
  klondikeWith(1),
  klondikeWith(3),
];

export function familyWithId(wanted: string | undefined): Family {
  const family = FAMILIES.find(({ id }) => id === wanted);
  if (!family) throw new RangeError(`There is no family of games "${wanted ?? ''}".`);
  return family;
}

export const gameWithId = (wanted: string | undefined): Game | undefined =>
  GAMES.find(({ id }) => id === wanted);

export const gamesOf = (family: Family): Game[] => GAMES.filter((game) => game.family === family);

export interface GameProblem {
  readonly code: 'not-a-game';
  readonly text: string;
  readonly choices: string;
}

export function parseGameId(text: string): Result<Game, GameProblem> {
  const game = gameWithId(text.toLowerCase());
  return game ? ok(game) : fail({ code: 'not-a-game', text, choices: GAMES.map(({ id }) => id).join(', ') });
}
