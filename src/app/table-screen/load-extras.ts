import type { Family } from '../../games/catalogue';
import { pageAddress } from '../address';
import { buttonsFor, onActions } from '../elements';
import type { ExtrasParts } from './extras';

const ACTIONS = ['hint', 'solution', 'games', 'settings', 'choose-deal', 'copy-link', 'challenge', 'review'];

async function fetchSheets({ id }: Family): Promise<string> {
  const response = await fetch(pageAddress(`sheets/${id}/`));
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

/** A press that needs the extras waits for them. Resolves when they are wired, or have failed to arrive. */
export async function loadExtras(parts: ExtrasParts): Promise<void> {
  let waiting: string | undefined;
  for (const action of ACTIONS) onActions({ [action]: () => (waiting = action) });
  try {
    const [{ wireExtras }, sheets] = await Promise.all([import('./extras'), fetchSheets(parts.game.family)]);
    document.body.insertAdjacentHTML('beforeend', sheets);
    wireExtras(parts);
    if (waiting) buttonsFor(waiting)[0]?.click();
  } catch {
    const actions = { Reload: location.reload.bind(location) };
    parts.messages.show('extras', {
      text: 'Hints and settings could not be fetched. Your game is kept.',
      actions,
    });
  }
}
