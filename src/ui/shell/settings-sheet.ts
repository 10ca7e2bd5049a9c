import * as v from 'valibot';
import { settingsSchema, type Settings, type SettingsStore } from '../../storage/settings';
import { drawIllustration } from '../../table/draw/illustration';
import { find, onActions } from '../kit/elements';
import { openSheet } from '../kit/sheets';
import { applyComfort, COMFORT_KEY } from './look';
import { cue } from '../board/cue';

/** The settings sheet. Each change is applied and saved at once, and `onChange` is told its name. */
export function wireSettings(settings: SettingsStore, onChange?: (name: keyof Settings) => void): void {
  const sheet = find('#settings', HTMLDialogElement);
  const inputs = [...sheet.querySelectorAll('input')];
  const nameOf = ({ name }: HTMLInputElement): keyof Settings => name as keyof Settings;
  const show = (): void => {
    for (const input of inputs) {
      const value = settings.values[nameOf(input)];
      input.checked = input.type === 'radio' ? value === input.value : value === true;
    }
  };
  /** Another tab may have changed them. */
  const catchUp = async (): Promise<void> => {
    const before = settings.values;
    const names = [...new Set(inputs.map(nameOf))];
    await Promise.all(names.map((name) => settings.reload(name)));
    show();
    for (const name of names) if (settings.values[name] !== before[name]) onChange?.(name);
  };

  for (const input of inputs) {
    input.addEventListener('change', () => {
      const name = nameOf(input);
      settings.set(
        name,
        v.parse(settingsSchema.entries[name], input.type === 'radio' ? input.value : input.checked),
      );
      applyComfort(settings);
      if (input.checked && (name === 'sounds' || name === 'haptics')) cue('home');
      onChange?.(name);
    });
  }
  drawIllustration(find('canvas', HTMLCanvasElement, sheet));
  find('#no-vibration', HTMLElement, sheet).hidden = 'vibrate' in navigator;
  addEventListener('focus', () => void catchUp());
  addEventListener('storage', ({ key }) => {
    if (key === COMFORT_KEY) void catchUp();
  });
  onActions({
    settings: () => {
      show();
      openSheet('settings');
      void catchUp();
    },
  });
}
