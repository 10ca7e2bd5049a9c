import { find } from '../kit/elements';
import type { Notices } from '../kit/notices';
import { keepOfflineCopy } from './updates';

/** Keeps the browser's own bar, or an installed app's, in the colour of the table. */
function colourBrowser(): void {
  const match = (): void => {
    find('[name="theme-color"]', HTMLMetaElement).content = getComputedStyle(document.body).getPropertyValue(
      '--felt',
    );
  };
  new MutationObserver(match).observe(document.documentElement, { attributeFilter: ['class'] });
  // When the styles have to be worked out anyway.
  requestAnimationFrame(match);
}

/** What every page does once it is ready for the player. */
export function startPageServices(notices: Notices): void {
  colourBrowser();
  keepOfflineCopy(notices);
}
