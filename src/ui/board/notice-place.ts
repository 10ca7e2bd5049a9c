import { overlapArea, type Box } from '../../table/layout/geometry';
import { find, setData } from '../kit/elements';

type Spot = Readonly<Record<'edge' | 'side', string | undefined>>;

const spotsAt = (side?: string): Spot[] => ['foot', 'head'].map((edge) => ({ edge, side }));

/** An empty pile's button is as tall as its column, but only the top of that is drawn. */
function boxOf(card: Element): Box {
  const { x, y, width, height } = card.getBoundingClientRect();
  return { x, y, width, height: Math.min(height, width * 1.4) };
}

/** How much it matters to hide a card: most if a hint points at it, and more if it is on top. */
function weightOf(card: Element): number {
  if (card.classList.contains('hinted')) return 500;
  return card.nextElementSibling && card.matches('[data-card]') ? 1 : 6;
}

/** Returns a measure of how much of some cards the notices hide, wherever they are when it is called. */
function measureFor(list: HTMLElement, cards: Iterable<Element>): () => number {
  const weighed = [...cards].map((card) => [boxOf(card), weightOf(card)] as const);
  return () => {
    const boxes = [...list.children].map((notice) => notice.getBoundingClientRect());
    return weighed.reduce(
      (sum, [card, weight]) => sum + weight * Math.max(...boxes.map((box) => overlapArea(box, card))),
      0,
    );
  };
}

function moveToBestSpot(list: HTMLElement, table: HTMLElement): void {
  const hidden = measureFor(list, table.querySelectorAll('[data-card], .hinted, #draw'));
  const isWide = table.clientWidth > table.clientHeight;
  let best: { readonly spot: Spot; readonly hides: number } | undefined;
  for (const spot of [undefined, ...(isWide ? ['left', 'right'] : [])].flatMap(spotsAt)) {
    setData(list, spot);
    const hides = hidden();
    if (hides === 0) return;
    if (!best || hides < best.hides) best = { spot, hides };
  }
  if (best) setData(list, best.spot);
}

/** A plain hint speaks of its own cards, and any other such notice of them all. */
function hidesItsSubject(list: HTMLElement, table: HTMLElement): boolean {
  const hinted = table.querySelectorAll('.hinted');
  const isOfHinted = hinted.length > 0 && !list.querySelector('.about-all');
  return measureFor(list, isOfHinted ? hinted : table.querySelectorAll('[data-card]'))() > 0;
}

function place(list: HTMLElement, table: HTMLElement): void {
  const isAboutCards = list.querySelector('.about-cards') !== null;
  if (!isAboutCards) table.style.height = '';
  if (list.childElementCount === 0) return;
  if (!table.style.height) moveToBestSpot(list, table);
  if (!isAboutCards || !(table.style.height || hidesItsSubject(list, table))) return;
  setData(list, { edge: 'below', side: undefined });
  table.style.height = `${list.offsetTop}px`;
}

/**
 * After each move and each change of notice, puts the notices where they hide least. If one would hide what it speaks
 * of wherever it went, the table makes room for it.
 */
export function keepNoticesClearOfCards(signal?: AbortSignal): void {
  const table = find('[data-table]', HTMLElement);
  const list = find('#notices', HTMLElement);
  const until = signal && { signal };
  let [placing, isPressed, isDue] = [0, false, false];
  const placeSoon = (): void => {
    cancelAnimationFrame(placing);
    // Before the next paint, when the page has to be laid out anyway. Never under a finger, as the cards might move.
    placing = requestAnimationFrame(() => {
      isDue = isPressed;
      if (!isPressed) place(list, table);
    });
  };
  const release = (): void => {
    isPressed = false;
    if (isDue) placeSoon();
  };
  table.addEventListener('pointerdown', () => (isPressed = true), until);
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, release, until);
  const startAgain = (): void => {
    table.style.height = '';
    // The table lays itself out in the first frame.
    requestAnimationFrame(placeSoon);
  };
  addEventListener('resize', startAgain, until);
  const observer = new MutationObserver((changes) => {
    if (table.style.height || changes.some(({ removedNodes }) => removedNodes.length === 0)) placeSoon();
  });
  observer.observe(list, { childList: true });
  observer.observe(table, { attributeFilter: ['data-moves', 'data-deal', 'data-status'] });
  placeSoon();
  signal?.addEventListener('abort', observer.disconnect.bind(observer));
}
