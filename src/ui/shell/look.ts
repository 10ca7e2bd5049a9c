import type { Database } from '../../storage/database';
import { comfortEntries, SettingsStore, type Settings } from '../../storage/settings';

/** IndexedDB answers after the first paint, so each page starts from this copy of the classes. */
export const COMFORT_KEY = 'spidercells:comfort';

/** `leftHanded` becomes `left-handed`, and a choice `table-blue`. A default has no class. */
function classesFor(values: Settings): string[] {
  return Object.entries(comfortEntries).flatMap(([name, { fallback }]) => {
    const value = values[name as keyof typeof comfortEntries];
    if (value === fallback) return [];
    return value === true ? name.replace(/[A-Z]/g, '-$&').toLowerCase() : `${name}-${value}`;
  });
}

/** To this page at once, and through the copy to every other. */
export function applyComfort({ values }: SettingsStore): void {
  const classes = classesFor(values).join(' ');
  if (document.documentElement.className !== classes) document.documentElement.className = classes;
  try {
    if (classes) localStorage.setItem(COMFORT_KEY, classes);
    else localStorage.removeItem(COMFORT_KEY);
  } catch {
    // Without the copy, a page only starts in the default colours.
  }
}

export async function loadSettings(database: Database): Promise<SettingsStore> {
  const settings = await SettingsStore.load(database);
  if (settings.wasRead) applyComfort(settings);
  return settings;
}
