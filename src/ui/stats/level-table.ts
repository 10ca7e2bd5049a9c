import { t } from '../../i18n/t';
import type { Level, LevelRow } from '../../stats/levels';
import { cloneTemplate, fill, find } from '../kit/elements';
import { formatRate, orDash } from './figure-list';

export type Chosen = Readonly<Record<'game' | 'level', string>>;

function nameOf(level: Level): string {
  if (level === 'all') return '';
  if (level === 'own') return t.stats.ownLayouts();
  return level === 'unknown' ? t.stats.noLevel() : t.games.grade[level]();
}

function rowFor(
  { game, level, figures }: LevelRow,
  chosen: Chosen,
  choose: (pick: Chosen) => void,
): HTMLElement {
  const isChosenGame = chosen.game === game.id;
  const row = cloneTemplate('level-row', {
    name: isChosenGame ? nameOf(level) : t.games.name[game.id](),
    level: isChosenGame ? '' : nameOf(level),
    count: figures.played,
    wins: figures.won,
    rate: orDash(figures.winRate, formatRate),
    fewest: orDash(figures.fewestMoves, String),
  });
  row.classList.toggle('chosen', isChosenGame && chosen.level === level);
  // Its button is for the keyboard. A finger may land anywhere on it.
  row.addEventListener(
    'click',
    choose.bind(null, { game: game.id, level: level === 'all' ? chosen.level : level }),
  );
  return row;
}

/** The games, or the levels of one. A row chooses its own for the rest of the page. */
export function showLevels(rows: readonly LevelRow[], chosen: Chosen, choose: (pick: Chosen) => void): void {
  const section = find('#levels', HTMLElement);
  section.hidden = rows.length === 0;
  fill(section, { 'levels-title': chosen.game === 'all' ? t.stats.byGame() : t.stats.byLevel() });
  find('tbody', HTMLElement, section).replaceChildren(...rows.map((row) => rowFor(row, chosen, choose)));
}
