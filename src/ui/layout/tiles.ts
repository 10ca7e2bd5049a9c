import { effect, type ReadonlySignal } from '@preact/signals-core';
import { parseCard } from '../../core/card';
import { letterOf } from '../../i18n/letters';
import { t } from '../../i18n/t';
import { whereIs, type Draft } from '../../play/draft';
import { setData } from '../kit/elements';

function showCard(tile: HTMLElement, name: string): void {
  const card = parseCard(name);
  if (tile.dataset['shows'] === name) return;
  tile.replaceChildren(...(card ? [letterOf(card), document.createElement('i')] : []));
  setData(tile, { shows: name, suit: card?.suit });
}

/** The places of the layout, and the deck, which greys out the cards that are used. */
export function followTiles(
  draft: ReadonlySignal<Draft>,
  onPlace: (at: number) => void,
  onCard: (name: string) => void,
): void {
  const [slots = [], deck = []] = ['#slots', '#deck'].map((id) => [
    ...document.querySelectorAll<HTMLElement>(`${id} .tile`),
  ]);
  slots.forEach((slot, at) => {
    slot.addEventListener('click', onPlace.bind(null, at));
  });
  for (const tile of deck) {
    const { name = '' } = tile.dataset;
    showCard(tile, name);
    tile.addEventListener('click', onCard.bind(null, name));
  }
  effect(() => {
    const { cards, at: chosen } = draft.value;
    slots.forEach((slot, at) => {
      const [card, where] = [parseCard(cards[at] ?? ''), whereIs(at)];
      showCard(slot, cards[at] ?? '');
      slot.setAttribute('aria-label', card ? t.entry.slot({ ...where, card }) : t.entry.emptySlot(where));
      slot.setAttribute('aria-current', String(at === chosen));
    });
    for (const tile of deck)
      tile.setAttribute('aria-pressed', String(cards.includes(tile.dataset['name'] ?? '')));
  });
}
