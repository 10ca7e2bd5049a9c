import { colourBrowser } from './comfort/browser-colour';
import { keepOfflineCopy } from './install/updates';
import type { Messages } from './messages';

/** What every page does once it is ready for the player. */
export function startPageServices(messages: Messages): void {
  colourBrowser();
  keepOfflineCopy(messages);
}
