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
