import { SUITS } from '../core/card';
import { fail, ok, quote, type Result } from '../core/result';
import type { Rules } from '../core/rules';
import { freeCell } from './freecell';
import { klondike } from './klondike';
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
  /** Whether the solver knows cards that the player cannot see. */
  readonly hidesCards: boolean;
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
  hidesCards: false,
};

export const SPIDER: Family = {
  id: 'spider',
  name: 'Spider',
  path: 'spider/',
  summary: 'Two decks. Build eight runs of one suit, from king to ace.',
  dimsBlockedCards: true,
  hidesCards: true,
};

export const FREECELL: Family = {
  id: 'freecell',
  name: 'FreeCell',
  path: 'freecell/',
  summary: 'Every card face up, four free cells. Send each suit home in order.',
  dimsBlockedCards: false,
  hidesCards: false,
};

export const KLONDIKE: Family = {
  id: 'klondike',
  name: 'Klondike',
  path: 'klondike/',
  summary: 'The classic. Uncover seven piles and send each suit home in order.',
  dimsBlockedCards: false,
  hidesCards: true,
};

export const FAMILIES: readonly Family[] = [SPIDERCELLS, SPIDER, FREECELL, KLONDIKE];

const spiderWith = (value: string, label: string, rules: Rules): Game => ({
  id: `spider-${value}`,
  family: SPIDER,
  variant: { option: 'suits', value, label },
  rules,
});

const klondikeWith = (draw: 1 | 3): Game => ({
  id: `klondike-${draw}`,
  family: KLONDIKE,
  variant: { option: 'draw', value: String(draw), label: `Draw ${draw}` },
  rules: klondike(draw),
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
  { id: 'freecell', family: FREECELL, rules: freeCell },
  klondikeWith(1),
  klondikeWith(3),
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
