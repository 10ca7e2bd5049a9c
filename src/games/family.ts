import type { Rules } from '../core/rules';
import type { Declaration } from './declaration';
import { rulesOf } from './parts/rules';
import type { Tuned } from './tuning';

export const LEVELS = ['easy', 'medium', 'hard'] as const;

export type Level = (typeof LEVELS)[number] | 'expert';

/** The options that an address may have to tell the games of a family apart. Each has its words in the catalogues. */
export const OPTIONS = ['suits', 'draw', 'vegas'] as const;

export type Option = (typeof OPTIONS)[number];

type Options = Readonly<Partial<Record<Option, string>>>;

export interface Dailies {
  /** The date of the first, as `2026-12-25`. Its table begins there, so it can never change. */
  readonly first: string;
  /** Where cards are hidden, the median of the coach's wins. It sets the medals of a deal that the coach loses. */
  readonly usualMoves?: number;
  /** The percent over par that each medal allows on a date that par sets, where the usual ones do not suit the game. */
  readonly allowances?: Readonly<Record<'gold' | 'silver' | 'bronze', number>>;
}

/** No game has an earlier one. */
export const FIRST_DAILY = '2026-12-01';

export const DAILIES: Dailies = { first: FIRST_DAILY };

export type GameDeclaration = Declaration & { readonly options?: Options; readonly dailies?: Dailies };

/** Games that share a page, a name and a rules page, as their folder declares them. */
export interface FamilyDeclaration<Id extends string = string, GameId extends string = string> {
  readonly id: Id;
  /** Its place in the chooser, from 1: among the main families, or among those that are `like` one of them. */
  readonly listed?: { readonly place: number; readonly like?: string };
  /** Its page, under the site's base path, if that is not its id. */
  readonly path?: string;
  /** The first is the one that a new player gets. */
  readonly games: Readonly<Record<GameId, GameDeclaration>>;
  /** Easiest first. A family with levels has a solver and pools of deals. One without deals any, and proves nothing. */
  readonly levels?: readonly Level[];
  /** For each game, if the family has the general solver and coach. */
  readonly tuned?: Readonly<Partial<Record<string, Tuned>>>;
  readonly hasPuzzles?: boolean;
  /** Whether its solver can prove that a line is the shortest. */
  readonly provesPar?: boolean;
  /** Its place among the installed app's shortcuts, from 1. The first is also what a set-up link suggests. */
  readonly shortcut?: number;
  /** A lesson to offer a newcomer, with the ids of the families that they may have been looking for instead. */
  readonly lesson?: { readonly orElse: readonly string[] };
}

export interface FamilyOf<Id extends string, GameId extends string> extends Omit<
  FamilyDeclaration<Id, GameId>,
  'games'
> {
  readonly path: string;
  readonly games: readonly GameOf<Id, GameId>[];
  readonly declared: FamilyDeclaration<Id, GameId>;
}

export interface GameOf<Id extends string, GameId extends string> {
  readonly id: GameId;
  readonly family: FamilyOf<Id, GameId>;
  readonly options: Options;
  readonly declared: Declaration;
  readonly rules: Rules;
  /** Its levels, easiest first. A grade is an index into these. */
  readonly grades: readonly Level[];
  readonly provesPar: boolean;
  readonly dailies: Dailies | undefined;
  /** Where cards are hidden the solver would be no fair adviser, so the coach is, who does not see them. */
  readonly adviser: 'solver' | 'coach';
  readonly tuned: Tuned | undefined;
  /** Whether the coach's estimates are near enough to its results to be shown. */
  readonly showsChance: boolean;
  /** A game and its family refer to each other, so in JSON its id stands for it. */
  readonly toJSON: () => GameId;
}

/** A table is made from the declaration in its page, and must meet the same objects when the whole list has loaded. */
const made = new Map<string, unknown>();

/** Works out all that follows from a declaration. */
export function family<const Id extends string, GameId extends string>(
  declared: FamilyDeclaration<Id, GameId>,
): FamilyOf<Id, GameId> {
  if (made.has(declared.id)) return made.get(declared.id) as FamilyOf<Id, GameId>;
  const games: GameOf<Id, GameId>[] = [];
  const own = { path: `${declared.id}/`, ...declared, games, declared };
  for (const id of Object.keys(declared.games) as GameId[]) {
    const game: GameDeclaration = declared.games[id];
    const tuned = declared.tuned?.[id];
    games.push({
      id,
      family: own,
      options: game.options ?? {},
      declared: game,
      rules: rulesOf(game),
      grades: declared.levels ?? [],
      provesPar: declared.provesPar === true,
      dailies: game.dailies,
      adviser: (game.stock ?? game.reserve ?? game.piles.faceDown) ? 'coach' : 'solver',
      tuned,
      showsChance: tuned?.coach?.isCalibrated !== false,
      toJSON: () => id,
    });
  }
  made.set(declared.id, own);
  return own;
}

/** The game that one is a variant of, by having options besides that game's. Most are their own. */
export const plainOf = <Id extends string, GameId extends string>(
  game: GameOf<Id, GameId>,
): GameOf<Id, GameId> =>
  game.family.games.find(
    (other) =>
      other !== game &&
      OPTIONS.every((option) => [undefined, game.options[option]].includes(other.options[option])),
  ) ?? game;
