import { formatCard } from '../../core/card';
import type { Run } from '../../core/position';
import type { Move } from '../../core/rules';
import { t } from '../../i18n/t';
import { settleCursor, stopsIn } from '../input/cursor';
import type { Hit } from '../layout/hit';
import {
  cardBox,
  isGone,
  visibleBox,
  type CardLayout,
  type Layout,
  type PlaceLayout,
} from '../layout/layout';
import { cover } from './cover';
import { cardLabel, placeLabel } from './describe';
import { spotCardLabel } from './describe-clearing';

/** Leaves an unchanged attribute alone, since a screen reader may react to any write. */
function setAttribute(element: Element, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** Adds or removes children at the end until there are `count`, so the others keep their focus. */
function children(parent: HTMLElement, tag: 'div' | 'button', count: number): HTMLElement[] {
  while (parent.children.length > count) parent.lastElementChild?.remove();
  while (parent.children.length < count) parent.append(document.createElement(tag));
  return [...parent.children].filter((child) => child instanceof HTMLElement);
}

function buttonLabel(
  { position, clearing, firstRank }: Layout,
  { place }: PlaceLayout,
  card: CardLayout | undefined,
): string {
  if (place.spot) return spotCardLabel(position, place, card?.card);
  if (card) return cardLabel(place, card);
  if (place.kind === 'foundation' && firstRank) return t.table.startsAt({ rank: firstRank });
  return place.kind === 'stock' && clearing && !clearing.draw ? t.table.draw() : placeLabel(place);
}

/**
 * Transparent real elements over the canvas: a group for each place, and in it a button for each card
 * that shows, or one for the place itself. Only the button at the cursor is a tab stop.
 */
export class Overlay {
  readonly #root: HTMLElement;
  readonly #hits = new WeakMap<EventTarget, Hit>();
  #layout: Layout | undefined;
  #held: Run | undefined;
  #cursor: Hit | undefined;
  #tabStop: HTMLElement | undefined;
  #rendering = false;

  /** `focusMoved` is told the place that has a visible focus, or nothing when another control takes it. */
  constructor(root: HTMLElement, focusMoved: (place: number | undefined) => void) {
    this.#root = root;
    root.addEventListener('focusin', ({ target }) => {
      const hit = this.hitOf(target);
      if (!hit || this.#rendering) return;
      this.moveTabStop(hit);
      if (target instanceof Element && target.matches(':focus-visible')) focusMoved(hit.place);
    });
    root.addEventListener('focusout', ({ relatedTarget }) => {
      // A press gives the table itself the focus, and must still find the pile as it was shown.
      const isPress = relatedTarget instanceof Node && relatedTarget.contains(root);
      if (!this.#rendering && relatedTarget && !isPress && !this.hitOf(relatedTarget)) focusMoved(undefined);
    });
    // Space is handled when it goes down. Firefox would click the button too when it comes up.
    root.addEventListener('keyup', (event) => {
      if (event.key === ' ') event.preventDefault();
    });
  }

  get cursor(): Hit {
    return this.#cursor ?? { place: 0 };
  }

  get hasFocus(): boolean {
    return this.#root.contains(document.activeElement);
  }

  hitOf(target: EventTarget | null): Hit | undefined {
    return target ? this.#hits.get(target) : undefined;
  }

  focus(hit: Hit = this.cursor): void {
    this.moveTabStop(hit)?.focus({ preventScroll: true });
  }

  /** Marks the cards that a hint points at, so that the page can keep its notices off them. */
  markHinted(move: Move | undefined): void {
    const buttonsOf = (place: number): Element[] => [...(this.#root.children[place]?.children ?? [])];
    const stock = this.#layout?.position.findIndex(({ kind }) => kind === 'stock') ?? -1;
    const hinted =
      move?.kind === 'carry'
        ? [...buttonsOf(move.from).slice(-move.count), buttonsOf(move.to).at(-1)]
        : move
          ? buttonsOf(stock)
          : [];
    for (const button of this.#root.querySelectorAll('.hinted')) button.classList.remove('hinted');
    for (const button of hinted) button?.classList.add('hinted');
  }

  render(layout: Layout, held: Run | undefined): void {
    const hadFocus = this.hasFocus;
    const place = this.#cursor?.place ?? layout.position.findIndex(({ kind }) => kind === 'pile');
    // When the cards at the cursor change, it goes to the new top card.
    const kept = this.#layout?.position[place] === layout.position[place] ? this.#cursor : undefined;
    const [last, lastHeld] = [this.#layout, this.#held];
    const hasChanged = (index: number): boolean =>
      last?.boxes !== layout.boxes ||
      last.position[index] !== layout.position[index] ||
      last.places[index]?.cards[0]?.liftable !== layout.places[index]?.cards[0]?.liftable ||
      [last.opened, layout.opened, lastHeld?.from, held?.from].includes(index);
    this.#layout = layout;
    this.#held = held;
    this.#rendering = true;
    children(this.#root, 'div', layout.places.length).forEach((group, index) => {
      const laid = layout.places[index];
      if (laid && hasChanged(index)) this.#renderPlace(group, layout, laid, index, held);
    });
    const current = this.moveTabStop(settleCursor(layout, kept ?? { place }));
    if (hadFocus && current !== document.activeElement) current?.focus({ preventScroll: true });
    this.#rendering = false;
  }

  #renderPlace(
    group: HTMLElement,
    layout: Layout,
    laid: PlaceLayout,
    index: number,
    held: Run | undefined,
  ): void {
    const { place, box, cards } = laid;
    setAttribute(group, 'data-place', place.name);
    // A spot holds one card, whose own label names the row.
    setAttribute(group, 'role', place.spot ? undefined : 'group');
    setAttribute(group, 'aria-label', place.spot ? undefined : placeLabel(place, laid.sorted));
    group.hidden = isGone(layout, place);
    group.classList.toggle('opened', layout.opened === index);
    cover(group, box);
    const stops = stopsIn(laid);
    children(group, 'button', Math.max(1, stops.length)).forEach((button, order) => {
      const card = cards[stops[order] ?? -1];
      const shown = place.spot ? cards.at(-1) : card;
      const isHeld = card && held?.from === index && card.depth >= cards.length - held.count;
      setAttribute(button, 'tabindex', button === this.#tabStop ? '0' : '-1');
      setAttribute(button, 'data-card', card && formatCard(card.card));
      setAttribute(button, 'aria-label', buttonLabel(layout, laid, card));
      setAttribute(button, 'aria-pressed', isHeld ? 'true' : undefined);
      cover(
        button,
        shown ? visibleBox(layout, shown) : place.kind === 'pile' ? cardBox(layout, box) : box,
        box,
      );
      this.#hits.set(button, card ? { place: index, depth: card.depth } : { place: index });
    });
  }

  /** Moves the cursor but not yet the focus, which costs a layout. */
  moveTabStop(cursor: Hit): HTMLElement | undefined {
    const buttons = [...(this.#root.children[cursor.place]?.querySelectorAll('button') ?? [])];
    const current = buttons.find((button) => this.hitOf(button)?.depth === cursor.depth);
    if (current !== this.#tabStop) {
      this.#tabStop?.setAttribute('tabindex', '-1');
      current?.setAttribute('tabindex', '0');
    }
    this.#cursor = cursor;
    return (this.#tabStop = current);
  }
}
