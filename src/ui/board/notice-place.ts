import { overlapArea, type Box } from '../../table/layout/geometry';
import { onLookChange } from '../../table/look';
import { find, setData } from '../kit/elements';

type Spot = Readonly<Record<'edge' | 'side', string | undefined>>;

const spotsAt = (side?: string): Spot[] => ['foot', 'head', 'top'].map((edge) => ({ edge, side }));

/** What no notice may hide: the stock and the waste with their words, and the points where they are the aim. */
const NEVER_HIDDEN =
  '[data-place="s"], [data-place="w"], #draw, #stock-count, #passes, #chain, .leading[data-score="points"]';

/** How much it matters to hide a card: most if a hint points at it, and more if it is on top. */
function weightOf(card: Element): number {
  if (card.classList.contains('hinted')) return 500;
  return card.nextElementSibling && card.matches('[data-card]') ? 1 : 6;
}

/** Where the notices will lie once they have slid in. */
function boxesOfNotices(list: HTMLElement): Box[] {
  const { x, y } = list.getBoundingClientRect();
  return [...list.querySelectorAll<HTMLElement>('.notice')].map((notice) => ({
    x: x + notice.offsetLeft,
    y: y + notice.offsetTop,
    width: notice.offsetWidth,
    height: notice.offsetHeight,
  }));
}

/** Returns a measure of how much of some cards the notices hide, wherever they are when it is called. */
function measureFor(list: HTMLElement, cards: Iterable<Element>): () => number {
  const weighed = [...cards].map((card) => [card.getBoundingClientRect(), weightOf(card)] as const);
  return () => {
    const boxes = boxesOfNotices(list);
    return weighed.reduce(
      (sum, [card, weight]) => sum + weight * Math.max(...boxes.map((box) => overlapArea(box, card))),
      0,
    );
  };
}

/** Returns whether there is any spot where they are allowed. */
function moveToBestSpot(list: HTMLElement, table: HTMLElement): boolean {
  const hidden = measureFor(list, table.querySelectorAll('[data-card], .hinted'));
  const kept = [...document.querySelectorAll(NEVER_HIDDEN)].map((part) => part.getBoundingClientRect());
  const isWide = table.clientWidth > table.clientHeight;
  let best: { readonly spot: Spot; readonly hides: number } | undefined;
  for (const spot of [undefined, ...(isWide ? ['left', 'right'] : [])].flatMap(spotsAt)) {
    setData(list, spot);
    if (boxesOfNotices(list).some((box) => kept.some((part) => overlapArea(box, part) > 0))) continue;
    const hides = hidden();
    if (hides === 0) return true;
    if (!best || hides < best.hides) best = { spot, hides };
  }
  if (best) setData(list, best.spot);
  return best !== undefined;
}

/** A plain hint speaks of its own cards, and any other such notice of them all. */
function hidesItsSubject(list: HTMLElement, table: HTMLElement): boolean {
  const hinted = table.querySelectorAll('.hinted');
  const isOfHinted = hinted.length > 0 && !list.querySelector('.about-all');
  return measureFor(list, isOfHinted ? hinted : table.querySelectorAll('[data-card]'))() > 0;
}

/** Returns whether the table must be looked at again, once it has laid itself out anew. */
function place(list: HTMLElement, table: HTMLElement): boolean {
  const isAboutCards = list.querySelector('.about-cards') !== null;
  const hasMadeRoom = table.style.paddingBottom !== '';
  if (hasMadeRoom && !isAboutCards) {
    table.style.paddingBottom = '';
    return true;
  }
  if (list.childElementCount === 0) return false;
  if (!hasMadeRoom) {
    // So marked, they keep their room from move to move.
    if (!moveToBestSpot(list, table)) for (const notice of list.children) notice.classList.add('about-cards');
    else if (!isAboutCards || !hidesItsSubject(list, table)) return false;
  }
  setData(list, { edge: 'below', side: undefined });
  table.style.paddingBottom = `${table.clientHeight - list.offsetTop}px`;
  // Where two do not fit, the newer one is what the player is waiting for.
  list.scrollTop = find('.notice:last-child', HTMLElement, list).offsetTop;
  return false;
}

/**
 * After each move and each change of notice, puts the notices where they hide least. If one would hide the stock, or
 * what it speaks of, wherever it went, the table makes room for it.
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
      if (!isPressed && place(list, table)) placeSoon();
    });
  };
  const release = (): void => {
    isPressed = false;
    if (isDue) placeSoon();
  };
  table.addEventListener('pointerdown', () => (isPressed = true), until);
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, release, until);
  const startAgain = (): void => {
    table.style.paddingBottom = '';
    // The table lays itself out in the first frame.
    requestAnimationFrame(placeSoon);
  };
  addEventListener('resize', startAgain, until);
  onLookChange(startAgain, until);
  const observer = new MutationObserver((changes) => {
    if (table.style.paddingBottom || changes.some(({ removedNodes }) => removedNodes.length === 0))
      placeSoon();
  });
  observer.observe(list, { childList: true });
  observer.observe(table, { attributeFilter: ['data-moves', 'data-deal', 'data-status'] });
  placeSoon();
  signal?.addEventListener('abort', observer.disconnect.bind(observer));
}
