import { t } from '../../../i18n/t';
import type { Settings } from '../../../play/settings';
import { drawIllustrations } from '../../../table/draw/illustration';
import { onLookChange } from '../../../table/look';
import { PHOTO_USES } from '../../../table/photos';
import { fill, find } from '../../kit/elements';
import { openSheet } from '../../kit/sheets';
import { bindSettings } from '../../shell/settings-sheet';
import { cue } from '../cues';
import { offerPictures } from './photo-choice';

/** Each choice shows at once, in the sheet's preview and on the table. Returns the way to open the sheet. */
export function looksSheet(settings: Settings): () => void {
  const sheet = find('#looks', HTMLDialogElement);
  const showSamples = (): void => {
    if (!sheet.open) return;
    import('./samples').then(
      ({ drawSamples }) => {
        drawSamples(sheet);
      },
      () => {
        fill(sheet, { problem: t.site.notFetched() });
      },
    );
  };
  bindSettings(settings, sheet.querySelectorAll(':not(.pictures) > label > input'), (name) => {
    if (name === 'sounds') cue('deal');
  });
  for (const use of PHOTO_USES) offerPictures(settings, sheet, use);
  drawIllustrations(sheet);
  onLookChange(showSamples);
  return () => {
    fill(sheet, { problem: '' });
    openSheet('looks');
    showSamples();
    void settings.reload();
  };
}
