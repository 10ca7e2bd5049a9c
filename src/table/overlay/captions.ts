import { dealPosition } from '../../core/deal';
import { stockUse } from '../../core/mention';
import { stockOf } from '../../core/position';
import type { Rules } from '../../core/rules';
import { t } from '../../i18n/t';
import { clamp, type Box } from '../layout/geometry';
import { cardBox, type Layout } from '../layout/layout';
import { cover } from './cover';
import { passesWords } from './describe';

export type CaptionElements = Readonly<
  Record<'draw' | 'count' | 'stock' | 'passes' | 'turns' | 'left' | 'chain' | 'landmark', HTMLElement>
>;

const LANDMARK_MS = 1800;

/** Shows some words in a box, in type that suits its height, or with none, nothing. */
function write(element: HTMLElement, box: Box | undefined, text: string | false): void {
  element.hidden = !box || !text;
  if (!box || !text) return;
  cover(element, box);
  element.style.fontSize = `${box.height * 0.72}px`;
  const words = element.lastElementChild ?? element;
  if (words.textContent !== text) words.textContent = text;
}

/** The words on the felt: the Draw button, what is left of the stock or the reserve, the chain, and a cleared peak or row. */
export class Captions {
  readonly #elements: CaptionElements;
  readonly #rules: Rules;
  readonly #countsPasses: boolean;
  #layout: Layout | undefined;
  #chain = 0;
  #landmarkTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(elements: CaptionElements, rules: Rules) {
    const { passesLeft = 0 } = stockOf(dealPosition(rules, 1)) ?? {};
    this.#elements = elements;
    this.#rules = rules;
    this.#countsPasses = passesLeft > 0 && passesLeft < Infinity;
  }

  render(layout: Layout): void {
    const { draw, count, stock: uses, passes, turns, landmark } = this.#elements;
    const { clearing, tray, position, places } = layout;
    if (layout.boxes !== this.#layout?.boxes) landmark.hidden = true;
    this.#layout = layout;
    this.#countReserve(layout);
    const stock = places.find(({ place }) => place.kind === 'stock');
    if (!stock) return;
    draw.hidden = !clearing?.draw;
    if (clearing?.draw) {
      cover(draw, clearing.draw);
      draw.dataset['use'] = stockUse(position);
      draw.setAttribute('aria-disabled', String(this.#rules.stock?.mayUse(position) !== true));
    }
    write(count, clearing?.stockNote, t.table.cardCount({ count: stock.cards.length }));
    const note = clearing?.wasteNote ?? tray?.note;
    write(passes, note, this.#countsPasses && passesWords(stock.place));
    // Among piles there is no room for words, so the numbers lie on the stock itself.
    const { x, y, width, height } = cardBox(layout, stock.cards.at(-1) ?? stock.box);
    const line = Math.max(20, width * (tray ? 0.44 : 0.28));
    const badge = (top: number, breadth: number): Box => ({
      x: x + (width - breadth) / 2,
      y: y + top,
      width: breadth,
      height: line,
    });
    // A stock that deals onto the piles counts its deals.
    const perCount = stock.place.feeds === 'piles' ? (this.#rules.stock?.cardsPerUse ?? 1) : 1;
    const left = Math.ceil(stock.cards.length / perCount);
    write(uses, badge((height - line) / 2, line * 1.4), !clearing && left > 0 && String(left));
    write(
      turns,
      badge(height - line - 2, width * 0.8),
      !note && this.#countsPasses && String(stock.place.passesLeft),
    );
    this.showChain(this.#chain);
  }

  #countReserve({ places, card }: Layout): void {
    const { box, cards = [] } = places.find(({ place }) => place.kind === 'reserve') ?? {};
    const line = Math.max(18, card.width * 0.26);
    const corner = box && { x: box.x, y: box.y + box.height - line, width: line * 1.4, height: line };
    write(this.#elements.left, corner, cards.length > 0 && String(cards.length));
  }

  /** One card is no chain yet. */
  showChain(count: number): void {
    this.#chain = count;
    write(this.#elements.chain, this.#layout?.clearing?.wasteNote, count > 1 && t.table.chain({ count }));
  }

  /** For a moment, in the room that a place's card has just left. */
  markLandmark(text: string, place: number): void {
    const { landmark } = this.#elements;
    const { boxes = [], clearing, size } = this.#layout ?? {};
    const box = boxes[place];
    if (!box || !clearing || !size) return;
    // The row behind still covers all but the foot of that room.
    const y = box.y + box.height - clearing.step;
    write(landmark, { ...box, y, height: clearing.stockNote.height * 1.1 }, text);
    landmark.style.width = landmark.style.height = '';
    const { offsetWidth } = landmark;
    landmark.style.left = `${clamp(box.x + (box.width - offsetWidth) / 2, 0, size.width - offsetWidth)}px`;
    clearTimeout(this.#landmarkTimer);
    this.#landmarkTimer = setTimeout(() => (landmark.hidden = true), LANDMARK_MS);
  }
}
