import { isLayout } from '../core/deal';
import { GAMES, type Game } from '../games/catalogue';
import type { Summary } from '../play/summary';
import { figuresOf, type Figures } from './figures';

/** A player's own layouts are counted apart, since nobody knows where they came from. `all` is all the others. */
export type Level = Game['grades'][number] | 'unknown' | 'own' | 'all';

const levelOf = ({ grades }: Game, { deal, level }: Summary): Level =>
  isLayout(deal) ? 'own' : (grades[level ?? -1] ?? 'unknown');

export interface LevelRow {
  readonly game: Game;
  readonly level: Level;
  readonly figures: Figures;
}

export const isAtLevel = (game: Game, level: string, summary: Summary): boolean =>
  level === 'all' ? !isLayout(summary.deal) : levelOf(game, summary) === level;

function rowsOf(game: Game, levels: readonly Level[], games: readonly Summary[]): LevelRow[] {
  const own = games.filter((summary) => summary.game === game.id);
  return levels.flatMap((level) => {
    const atLevel = own.filter((summary) => isAtLevel(game, level, summary));
    return atLevel.length > 0 ? { game, level, figures: figuresOf(atLevel) } : [];
  });
}

/** A row for each game that has been played. */
export const rowsByGame = (games: readonly Summary[]): LevelRow[] =>
  GAMES.flatMap((game) => rowsOf(game, ['all', 'own'], games));

/** A row for each of a game's levels that has been played. */
export const rowsByLevel = (game: Game, games: readonly Summary[]): LevelRow[] =>
  rowsOf(game, [...game.grades, 'unknown', 'own'], games);
