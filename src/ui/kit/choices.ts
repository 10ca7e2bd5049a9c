import { signal, type Signal } from '@preact/signals-core';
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

type Choices<Name extends string> = Signal<Readonly<Record<Name, string>>>;

const listNamed = (name: string): HTMLSelectElement => find(`select[name="${name}"]`, HTMLSelectElement);

/** Sets some of the page's lists. What is `kept` goes into the address, as the player's own choices do. */
export function choose<Name extends string>(
  choices: Choices<Name>,
  values: Partial<Record<NoInfer<Name>, string>>,
  kept?: 'kept',
): void {
  const all = { ...choices.peek(), ...values };
  for (const [name, value] of Object.entries<string>(all)) listNamed(name).value = value;
  if (kept) history.replaceState(null, '', `?${new URLSearchParams(all).toString()}`);
  choices.value = all;
}

/** The values of the page's lists of choices. They are kept in the address, for Back and a reload. */
export function choicesInAddress<Name extends string>(
  names: readonly Name[],
  notices: Notices,
): Choices<Name> {
  const lists = names.map(listNamed);
  for (const list of lists) {
    readFromAddress(list, notices);
    list.addEventListener('change', () => {
      choose<string>(chosen, { [list.name]: list.value }, 'kept');
    });
  }
  const chosen = signal(
    Object.fromEntries(lists.map(({ name, value }) => [name, value])) as Record<Name, string>,
  );
  return chosen;
}
