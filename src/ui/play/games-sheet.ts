import { effect } from '@preact/signals-core';
import type { DealQueue } from '../../hints/deal-queue';
import { t } from '../../i18n/t';
import { find } from '../kit/elements';
import { openSheet } from '../kit/sheets';
import type { Parts } from './parts';

/** The picker and its grades, and the way to open it. A game that has begun is never thrown away for a change of grade. */
export function gamesSheet({ play, settings, notices }: Parts, queue: DealQueue): () => unknown {
  const sheet = find('#games', HTMLDialogElement);
  play.game.grades.forEach((name, grade) => {
    const button = find(`[data-grade="${grade}"]`, HTMLElement, sheet);
    effect(() => {
      button.setAttribute('aria-pressed', String(grade === queue.grade && !settings.get('anyDeal')));
    });
    button.addEventListener('click', () => {
      queue.choose(grade);
      sheet.close();
      const text = t.play.gradeChosen({ grade: t.games.grade[name]() });
      if (!play.canGiveUp.value) play.newGame();
      else notices.show('replaced', { text, actions: { [t.board.newGame()]: play.newGame }, seconds: 15 });
    });
  });
  find(`[data-choice="${play.game.id}"]`, HTMLElement, sheet).setAttribute('aria-current', 'true');
  return openSheet.bind(null, 'games');
}
