import { GAMES, type Game } from '../../games/catalogue';
import type { Words } from '../../i18n/t';

/** A game's other name, as in "Solitaire (Klondike), Draw 3", would push the part that matters out of a narrow list. */
const OTHER_NAME = / \(.+\)(?=,)/;

export const briefName = (t: Pick<Words, 'games'>, { id }: Game): string =>
  t.games.name[id]().replace(OTHER_NAME, '');

/** For a `Choice` among all games, or among those that have something. */
export const gameChoices = (
  t: Words,
  has: (game: Game) => unknown = Boolean,
): (readonly [string, string])[] => GAMES.filter(has).map((game) => [game.id, briefName(t, game)] as const);
