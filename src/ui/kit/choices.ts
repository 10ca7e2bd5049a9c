import { signal, type ReadonlySignal } from '@preact/signals-core';
import { t } from '../../i18n/t';
import { find } from './elements';
import type { Notices } from './notices';

export const readOption = (name: string): string | null => new URLSearchParams(location.search).get(name);

/** For Back and a reload, which then return to the same view, and to the part of the page with that id. */
export function keepInAddress(name: string, value: string, id: string): void {
  const address = new URL(location.href);
  address.searchParams.set(name, value);
  address.hash = id;
  history.replaceState(null, '', address);
}

function readFromAddress(list: HTMLSelectElement, notices: Notices): void {
  const text = readOption(list.name);
  if (!text) return;
  if ([...list.options].some(({ value }) => value === text)) list.value = text;
  else notices.show(list.name, { text: t.kit.notAChoice({ text, option: list.name }) });
}

/** The values of the page's lists of choices. They are kept in the address, for Back and a reload. */
export function choicesInAddress<Name extends string>(
  names: readonly Name[],
  notices: Notices,
): ReadonlySignal<Readonly<Record<Name, string>>> {
  const lists = names.map((name) => find(`select[name="${name}"]`, HTMLSelectElement));
  const read = (): Record<Name, string> =>
    Object.fromEntries(lists.map(({ name, value }) => [name, value])) as Record<Name, string>;
  for (const list of lists) {
    readFromAddress(list, notices);
    list.addEventListener('change', () => {
      history.replaceState(null, '', `?${new URLSearchParams(read()).toString()}`);
      chosen.value = read();
    });
  }
  const chosen = signal(read());
  return chosen;
}
