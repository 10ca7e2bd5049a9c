import { find } from '../kit/elements';
import type { Notices } from '../kit/notices';
import { look } from './look';
import { announceLinksHome } from './way-in';

/** Keeps the browser's own bar, or an installed app's, in the colour of the table. */
function colourBrowser(): void {
  // When the styles have to be worked out anyway.
  requestAnimationFrame(() => {
    look.subscribe(() => {
      const felt = getComputedStyle(document.body).getPropertyValue('--felt');
      find('[name="theme-color"]', HTMLMetaElement).content = felt;
    });
  });
}

/** The page has started after all, so a warning that it might not need no longer cover it. */
function withdrawWarning(notices: Notices): void {
  const tooOld = find('#too-old', HTMLElement);
  if (!tooOld.hidden) notices.show('too old', { text: tooOld.textContent });
  find('#cannot-start', HTMLElement).remove();
}

function keepOfflineCopy(notices: Notices): void {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  import('./updates')
    .then(({ register }) => register(notices))
    .catch((error: unknown) => {
      console.warn('The app could not be stored for offline use.', error);
    });
}

/** What every page does once it is ready for the player. */
export function startPageServices(notices: Notices): void {
  withdrawWarning(notices);
  colourBrowser();
  announceLinksHome();
  keepOfflineCopy(notices);
}
