/** An element that the page's markup is known to have. */
export function find<T extends Element>(
  selector: string,
  type: new () => T,
  within: ParentNode = document,
): T {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}.`);
  return element;
}

export function cloneTemplate(id: string): HTMLElement {
  const { content } = find(`#${id}`, HTMLTemplateElement);
  return find('*', HTMLElement, document.importNode(content, true));
}

/** Writes text into each `data-field` of that name. */
export function fill(within: ParentNode, fields: Readonly<Record<string, string | number>>): void {
  for (const field of within.querySelectorAll('[data-field]')) {
    const value = fields[field.getAttribute('data-field') ?? '']?.toString();
    if (value !== undefined && field.textContent !== value) field.textContent = value;
  }
}

/** Runs a function when any button with that `data-action` is pressed, closing its dialog first. */
export function onActions(actions: Readonly<Record<string, () => void>>): void {
  for (const [name, action] of Object.entries(actions)) {
    for (const button of buttonsFor(name)) {
      button.addEventListener('click', () => {
        button.closest('dialog')?.close();
        action();
      });
    }
  }
}

export const buttonsFor = (action: string): HTMLButtonElement[] => [
  ...document.querySelectorAll<HTMLButtonElement>(`button[data-action="${action}"]`),
];

export function openSheet(id: string): HTMLDialogElement {
  const sheet = find(`#${id}`, HTMLDialogElement);
  if (!sheet.open) sheet.showModal();
  return sheet;
}

/** Opens a sheet that asks something, and resolves to whether its button with the value `yes` closed it. */
export function confirmSheet(id: string): Promise<boolean> {
  const sheet = openSheet(id);
  sheet.returnValue = '';
  return new Promise((resolve) => {
    sheet.addEventListener(
      'close',
      () => {
        resolve(sheet.returnValue === 'yes');
      },
      { once: true },
    );
  });
}

/** A sheet gives the focus back to whatever had it. If that is nothing, or is gone, the page's heart takes it. */
function recoverFocus(): void {
  const { activeElement, body } = document;
  if (activeElement !== body && !activeElement?.closest('dialog:not([open])')) return;
  for (const heart of document.querySelectorAll<HTMLElement>('main, [data-table]')) {
    heart.tabIndex = -1;
    heart.focus({ preventScroll: true });
  }
}

/** A press that begins and ends on a sheet's backdrop closes it, unless it is the tail of a double click. */
export function tendSheets(): void {
  let pressed: EventTarget | null = null;
  addEventListener('pointerdown', ({ target }) => (pressed = target));
  addEventListener('click', ({ target, detail }) => {
    if (target instanceof HTMLDialogElement && pressed === target && detail < 2) target.close();
  });
  addEventListener('close', recoverFocus, true);
}
