import { pageAddress } from './addresses';

/* A page that leads to a table tells it whether the player has chosen its game. `/play/` has not, and a link has. */

type WayIn = 'front-door' | 'link';

const KEY = 'spidercells:way-in';

export function announceWayIn(way: WayIn): void {
  try {
    sessionStorage.setItem(KEY, way);
  } catch {
    // Where that is blocked, no choice of a game is stored either.
  }
}

/** Every other table's address names its game. */
export function announceLinksHome(): void {
  addEventListener('click', ({ target }) => {
    const link = target instanceof Element ? target.closest('a') : null;
    if (link && link.pathname + link.search === pageAddress('')) announceWayIn('link');
  });
}

/** It moves to the page's entry in the history, so that it outlasts a reload but reaches no later page. */
function takeWayIn(): WayIn | undefined {
  try {
    const told = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    if (told) history.replaceState({ wayIn: told }, '');
  } catch {
    // As above.
  }
  return (history.state as { wayIn?: WayIn } | null)?.wayIn;
}

export const wayIn = takeWayIn();
