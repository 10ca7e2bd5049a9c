import { isLayout } from '../core/deal';
import { GAMES, type Game } from '../games/catalogue';
import type { Summary } from '../play/summary';
import { figuresOf, type Figures } from './figures';

/** A player's own layouts are counted apart, since nobody knows where they came from. */
export type Level = Game['grades'][number] | 'unknown' | 'own';

export const levelOf = ({ grades }: Game, { deal, level }: Summary): Level =>
  isLayout(deal) ? 'own' : (grades[level ?? -1] ?? 'unknown');

export interface LevelRow {
  readonly game: Game;
  readonly level: Level;
  readonly figures: Figures;
}

/** A row for each game and level that has been played. Figures of moves mean something only within one. */
export function rowsByLevel(games: readonly Summary[]): LevelRow[] {
  return GAMES.flatMap((game) => {
    const own = games.filter((summary) => summary.game === game.id);
    return ([...game.grades, 'unknown', 'own'] as const).flatMap((level) => {
      const atLevel = own.filter((summary) => levelOf(game, summary) === level);
      return atLevel.length > 0 ? { game, level, figures: figuresOf(atLevel) } : [];
    });
  });
}
