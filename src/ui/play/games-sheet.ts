import { batch, effect } from '@preact/signals-core';
import { t } from '../../i18n/t';
import { find } from '../kit/elements';
import { openSheet } from '../kit/sheets';
import type { Parts } from './parts';

/** The picker and its grades, and the way to open it. A game that has begun is never thrown away for a change of grade. */
export function gamesSheet({ play, settings, notices }: Parts): () => unknown {
  const sheet = find('#games', HTMLDialogElement);
  play.game.grades?.forEach((name, grade) => {
    const button = find(`[data-grade="${grade}"]`, HTMLElement, sheet);
    effect(() => {
      button.setAttribute(
        'aria-pressed',
        String(grade === settings.get('grade') && !settings.get('anyDeal')),
      );
    });
    button.addEventListener('click', () => {
      batch(() => {
        void settings.set('grade', grade);
        // Only a deal that can be won has a grade.
        void settings.set('anyDeal', false);
      });
      sheet.close();
      const text = t.play.gradeChosen({ grade: t.games.grade[name]() });
      if (!play.canGiveUp.value) play.newGame();
      else notices.show('replaced', { text, actions: { [t.board.newGame()]: play.newGame }, seconds: 15 });
    });
  });
  find(`[data-choice="${play.game.id}"]`, HTMLElement, sheet).setAttribute('aria-current', 'true');
  return openSheet.bind(null, 'games');
}
