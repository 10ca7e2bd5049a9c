import { fill, find } from '../kit/elements';

type Row = readonly (string | number)[];

/** Writes a picture's caption and its table for screen readers, and returns the element to draw in. */
export function describePicture(id: string, caption: string, rows: readonly Row[]): HTMLElement {
  const picture = find(`#${id}`, HTMLElement);
  const body = find('tbody', HTMLTableSectionElement, picture);
  fill(picture, { caption });
  body.replaceChildren();
  for (const cells of rows) {
    const row = body.insertRow();
    for (const cell of cells) row.insertCell().textContent = String(cell);
  }
  find('table', HTMLElement, picture).hidden = rows.length === 0;
  return find('.plot', HTMLElement, picture);
}
