import { find } from '../kit/elements';
import { openSheet } from '../kit/sheets';

/** Returns the way to open the menu, always at its top. */
export function tableMenu(): () => void {
  const menu = find('#menu', HTMLElement);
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
