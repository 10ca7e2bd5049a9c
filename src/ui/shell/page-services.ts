import { colourBrowser } from './browser-colour';
import { keepOfflineCopy } from './updates';
import type { Messages } from '../kit/notices';

/** What every page does once it is ready for the player. */
export function startPageServices(messages: Messages): void {
  colourBrowser();
  keepOfflineCopy(messages);
}
