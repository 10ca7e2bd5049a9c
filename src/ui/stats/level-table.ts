import { formatMargin } from '../../i18n/figures';
import { t } from '../../i18n/t';
import type { LevelRow } from '../../stats/levels';
import { cloneTemplate, find } from '../kit/elements';
import { formatRate, orDash } from './figure-list';

export type Chosen = Readonly<Record<'game' | 'level', string>>;

function rowFor(
  { game, level, figures }: LevelRow,
  chosen: Chosen,
  choose: (pick: Chosen) => void,
): HTMLElement {
  const row = cloneTemplate('level-row', {
    name: t.games.name[game.id](),
    level:
      level === 'own'
        ? t.stats.ownLayouts()
        : level === 'unknown'
          ? t.stats.noLevel()
          : t.games.grade[level](),
    count: figures.played,
    rate: orDash(figures.winRate, formatRate),
    fewest: orDash(figures.fewestMoves, String),
    over: orDash(figures.meanOverPar, formatMargin),
  });
  const pick = { game: game.id, level };
  row.classList.toggle(
    'chosen',
    chosen.game === game.id && [level, level !== 'own' && 'all'].includes(chosen.level),
  );
  find('button', HTMLElement, row).addEventListener('click', choose.bind(null, pick));
  return row;
}

/** A row's name chooses its game and level for the rest of the page. */
export function showLevels(rows: readonly LevelRow[], chosen: Chosen, choose: (pick: Chosen) => void): void {
  find('#levels', HTMLElement).hidden = rows.length === 0;
  find('#levels tbody', HTMLElement).replaceChildren(...rows.map((row) => rowFor(row, chosen, choose)));
}
