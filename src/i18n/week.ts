import { languageOf } from './languages';

interface WithWeeks {
  readonly weekInfo?: { readonly firstDay: number };
  readonly getWeekInfo?: () => { readonly firstDay: number };
}

/** 0 is Monday, which stands where a browser cannot say. The browser's own region counts if it has the same language. */
export function firstWeekday(language: string, wanted: readonly string[]): number {
  const tag =
    wanted.find((one) => languageOf(one) === language && /^[a-z]+-[a-z]{2}$/i.test(one)) ?? language;
  const locale = new Intl.Locale(tag) as WithWeeks;
  return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) - 1;
}
