import { effect, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { worded } from '../../../i18n/explain';
import { t } from '../../../i18n/t';
import { settingsSchema, type Settings } from '../../../play/settings';
import { onLookChange } from '../../../table/look';
import { storedPhoto, storePhoto, type PhotoUse } from '../../../table/photos';
import { fill, find } from '../../kit/elements';
import { readPhoto } from './photo-file';

/** A photo lies over the chosen pattern or texture, which comes back without it, and is all that other devices hear of. */
const SETTINGS = {
  back: { picture: 'pattern', isWorn: 'backPhoto' },
  table: { picture: 'texture', isWorn: 'tablePhoto' },
} as const;

/** Binds a row of pictures, of which the last is the player's photo, and the buttons that choose and remove that. */
export function offerPictures(settings: Settings, sheet: HTMLElement, use: PhotoUse): void {
  const { picture, isWorn } = SETTINGS[use];
  const buttons = find(`[data-photo="${use}"]`, HTMLElement, sheet);
  const file = find('input', HTMLInputElement, buttons);
  const [choose, remove] = [find('.button', HTMLElement, buttons), find('.close', HTMLElement, buttons)];
  const hasPhoto = signal(false);
  const check = (): void => void (hasPhoto.value = storedPhoto(use) !== undefined);
  check();
  onLookChange(check);
  effect(() => void (remove.hidden = !hasPhoto.value));

  for (const radio of sheet.querySelectorAll<HTMLInputElement>(`[name="${picture}"]`)) {
    const isPhoto = radio.value === 'photo';
    effect(() => {
      radio.checked =
        radio.value === (hasPhoto.value && settings.get(isWorn) ? 'photo' : settings.get(picture));
      if (isPhoto) radio.closest('label')?.toggleAttribute('hidden', !hasPhoto.value);
    });
    radio.addEventListener('change', () => {
      if (!isPhoto) void settings.set(picture, v.parse(settingsSchema.entries[picture], radio.value));
      void settings.set(isWorn, isPhoto);
    });
  }

  const tell = (problem: string): void => {
    fill(sheet, { problem });
    if (problem) find('.problem', HTMLElement, sheet).scrollIntoView({ block: 'nearest' });
  };
  const keep = (photo: string | undefined): void => {
    if (!storePhoto(use, photo)) {
      tell(t.looks.noRoom());
      return;
    }
    check();
    // Off first, so that the look changes, and is drawn again, when one photo replaces another.
    void settings.set(isWorn, false);
    if (photo) void settings.set(isWorn, true);
  };
  const take = async (chosen: File): Promise<void> => {
    tell('');
    const photo = await readPhoto(chosen, use);
    if (photo.ok) keep(photo.value);
    else tell(worded(t.looks.problem, photo.reason));
  };
  choose.addEventListener('click', file.click.bind(file));
  file.addEventListener('change', () => {
    const [chosen] = file.files ?? [];
    // The same file may be picked again.
    file.value = '';
    if (chosen) void take(chosen);
  });
  remove.addEventListener('click', () => {
    tell('');
    choose.focus();
    keep(undefined);
  });
}
