import { find, setData } from '../kit/elements';

type View = 'entrance' | 'room' | 'elsewhere' | 'table';

let shown: View | undefined;

/** The page has one status region and one list of standings, which go along to the view on show. */
export function showView(view: View): void {
  if (view === shown) return;
  const isFirst = shown === undefined;
  shown = view;
  const onTable = view === 'table';
  find('#hall', HTMLElement).hidden = onTable;
  find('.screen', HTMLElement).hidden = !onTable;
  document.documentElement.toggleAttribute('data-fills-window', onTable);
  for (const part of ['entrance', 'room', 'elsewhere']) find(`#${part}`, HTMLElement).hidden = view !== part;
  find('.site-page', HTMLElement).removeAttribute('aria-busy');
  find(onTable ? '.felt' : '.site-page', HTMLElement).append(find('[role="status"]', HTMLElement));
  find(onTable ? '.rivals' : '#round', HTMLElement).append(find('#standings', HTMLElement));
  setData(find('#notices', HTMLElement), { edge: undefined, side: undefined });
  for (const sheet of document.querySelectorAll('dialog')) sheet.close();
  scrollTo(0, 0);
  if (!isFirst && !onTable) find('#hall h1', HTMLElement).focus({ preventScroll: true });
}
