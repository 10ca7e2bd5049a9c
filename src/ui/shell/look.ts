import { effect, signal } from '@preact/signals-core';
import { keepEnglishLetters } from '../../i18n/letters';
import { LOOK_KEY, lookEntries } from '../../play/settings';
import type { SettingsStore } from '../../storage/settings';

/** `leftHanded` becomes `left-handed`, and a choice `table-blue`. A default has no class. */
function classesFor(settings: SettingsStore): string[] {
  return Object.entries(lookEntries).flatMap(([name, { fallback }]) => {
    const value = settings.get(name as keyof typeof lookEntries);
    if (value === fallback) return name === 'largeIndices' && settings.get('simple') ? 'large-indices' : [];
    return value === true ? name.replace(/[A-Z]/g, '-$&').toLowerCase() : `${name}-${value}`;
  });
}

/** The root element's classes, which another tab may change too. */
export const look = signal(document.documentElement.className);
new MutationObserver(() => (look.value = document.documentElement.className)).observe(
  document.documentElement,
  {
    attributeFilter: ['class'],
  },
);

look.subscribe((classes) => {
  keepEnglishLetters(classes.includes('english-letters'));
});

function wear(classes: string): void {
  if (document.documentElement.className !== classes) document.documentElement.className = classes;
  try {
    if (classes) localStorage.setItem(LOOK_KEY, classes);
    else localStorage.removeItem(LOOK_KEY);
  } catch {
    // Without the copy, a page only starts in the default colours.
  }
}

/** Keeps the root element's classes true to the settings. Until those are read or changed, the copy stands. */
export function followLook(settings: SettingsStore): void {
  let isFirst = true;
  effect(() => {
    const classes = classesFor(settings).join(' ');
    if (settings.wasRead.value || !isFirst) wear(classes);
    isFirst = false;
  });
}
