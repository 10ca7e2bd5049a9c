import { FAMILIES, type Family } from '../games/catalogue';
import * as english from '../i18n/compiled/en';
import { wordsOf } from '../i18n/games';
import { LANGUAGES } from '../i18n/languages';

interface Route<Name extends string> {
  readonly params: Record<Name, string | undefined>;
}

interface OfFamily {
  readonly props: { readonly family: Family };
}

/** English is at the plain address, and each other language in a folder of its name. */
export const inEachLanguage = (): Route<'language'>[] =>
  Object.keys(LANGUAGES).map((language) => ({
    params: { language: language === 'en' ? undefined : language },
  }));

export const forEachFamily = (): (Route<'language' | 'family'> & OfFamily)[] =>
  inEachLanguage().flatMap(({ params }) =>
    FAMILIES.map((family) => ({ params: { ...params, family: family.id }, props: { family } })),
  );

export const forEachWithTips = (): ReturnType<typeof forEachFamily> =>
  forEachFamily().filter(({ props }) => wordsOf(english, props.family).tips);

/** A table's path may be empty, and a route can have only one part that is optional. */
export const forEachTable = (): (Route<'table'> & OfFamily)[] =>
  forEachFamily().map(({ params: { language }, props }) => ({
    params: { table: [language, ...props.family.path.split('/')].filter(Boolean).join('/') || undefined },
    props,
  }));
