import type { Family } from '../../games/catalogue';
import { pageAddress } from '../address';
import { buttonsFor, find, onActions } from '../elements';
import type { ExtrasParts } from './extras';

const ACTIONS = [
  'hint',
  'solution',
  'games',
  'settings',
  'keys',
  'install',
  'choose-deal',
  'copy-link',
  'challenge',
  'review',
];

/** Adds their markup to the page, and resolves once their styles have arrived too. */
async function fetchSheets({ id }: Family): Promise<void> {
  const response = await fetch(pageAddress(`sheets/${id}/`));
  if (response.ok) document.body.insertAdjacentHTML('beforeend', await response.text());
  await new Promise((onload, onerror) => {
    Object.assign(find('body > link', HTMLLinkElement), { onload, onerror });
  });
}

/** A press that needs the extras waits for them. Resolves when they are wired, or have failed to arrive. */
export async function loadExtras(parts: ExtrasParts): Promise<void> {
  let waiting: string | undefined;
  for (const action of ACTIONS) onActions({ [action]: () => (waiting = action) });
  try {
    const [{ wireExtras }] = await Promise.all([import('./extras'), fetchSheets(parts.game.family)]);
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
