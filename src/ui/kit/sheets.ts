import { find, recoverFocus } from './elements';
import { DRIFT_PIXELS, lastTap, type Tap } from './second-press';
import { signal } from '@preact/signals-core';

/** Whether any sheet covers the page. */
export const isSheetOpen = signal(false);

export function openSheet(id: string): HTMLDialogElement {
  const sheet = find(`#${id}`, HTMLDialogElement);
  if (sheet.open) return sheet;
  sheet.showModal();
  // With large text, the button that takes the focus may have scrolled the heading away.
  if (sheet.scrollTop > 0) {
    sheet.querySelector('button')?.focus();
    sheet.scrollTop = 0;
  }
  return sheet;
}

/** Where a question may stand, best first. sheets.css has them. */
const SPOTS = ['usual', 'middle', 'top', 'reversed'];

function agreesNear(sheet: HTMLElement, { x, y }: Tap): boolean {
  return [...sheet.querySelectorAll('.answers [value]')].some((button) => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    return Math.max(left - x, x - right, top - y, y - bottom) < DRIFT_PIXELS.touch;
  });
}

/** However late a second tap comes, it must not find the button that agrees under it. */
function keepClearOfTap(sheet: HTMLElement): void {
  const tap = lastTap();
  for (const spot of SPOTS) {
    sheet.dataset['spot'] = spot;
    if (!tap || !agreesNear(sheet, tap)) return;
  }
}

/** Opens a sheet that asks something, and resolves to the value of the button that closed it, if any. */
export function answerOf(id: string): Promise<string> {
  const sheet = openSheet(id);
  keepClearOfTap(sheet);
  sheet.returnValue = '';
  return new Promise((resolve) => {
    sheet.addEventListener(
      'close',
      () => {
        resolve(sheet.returnValue);
      },
      { once: true },
    );
  });
}

export const confirmSheet = async (id: string): Promise<boolean> => (await answerOf(id)) === 'yes';

/** A press that begins and ends on a sheet's backdrop closes it. */
export function tendSheets(): void {
  let pressed: EventTarget | null = null;
  addEventListener('pointerdown', ({ target }) => (pressed = target));
  addEventListener('click', ({ target }) => {
    if (target instanceof HTMLDialogElement && pressed === target) target.close();
  });
  // A sheet gives the focus back to what had it, which may be nothing.
  addEventListener('close', recoverFocus, true);
  new MutationObserver(() => (isSheetOpen.value = document.querySelector('dialog[open]') !== null)).observe(
    document.body,
    { subtree: true, attributeFilter: ['open'] },
  );
}
