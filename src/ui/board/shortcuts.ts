import { isBarredKey } from '../../table/input/keyboard';
import { buttonsFor } from '../kit/elements';
import type { Controller } from '../../play/mid-end';

function handleKey(event: KeyboardEvent, controller: Controller, hint: () => void): boolean {
  const key = event.key.toLowerCase();
  const command = event.ctrlKey || event.metaKey;
  if (isBarredKey(event)) return false;
  // Some layouts type a question mark with AltGr, which reports as Ctrl and Alt.
  if (key === '?') buttonsFor('keys')[0]?.click();
  else if (event.altKey) return false;
  else if ((key === 'z' && event.shiftKey) || (key === 'y' && event.ctrlKey)) controller.redo();
  else if (key === 'z') controller.undo();
  else if (key === 'h' && !command) hint();
  else return !command && controller.table.handleKey(event);
  return true;
}

/** Keys work wherever the focus is, except in a dialog. */
export function listenToKeys(onShow: () => Controller | undefined, hint: () => void): void {
  document.addEventListener('keydown', (event) => {
    const controller = onShow();
    if (controller && !document.querySelector('dialog[open]') && handleKey(event, controller, hint))
      event.preventDefault();
  });
}
