import { languageOf } from './languages';

interface WithWeeks {
  readonly weekInfo?: { readonly firstDay: number };
  readonly getWeekInfo?: () => { readonly firstDay: number };
}

const baseOf = (tag: string): string => tag.replace(/-.*/, '');

/**
 * 0 is Monday, which stands where a browser cannot say. English is read all over the world, and by anybody whose own
 * language the app lacks, so in English the browser's first language decides. A region counts if the browser names one.
 */
export function firstWeekday(language: string, wanted: readonly string[]): number {
  const tags = wanted.filter((tag) => /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i.test(tag));
  const [first = language] = tags;
  const own = tags.filter((tag) =>
    language === 'en' ? baseOf(tag) === baseOf(first) : languageOf(tag) === language,
  );
  const regional = own.find((tag) => new Intl.Locale(tag).region);
  const locale = new Intl.Locale(regional ?? (language === 'en' ? first : language)) as WithWeeks;
  return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) - 1;
}
