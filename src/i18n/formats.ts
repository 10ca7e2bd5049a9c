/* What a catalogue can do with a value, beyond ICU's own plural and select. */

type Values<Message> = Message extends (values: infer Needed) => string ? Needed : never;

/** A term that needs only `value` is given it bare: `{date, longDate}`. */
type TermValue<Needed> = [Needed] extends [{ readonly value: infer Bare }] ? Bare : Needed;

export type Term<Message> = (value: TermValue<Values<Message>>, language: string, style?: 'start') => string;

/**
 * Lets messages use a term as a format. With the style `start` it begins a sentence. ICU works out every branch
 * of a select, so a term may be called with no value for a branch that is then thrown away.
 */
export const asTerm =
  (message: (values: object) => string) =>
  (value: object | string | number = {}, language: string, style?: 'start'): string => {
    const text = message(typeof value === 'object' ? value : { value });
    return style ? text.charAt(0).toLocaleUpperCase(language) + text.slice(1) : text;
  };

const LONGEST_EXCERPT = 24;

/** Someone's input, made fit to stand in a one-line message. */
export function excerpt(input: string): string {
  const shown = input.slice(0, LONGEST_EXCERPT).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '?');
  return input.length > LONGEST_EXCERPT ? `${shown}…` : shown;
}

/** The English of the catalogue is British. */
const localeOf = (language: string): string => (language === 'en' ? 'en-GB' : language);

export function pluralsOf(language: string): (count: number, isOrdinal?: boolean) => string {
  const [cardinal, ordinal] = [
    new Intl.PluralRules(language),
    new Intl.PluralRules(language, { type: 'ordinal' }),
  ];
  return (count, isOrdinal) => (isOrdinal ? ordinal : cardinal).select(count);
}

/** "1, 2 or 4". */
export const anyOf = (items: readonly string[], language: string): string =>
  new Intl.ListFormat(localeOf(language), { type: 'disjunction' }).format(items);

const DATE_PARTS = {
  month: { month: 'long' },
  shortMonth: { month: 'short' },
  monthAndYear: { month: 'long', year: 'numeric' },
  shortWeekday: { weekday: 'short' },
  dayAndMonth: { day: 'numeric', month: 'short' },
  briefDate: { dateStyle: 'medium' },
  date: { dateStyle: 'long' },
  weekdayAndDate: { dateStyle: 'full' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

/** Making a format is slow, and a year's calendar asks for hundreds of dates. */
const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** Some or all of a date such as `2026-12-25`. */
export function datePart(date: string | undefined, language: string, part: keyof typeof DATE_PARTS): string {
  if (!date) return '';
  const key = `${language} ${part}`;
  const format =
    dateFormats.get(key) ??
    new Intl.DateTimeFormat(localeOf(language), { ...DATE_PARTS[part], timeZone: 'UTC' });
  dateFormats.set(key, format);
  return format.format(Date.parse(date));
}
