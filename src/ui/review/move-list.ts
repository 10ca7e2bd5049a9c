import { SUITS } from '../../core/card';
import type { Position } from '../../core/position';
import type { Line, Move } from '../../core/rules';
import { adviceWords, moveWords, SUIT_SIGNS } from '../../i18n/moves';
import { cloneTemplate, find } from '../kit/elements';

/** Text in which each card, such as 7♥, looks like one. */
export const withCards = (text: string): (Node | string)[] =>
  text.split(/((?:10|[\p{Lu}\d])[♣♦♥♠])/u).map((part) => {
    const suit = SUITS.find((one) => part.endsWith(SUIT_SIGNS[one]));
    if (!suit) return part;
    const sign = cloneTemplate('card-sign', { rank: part.slice(0, -1), suit: SUIT_SIGNS[suit] });
    sign.dataset['suit'] = suit;
    return sign;
  });

/** An item for the move that follows `made` others. */
export function moveItem(position: Position, move: Move, made: number): HTMLElement {
  const item = cloneTemplate('move', { number: made + 1 });
  find('.words', HTMLElement, item).append(...withCards(moveWords(position, move)));
  Object.assign(find('button', HTMLElement, item), { title: adviceWords(position, move), value: made });
  return item;
}

export function onMoveChosen(list: HTMLElement, choose: (made: number) => void): void {
  list.addEventListener('click', ({ target }) => {
    const button = target instanceof Element && target.closest('li')?.querySelector('button');
    if (button) choose(Number(button.value));
  });
}

/** A line of moves, of which one is the next to be made. That one is the list's only tab stop. */
export class MoveList {
  readonly #list: HTMLElement;
  #items: HTMLElement[] = [];
  #from = 0;
  #marked: HTMLElement | undefined;

  constructor(id: string, choose: (made: number) => void) {
    this.#list = find(`#${id}`, HTMLElement);
    onMoveChosen(this.#list, choose);
  }

  get items(): readonly HTMLElement[] {
    return this.#items;
  }

  show({ moves, positions }: Line, from = 0): void {
    const hadFocus = this.#list.contains(document.activeElement);
    const fragment = document.createDocumentFragment();
    this.#from = from;
    this.#items = moves.map((move, turn) =>
      fragment.appendChild(moveItem(positions[turn] ?? [], move, from + turn)),
    );
    for (const button of fragment.querySelectorAll('button')) button.tabIndex = -1;
    this.#list.replaceChildren(fragment);
    if (hadFocus) find('#scrubber', HTMLElement).focus({ preventScroll: true });
  }

  /** Without `isCurrent` the move is only where the list is entered. */
  mark(made: number, isCurrent: boolean): void {
    const item = this.#items[made - this.#from];
    const stop = (item ?? this.#items.at(-1))?.querySelector('button') ?? undefined;
    this.#marked?.removeAttribute('aria-current');
    if (stop && item && isCurrent) stop.setAttribute('aria-current', 'step');
    if (!stop || stop === this.#marked) return;
    if (this.#marked) this.#marked.tabIndex = -1;
    this.#marked = stop;
    stop.tabIndex = 0;
    const wasChosen = stop === document.activeElement;
    if (this.#list.contains(document.activeElement)) stop.focus({ preventScroll: true });
    // At the top, so that the two lists start level. But not from under a finger.
    if (!wasChosen) this.#list.scrollTop = stop.parentElement?.offsetTop ?? 0;
  }
}
