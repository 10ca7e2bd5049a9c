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
