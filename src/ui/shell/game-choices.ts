import { GAMES } from '../../games/catalogue';
import { t } from '../../i18n/t';

/** For a `Choice` of game. */
export const gameChoices = (): (readonly [string, string])[] =>
  GAMES.map(({ id }) => [id, t.games.name[id]()] as const);
