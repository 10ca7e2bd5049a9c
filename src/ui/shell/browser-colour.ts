import { onComfortChange } from '../../table/look';
import { find } from '../kit/elements';

/** Keeps the browser's own bar, or an installed app's, in the colour of the table. */
export function colourBrowser(): void {
  const match = (): void => {
    find('[name="theme-color"]', HTMLMetaElement).content = getComputedStyle(document.body).getPropertyValue(
      '--felt',
    );
  };
  onComfortChange(match);
  match();
}
