import { effect } from '@preact/signals-core';
import * as v from 'valibot';
import { languageOf } from '../../i18n/languages';
import { t } from '../../i18n/t';
import { settingsSchema, type SettingName, type Settings } from '../../play/settings';
import { fill, find } from '../kit/elements';
import { openSheet } from '../kit/sheets';
import { pageAddress } from './addresses';

/** The page is loaded again in the new language, once that is known to be within reach. */
function offerLanguages(settings: Settings, sheet: HTMLElement): void {
  const list = find('select', HTMLSelectElement, sheet);
  const show = (): void => void (list.value = settings.get('language'));
  const choose = async (chosen: string): Promise<void> => {
    const language = chosen || (navigator.languages.map(languageOf).find(Boolean) ?? 'en');
    const home = await fetch(pageAddress(language === 'en' ? '' : `${language}/`)).catch(() => undefined);
    if (home?.ok) {
      await settings.set('language', chosen);
      location.reload();
    } else {
      fill(sheet, { problem: t.site.languageNotFetched() });
      show();
    }
  };
  effect(show);
  list.addEventListener('change', () => void choose(list.value));
}

/** Each change is applied and saved at once, and `onTurnedOn` hears of a switch. */
export function bindSettings(
  settings: Settings,
  inputs: Iterable<HTMLInputElement>,
  onTurnedOn: (name: SettingName) => void,
): void {
  for (const input of inputs) {
    const name = input.name as SettingName;
    const isRadio = input.type === 'radio';
    effect(() => {
      input.checked = settings.get(name) === (isRadio ? input.value : true);
    });
    input.addEventListener('change', () => {
      void settings.set(name, v.parse(settingsSchema.entries[name], isRadio ? input.value : input.checked));
      if (input.checked) onTurnedOn(name);
    });
  }
}

/** Returns the way to open the sheet. */
export function settingsSheet(settings: Settings, onTurnedOn: (name: SettingName) => void): () => void {
  const sheet = find('#settings', HTMLDialogElement);
  bindSettings(settings, sheet.querySelectorAll('input'), onTurnedOn);
  offerLanguages(settings, sheet);
  find('#no-vibration', HTMLElement, sheet).hidden = 'vibrate' in navigator;
  return () => {
    openSheet('settings');
    void settings.reload();
  };
}
