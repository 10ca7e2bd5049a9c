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

type Fields = Readonly<Record<string, string | number>>;

export function cloneTemplate(id: string, fields: Fields = {}): HTMLElement {
  const copy = document.importNode(find(`#${id}`, HTMLTemplateElement).content, true);
  fill(copy, fields);
  return find('*', HTMLElement, copy);
}

/** Writes text into each `data-field` of that name. */
export function fill(within: ParentNode, fields: Fields): void {
  for (const field of within.querySelectorAll('[data-field]')) {
    const value = fields[field.getAttribute('data-field') ?? '']?.toString();
    if (value !== undefined && field.textContent !== value) field.textContent = value;
  }
}

/** Sets each `data-` attribute, or takes it away if it has no value. */
export function setData(
  { dataset }: HTMLElement,
  values: Readonly<Record<string, string | number | undefined>>,
): void {
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined) Reflect.deleteProperty(dataset, name);
    else if (dataset[name] !== String(value)) dataset[name] = String(value);
  }
}

/** If the focus is on nothing, or on something that has gone, the table takes it, or else the page's main part. */
export function recoverFocus(): void {
  const { activeElement, body } = document;
  if (activeElement !== body && !activeElement?.closest('dialog:not([open])')) return;
  // In the page's order, so the last that is not hidden keeps it.
  for (const fallback of document.querySelectorAll<HTMLElement>('main, [data-table]')) {
    fallback.tabIndex = -1;
    fallback.focus({ preventScroll: true });
  }
}
