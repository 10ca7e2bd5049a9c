import type { Game } from '../../games/catalogue';
import { hasBegun } from '../../play/record';
import type { SettingsStore } from '../../storage/settings';
import type { Scout } from '../advice/scout';
import { find } from '../elements';
import type { Messages } from '../messages';
import type { Coach } from './coach';
import type { Controller } from './controller';

interface Parts {
  readonly game: Game;
  readonly settings: SettingsStore;
  readonly controller: Controller;
  readonly coach: Coach;
  readonly scout: Scout;
  readonly messages: Messages;
}

type Switch = 'tapToSelect' | 'autoplay' | 'indicator' | 'anyDeal';

/** The switches of the settings sheet, each applied at once. */
export function wireSettings({ settings, controller, coach, scout }: Parts): void {
  const effects: Partial<Record<Switch, () => void>> = {
    tapToSelect: (): void => {
      controller.table.tapToSelect = settings.values.tapToSelect;
    },
    indicator: coach.updateIndicator.bind(coach),
    anyDeal: (): void => void scout.solveAhead(),
  };
  for (const input of find('#settings', HTMLElement).querySelectorAll('input')) {
    const name = input.name as Switch;
    input.checked = settings.values[name];
    input.addEventListener('change', () => {
      settings.set(name, input.checked);
      effects[name]?.();
    });
  }
}

/** The picker's grades. A game that has begun is never thrown away for a change of grade. */
export function wireGrades({ game, settings, controller, scout, messages }: Parts): void {
  const sheet = find('#games', HTMLDialogElement);
  const anyDeal = find('input[name="anyDeal"]', HTMLInputElement);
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
      settings.set('anyDeal', (anyDeal.checked = false));
      showChoice();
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
  anyDeal.addEventListener('change', showChoice);
  showChoice();
}
