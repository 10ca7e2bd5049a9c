import { gameWithId } from '../../games/catalogue';
import { labels } from '../../i18n/joining';
import { t } from '../../i18n/t';
import type { Mistake } from '../../play/puzzle';
import { solvedIn } from '../../puzzles/next';
import { cloneTemplate, fill, find } from '../kit/elements';
import { openSheet } from '../kit/sheets';
import { puzzleAddress } from '../shell/addresses';
import type { Training } from './training';
import { nameOf } from './words';

function rowFor(mistake: Mistake, isSolved: boolean): HTMLElement {
  const game = gameWithId(mistake.game);
  const row = cloneTemplate('mistake', {
    name: labels(game && t.games.name[game.id](), nameOf(mistake)),
    detail: labels(
      t.train.mistakeKind({ isLosing: mistake.goal === 'keep-winnable' }),
      t.train.mistakeState({ isSolved }),
    ),
  });
  find('a', HTMLAnchorElement, row).href = puzzleAddress(mistake.id);
  find('.medal', HTMLElement, row).dataset['medal'] = isSolved ? 'won' : 'none';
  return row;
}

/** The puzzles from the player's own games, the unsolved ones first. */
export function showMistakes({ mistakes, tries }: Training): void {
  const solved = solvedIn(tries.peek());
  const listed = mistakes.peek().map((mistake) => [mistake, solved.has(mistake.id)] as const);
  const rows = listed.sort(([, a], [, b]) => Number(a) - Number(b)).map((entry) => rowFor(...entry));
  const sheet = openSheet('mistakes');
  fill(sheet, { 'mistakes-meaning': t.train.mistakesMeaning({ count: rows.length }) });
  find('ul', HTMLElement, sheet).replaceChildren(...rows);
}
