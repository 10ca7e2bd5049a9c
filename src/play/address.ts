import { dealField, parseDealNumber, parseLayoutCode, type DealProblem, type DealId } from '../core/deal';
import { fail, ok, type Result } from '../core/result';
import type { Family, Game, GameProblem } from '../games/catalogue';
import { GAME_IDS } from '../games/compiled/ids';
import { FIRST_DAILY, OPTIONS, type Option } from '../games/family';
import { addDays, isDate, type CalendarDate } from './calendar';
import { modeOf } from './modes';
import type { Attempt } from './record';

/** What the address of a game's page asks for. */
export interface Wanted {
  readonly game?: Game | undefined;
  readonly deal?: DealId;
  readonly daily?: CalendarDate;
  /** Asks for a new deal of this grade. */
  readonly grade?: number | undefined;
  /** The id of one record of that deal or daily. */
  readonly attempt?: string | undefined;
  /** Whether to take the game up if it was given up, and to begin it again if it was won. */
  readonly play?: true | undefined;
  /** The moves that lead to a position to practise from. */
  readonly practice?: string[] | undefined;
}

type DateProblem =
  | { readonly code: 'not-a-date'; readonly text: string; readonly today: CalendarDate }
  | { readonly code: 'before-first-daily'; readonly date: CalendarDate; readonly first: CalendarDate }
  | { readonly code: 'daily-not-out' | 'not-the-guest'; readonly date: CalendarDate };

/** `option` is the part of the address that is at fault. */
export type AddressProblem = { readonly option: string } & (
  | DealProblem
  | DateProblem
  | GameProblem
  | { readonly code: 'not-a-variant'; readonly text: string; readonly choices: readonly string[] }
  | { readonly code: 'left-empty' | 'no-dailies' }
  | { readonly code: 'foreign-option' | 'daily-and-deal'; readonly text: string }
);

/** Tomorrow's puzzle opens too, because a friend who shares it may be a time zone ahead. */
function parseDailyDate(
  text: string,
  first: CalendarDate,
  today: CalendarDate,
): Result<CalendarDate, DateProblem> {
  if (!isDate(text)) return fail({ code: 'not-a-date', text, today });
  if (text < first) return fail({ code: 'before-first-daily', date: text, first });
  return text > addDays(today, 1) ? fail({ code: 'daily-not-out', date: text }) : ok(text);
}

/** Which of its choices an option names, or nothing if it is not given. */
function parseChoice(
  query: URLSearchParams,
  option: string,
  choices: readonly string[],
): Result<number | undefined, AddressProblem> {
  const text = query.get(option);
  if (text === null) return ok(undefined);
  const index = choices.indexOf(text.toLowerCase());
  return index < 0 ? fail({ code: 'not-a-variant', option, text, choices }) : ok(index);
}

/** The game that the address's options name, if it has any. Of two that fit, it is the one with fewer options. */
function parseVariant({ games }: Family, query: URLSearchParams): Result<Game | undefined, AddressProblem> {
  // An option that only some games have is off in the others.
  const valueOf = (option: Option, { options }: Game): string => options[option] ?? '0';
  const choicesOf = (option: Option, among: readonly Game[]): string[] => [
    ...new Set(among.map((game) => valueOf(option, game))),
  ];
  const given = OPTIONS.filter((option) => query.has(option));
  const foreign = given.find((option) => games.every(({ options }) => !(option in options)));
  let fitting = games;
  for (const option of given.filter((name) => name !== foreign)) {
    const choices = choicesOf(option, fitting);
    const chosen = parseChoice(query, option, choices);
    if (!chosen.ok) return chosen;
    fitting = fitting.filter((game) => valueOf(option, game) === choices[chosen.value ?? -1]);
  }
  if (foreign) return fail({ code: 'foreign-option', option: foreign, text: query.get(foreign) ?? '' });
  const count = ({ options }: Game): number => Object.keys(options).length;
  return ok(given.length > 0 ? [...fitting].sort((a, b) => count(a) - count(b))[0] : undefined);
}

export function parseAddress(
  family: Family,
  { search, hash }: Readonly<Record<'search' | 'hash', string>>,
  today: CalendarDate,
): Result<Wanted, AddressProblem> {
  // A browser takes the # of `deal=#617` for the start of the fragment.
  const query = new URLSearchParams(/deal=$/.test(search) ? search + hash : search);
  const fragment = new URLSearchParams(hash.slice(1));
  const empty = ['game', 'deal', 'daily', 'level', ...OPTIONS].find((name) => query.get(name)?.trim() === '');
  if (empty) return fail({ code: 'left-empty', option: empty });
  // `/play/` takes the id of a game, and leaves it to a table to refuse one that is none.
  const id = query.get('game');
  if (id !== null && !GAME_IDS.includes(id))
    return fail({ code: 'not-a-game', option: 'game', text: id, choices: GAME_IDS.join(', ') });
  const { games } = family;
  const level = query.get('level');
  if (level !== null && !family.levels) return fail({ code: 'foreign-option', option: 'level', text: level });
  const game = parseVariant(family, query);
  if (!game.ok) return game;
  const grade = parseChoice(query, 'level', family.levels ?? []);
  if (!grade.ok) return grade;
  const [dailyText, dealText] = [query.get('daily'), query.get('deal')];
  const wanted = {
    game: game.value,
    attempt: query.get('attempt') ?? undefined,
    play: query.has('play') || undefined,
    practice: fragment.get('practice')?.split(' ').filter(Boolean),
  };
  if (dailyText !== null) {
    const { dailies } = game.value ?? games.find((one) => one.dailies) ?? {};
    // A family that has none may be the date's guest, which only the guests' table can tell.
    if (!dailies && games.some((one) => one.dailies)) return fail({ code: 'no-dailies', option: 'daily' });
    if (dealText !== null) return fail({ code: 'daily-and-deal', option: 'deal', text: dealText });
    const daily = parseDailyDate(dailyText, dailies?.first ?? FIRST_DAILY, today);
    return daily.ok ? ok({ ...wanted, daily: daily.value }) : fail({ ...daily.reason, option: 'daily' });
  }
  const [board, rules] = [fragment.get('board'), games[0]?.rules];
  const deal =
    rules &&
    (dealText === null ? board !== null && parseLayoutCode(rules, board) : parseDealNumber(rules, dealText));
  if (!deal) return ok({ game: game.value, grade: grade.value });
  return deal.ok ? ok({ ...wanted, deal: deal.value }) : fail({ ...deal.reason, option: 'deal' });
}

export type Options = Readonly<Record<string, string | number>>;

/** The options that lead to the same puzzle as an attempt's. */
export const puzzleOf = ({ deal, origin }: Pick<Attempt, 'deal' | 'origin'>): Options =>
  origin.kind === 'daily' ? { daily: origin.date } : dealField(deal);

/** The options that open an attempt again. A deal's number alone leads only to free play. */
export const optionsOf = (attempt: Attempt): Options => ({
  ...puzzleOf(attempt),
  ...(modeOf(attempt).address === 'attempt' && { attempt: attempt.id }),
});
