import { effect } from '@preact/signals-core';
import { formatCard, parseCard } from '../../core/card';
import { rowOf } from '../../core/clearing';
import { placeAt, placesOf, topOf, type Place, type Position } from '../../core/position';
import { letterOf } from '../../i18n/letters';
import { t } from '../../i18n/t';
import { holdsOneName, namesIn, slotOf, type Slot } from '../../play/draft';
import { cloneTemplate, find, setData } from '../kit/elements';
import type { Entry } from './entry';

/** From the top of the page. */
const GROUPS = ['cell', 'foundation', 'pile', 'stock', 'waste', 'discard'] as const;

function showCard(tile: HTMLElement, name: string): void {
  const card = parseCard(name);
  tile.replaceChildren(...(card ? [letterOf(card), document.createElement('i')] : []));
  setData(tile, { suit: card?.suit });
}

export function slotWords(place: Place, depth: number, name: string): string {
  const [card, where] = [parseCard(name), { place, row: holdsOneName(place) ? 0 : depth + 1 }];
  return card ? t.entry.slot({ ...where, card }) : t.entry.emptySlot(where);
}

/** A place's cards, and a slot for one more if it has room. A foundation that is left empty shows what it must hold. */
function laneOf(entry: Entry, table: Position, index: number): HTMLElement {
  const [place, lane] = [placeAt(table, index), cloneTemplate('lane')];
  const [names = [], { value: cursor }] = [
    namesIn(entry.game.value.rules, entry.draft.value)[index],
    entry.cursor,
  ];
  const top = names.length === 0 && place.kind === 'foundation' && workedOutTop(entry, index);
  (holdsOneName(place) ? [names[0] ?? ''] : [...names, '']).forEach((name, depth) => {
    const tile = cloneTemplate('slot');
    showCard(tile, top || name);
    tile.classList.toggle('worked-out', Boolean(top));
    tile.setAttribute('aria-label', slotWords(place, depth, top || name));
    tile.setAttribute('aria-current', String(cursor.place === index && cursor.depth === depth));
    tile.addEventListener('click', entry.pick.bind(entry, { place: index, depth } satisfies Slot));
    lane.append(tile);
  });
  lane.classList.toggle('is-column', place.kind === 'pile' && !place.spot);
  if (place.spot)
    lane.style.gridArea = `${rowOf(table, place) + 1} / ${2 * place.spot.x + 1} / auto / span 2`;
  return lane;
}

/** The tops of the foundations that were not entered, shared out among the slots that are empty. */
function workedOutTop({ game, draft, position }: Entry, index: number): string | undefined {
  const { rules } = game.value;
  const [table, names] = [position.value.ok ? position.value.value : [], namesIn(rules, draft.value)];
  const tops = placesOf(table, 'foundation').flatMap((place) => topOf(place) ?? []);
  const before = table.filter(({ kind }, at) => kind === 'foundation' && at < index && !names[at]?.length);
  return tops.map(formatCard).filter((top) => !slotOf(rules, draft.value, top))[before.length];
}

function groupsOf(entry: Entry): HTMLElement[] {
  const table = entry.game.value.rules.deal([]);
  return GROUPS.flatMap((kind) => {
    const places = placesOf(table, kind);
    if (places.length === 0) return [];
    const group = cloneTemplate('group', { name: kind === 'pile' ? '' : t.entry.group[kind]() });
    const halves = Math.max(...places.map(({ spot }) => (spot ? 2 * spot.x + 2 : 0)));
    setData(group, { kind });
    group.style.setProperty('--columns', String(halves || places.length));
    group.style.setProperty('--narrowest', String(Math.max(8, halves / 2 || places.length)));
    group.lastElementChild?.append(...places.map((place) => laneOf(entry, table, table.indexOf(place))));
    return group;
  });
}

/** Scrolls the places, and not the page, so that the deck stays under the finger. */
function bringIntoView(slots: HTMLElement, tile: HTMLElement): void {
  const [box, { top }] = [slots.getBoundingClientRect(), tile.getBoundingClientRect()];
  const margin = 40;
  slots.scrollTop += Math.min(0, top - margin - box.top) || Math.max(0, top + margin - box.bottom);
}

/** The places of the layout, and the deck, which greys out the cards that are used. */
export function followTiles(entry: Entry, onCard: (name: string) => void): void {
  const slots = find('#slots', HTMLElement);
  const deck = [...document.querySelectorAll<HTMLElement>('#deck .tile')];
  for (const tile of deck) {
    const { name = '' } = tile.dataset;
    showCard(tile, name);
    tile.addEventListener('click', onCard.bind(null, name));
  }
  effect(() => {
    find('#tapping', HTMLElement).hidden = !entry.isTapped.value;
    if (!entry.isTapped.value) return;
    const hadFocus = slots.contains(document.activeElement);
    slots.replaceChildren(...groupsOf(entry));
    const current = slots.querySelector<HTMLElement>('[aria-current="true"]');
    if (hadFocus) current?.focus({ preventScroll: true });
    else if (current) bringIntoView(slots, current);
    for (const tile of deck) {
      const isOut = slotOf(entry.game.value.rules, entry.draft.value, tile.dataset['name'] ?? '');
      tile.setAttribute('aria-pressed', String(isOut !== undefined));
    }
  });
}
