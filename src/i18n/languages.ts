/** Each language by the name of its catalogue, with its own name for itself. */
export const LANGUAGES: Readonly<Record<string, string>> = {
  en: 'English',
  de: 'Deutsch',
  fr: 'Français',
  es: 'Español',
  'pt-BR': 'Português (Brasil)',
  ru: 'Русский',
  ja: '日本語',
  'zh-CN': '简体中文',
};

const stemOf = (tag: string): string | undefined => tag.toLowerCase().split(/[-_]/)[0];

/** `de-AT` is German. */
export const languageOf = (tag: string): string | undefined =>
  Object.keys(LANGUAGES).find((language) => stemOf(language) === stemOf(tag));
