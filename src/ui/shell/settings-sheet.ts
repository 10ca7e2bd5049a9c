import { effect } from '@preact/signals-core';
import * as v from 'valibot';
import { settingsSchema, type SettingName, type Settings } from '../../play/settings';
import { find } from '../kit/elements';
import { openSheet } from '../kit/sheets';

/** Each change is applied and saved at once, and `onTurnedOn` hears of a switch. Returns the way to open the sheet. */
export function settingsSheet(settings: Settings, onTurnedOn: (name: SettingName) => void): () => void {
  const sheet = find('#settings', HTMLDialogElement);
  for (const input of sheet.querySelectorAll('input')) {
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
  find('#no-vibration', HTMLElement, sheet).hidden = 'vibrate' in navigator;
  return () => {
    openSheet('settings');
    void settings.reload();
  };
}
