import type { Game } from '../../games/catalogue';
import { hasBegun } from '../../play/record';
import type { SettingsStore } from '../../storage/settings';
import type { Scout } from '../../hints/scout';
import { find, onActions } from '../kit/elements';
import type { Messages } from '../kit/notices';
import { openSheet } from '../kit/sheets';
import type { Controller } from '../../play/mid-end';

interface Parts {
  readonly game: Game;
  readonly settings: SettingsStore;
  readonly controller: Controller;
  readonly scout: Scout;
  readonly messages: Messages;
}

/** The picker and its grades. A game that has begun is never thrown away for a change of grade. */
export function wireGames({ game, settings, controller, scout, messages }: Parts): void {
  const sheet = find('#games', HTMLDialogElement);
  const buttons = [...sheet.querySelectorAll('[data-grade]')];
  const showChoice = (): void => {
    buttons.forEach((button, grade) => {
      button.setAttribute(
        'aria-pressed',
        String(grade === settings.values.grade && !settings.values.anyDeal),
      );
    });
  };
  buttons.forEach((button, grade) => {
    button.addEventListener('click', () => {
      settings.set('grade', grade);
      // Only a deal that can be won has a grade.
      settings.set('anyDeal', false);
      sheet.close();
      const { record } = controller.live.session;
      if (!hasBegun(record) || record.status !== 'playing') {
        controller.newGame();
        return;
      }
      void scout.solveAhead();
      const text = `New games will be ${game.grades?.[grade] ?? ''}.`;
      messages.show('replaced', { text, actions: { 'New game': controller.newGame }, seconds: 15 });
    });
  });
  find(`[data-choice="${game.id}"]`, HTMLElement, sheet).setAttribute('aria-current', 'true');
  onActions({
    games: () => {
      showChoice();
      openSheet('games');
    },
  });
}
