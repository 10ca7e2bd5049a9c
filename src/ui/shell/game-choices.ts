import { GAMES } from '../../games/catalogue';
import type { Words } from '../../i18n/t';

/** A game's other name, as in "Solitaire (Klondike), Draw 3", would push the part that matters out of a narrow list. */
const OTHER_NAME = / \(.+\)(?=,)/;

/** For a `Choice` of game. */
export const gameChoices = (t: Words): (readonly [string, string])[] =>
  GAMES.map(({ id }) => [id, t.games.name[id]().replace(OTHER_NAME, '')] as const);
