import { overlapArea } from '../../table/layout/geometry';
import { find } from '../kit/elements';

/** How much it matters to hide a card: most if a hint points at it, and more if it is on top. */
function weightOf(card: Element): number {
  if (card.classList.contains('hinted')) return 50;
  return card.nextElementSibling ? 1 : 6;
}

function place(list: HTMLElement, table: HTMLElement): void {
  if (list.childElementCount === 0) return;
  const cards = [...table.querySelectorAll('[data-card]')].map(
    (card) => [card.getBoundingClientRect(), weightOf(card)] as const,
  );
  const hiddenAt = (edge: string): number => {
    if (list.dataset['edge'] !== edge) list.dataset['edge'] = edge;
    const boxes = [...list.children].map((notice) => notice.getBoundingClientRect());
    return cards.reduce(
      (sum, [card, weight]) => sum + weight * Math.max(...boxes.map((box) => overlapArea(box, card))),
      0,
    );
  };
  const atFoot = hiddenAt('foot');
  if (atFoot > 0 && hiddenAt('head') >= atFoot) list.dataset['edge'] = 'foot';
}

/** After each move and each new notice, puts the notices at the table's foot or at its head, whichever hides less. */
export function keepNoticesClearOfCards(table: HTMLElement, signal?: AbortSignal): void {
  const list = find('#notices', HTMLElement);
  let placing = 0;
  const observer = new MutationObserver((changes) => {
    if (changes.every(({ removedNodes }) => removedNodes.length > 0)) return;
    cancelAnimationFrame(placing);
    // Before the next paint, when the page has to be laid out anyway.
    placing = requestAnimationFrame(place.bind(null, list, table));
  });
  observer.observe(list, { childList: true });
  observer.observe(table, { attributeFilter: ['data-moves', 'data-deal', 'data-status'] });
  signal?.addEventListener('abort', observer.disconnect.bind(observer));
}
