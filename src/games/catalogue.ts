import { SUITS } from '../core/card';
import { fail, ok, quote, type Result } from '../core/result';
import type { Rules } from '../core/rules';
import { spider } from './spider';
import { spiderCells } from './spidercells';

/** Games that share a page, a name and a rules page. */
export interface Family {
  readonly id: string;
  readonly name: string;
  /** Its page, under the site's base path. */
  readonly path: string;
  readonly summary: string;
  /** Whether the table greys the face-up cards that cannot move. */
  readonly dimsBlockedCards: boolean;
}

export interface Game {
  readonly id: string;
  readonly family: Family;
  /** How the address and the picker tell it from the rest of its family. */
  readonly variant?: { readonly option: string; readonly value: string; readonly label: string };
  readonly rules: Rules;
  /** The names of its grades, easiest first, where the solver can grade a deal. */
  readonly grades?: readonly string[];
  readonly gradesMeaning?: string;
  /** Whether the solver can prove that a line is the shortest. */
  readonly provesPar?: true;
}

export const SPIDERCELLS: Family = {
  id: 'spidercells',
  name: 'SpiderCells',
  path: '',
  summary: 'Every card face up, four free cells. Sort each pile into a run.',
  dimsBlockedCards: false,
};

export const SPIDER: Family = {
  id: 'spider',
  name: 'Spider',
  path: 'spider/',
  summary: 'Two decks. Build eight runs of one suit, from king to ace.',
  dimsBlockedCards: true,
};

export const FAMILIES: readonly Family[] = [SPIDERCELLS, SPIDER];

const spiderWith = (value: string, label: string, rules: Rules): Game => ({
  id: `spider-${value}`,
  family: SPIDER,
  variant: { option: 'suits', value, label },
  rules,
});

export const GAMES: readonly Game[] = [
  {
    id: 'spidercells',
    family: SPIDERCELLS,
    rules: spiderCells,
    grades: ['Easy', 'Medium', 'Hard', 'Expert'],
    gradesMeaning: 'New games need one, two, three or all four cells:',
    provesPar: true,
  },
  spiderWith('1', '1 suit', spider(['S', 'S', 'S', 'S'])),
  spiderWith('2', '2 suits', spider(['S', 'H', 'H', 'S'])),
  spiderWith('4', '4 suits', spider(SUITS)),
];

export const gameWithId = (wanted: string | undefined): Game | undefined =>
  GAMES.find(({ id }) => id === wanted);

export const gamesOf = (family: Family): Game[] => GAMES.filter((game) => game.family === family);

export const gameName = ({ family, variant }: Game): string =>
  variant ? `${family.name}, ${variant.label}` : family.name;

export function parseGameId(text: string): Result<Game> {
  const game = gameWithId(text.toLowerCase());
  return game
    ? ok(game)
    : fail(`${quote(text)} is not a game. Choose from ${GAMES.map(({ id }) => id).join(', ')}.`);
}
