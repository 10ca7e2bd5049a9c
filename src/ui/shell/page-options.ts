import { languageOf, LANGUAGES } from '../../i18n/languages';
import { t } from '../../i18n/t';
import type { SettingsStore } from '../../storage/settings';
import type { Notices } from '../kit/notices';

/** Those that this page's address has brought. */
export const takenOptions = new Map<'lang' | 'simple', string>();

/** Keeps the `lang` and `simple` of an address as settings. They then leave it, or a reload would undo a later change. */
export async function takePageOptions(settings: SettingsStore, notices: Notices): Promise<void> {
  const address = new URL(location.href);
  for (const [option, choices] of [
    ['lang', Object.keys(LANGUAGES)],
    ['simple', ['1', '0']],
  ] as const) {
    const text = address.searchParams.get(option);
    if (text === null) continue;
    takenOptions.set(option, text);
    const value = option === 'lang' ? languageOf(text) : choices.find((choice) => choice === text);
    if (!value) notices.show(option, { text: t.site.badOption({ text, option, choices }) });
    else await (option === 'lang' ? settings.set('language', value) : settings.set('simple', value === '1'));
    address.searchParams.delete(option);
    if (settings.wasRead.value) history.replaceState(null, '', address);
  }
}
