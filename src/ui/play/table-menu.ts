import { chooseGrade } from '../../hints/deal-queue';
import { t } from '../../i18n/t';
import { find } from '../kit/elements';
import { openSheet } from '../kit/sheets';
import { chosenLevel, dealChosenLevel, optionButton } from './levels';
import type { Parts } from './parts';

function offerLevels(parts: Parts, menu: HTMLDialogElement): void {
  const { play, settings } = parts;
  const buttons = (play.game.family.levels ?? []).map((level, grade) =>
    optionButton(
      t.games.grade[level](),
      () => level === chosenLevel(play.game, settings),
      () => {
        chooseGrade(play.game, grade, settings);
        menu.close();
        dealChosenLevel(parts);
      },
    ),
  );
  find('.levels', HTMLElement, menu).append(...buttons);
}

/** Returns the way to open the menu, always at its top. */
export function tableMenu(parts: Parts): () => void {
  const menu = find('#menu', HTMLDialogElement);
  offerLevels(parts, menu);
  const show = (wanted: string): void => {
    for (const part of menu.querySelectorAll<HTMLElement>('[data-part]'))
      part.classList.toggle('shown', part.dataset['part'] === wanted);
  };
  for (const button of menu.querySelectorAll<HTMLElement>('[data-leads-to]')) {
    button.addEventListener('click', () => {
      show(button.dataset['leadsTo'] ?? '');
      find('.shown :is(a, button):not([aria-disabled="true"])', HTMLElement, menu).focus();
    });
  }
  return () => {
    show('top');
    openSheet('menu');
  };
}
