import type { Family } from '../../games/catalogue';
import { pageAddress } from '../shell/addresses';
import { buttonsFor, find, onActions } from '../kit/elements';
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
  if (!response.ok) throw new Error(`The sheets answered ${response.status}.`);
  document.body.insertAdjacentHTML('beforeend', await response.text());
  await new Promise((onload, onerror) => {
    Object.assign(find('body > link', HTMLLinkElement), { onload, onerror });
  });
}

/** A press that needs the extras waits for them. Resolves when they are wired, or have failed to arrive. */
export async function loadExtras(parts: ExtrasParts): Promise<void> {
  let waiting: string | undefined;
  for (const action of ACTIONS) onActions({ [action]: () => (waiting = action) });
  const [extras] = await Promise.all([import('./extras'), fetchSheets(parts.game.family)]).catch(() => [
    undefined,
  ]);
  if (extras) {
    extras.wireExtras(parts);
    if (waiting) buttonsFor(waiting)[0]?.click();
    return;
  }
  const explain = parts.messages.show.bind(parts.messages, 'extras', {
    text: 'Hints and settings could not be fetched. Your game is kept.',
    actions: { Reload: location.reload.bind(location) },
  });
  for (const action of ACTIONS) onActions({ [action]: explain });
  explain();
}
