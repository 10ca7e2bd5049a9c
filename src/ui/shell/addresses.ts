import { parseDealNumber } from '../../core/deal';
import { quote } from '../../core/result';
import { parseDailyDate } from '../../daily/schedule';
import { GAMES, gamesOf, type Family, type Game } from '../../games/catalogue';
import type { CalendarDate } from '../../play/calendar';
import type { Attempt } from '../../play/record';

/** What a table page's query asks for. */
export interface Wanted {
  readonly game?: Game | undefined;
  readonly deal?: number;
  readonly daily?: CalendarDate;
  /** The id of one record of that deal or daily. */
  readonly attempt?: string | undefined;
  /** Whether to take the game up if it was given up, and to begin it again if it was won. */
  readonly play?: true | undefined;
}

export type Address =
  ({ readonly ok: true } & Wanted) | { readonly ok: false; readonly reason: string; readonly option: string };

/** A failure names the option at fault. */
export function parseAddress(family: Family, query: URLSearchParams, today: CalendarDate): Address {
  const games = gamesOf(family);
  const option = games[0]?.variant?.option;
  const value = option === undefined ? null : query.get(option);
  const game = games.find(({ variant }) => variant?.value === value);
  if (option !== undefined && value !== null && !game) {
    const choices = games
      .map(({ variant }) => variant?.value)
      .join(', ')
      .replace(/, (?!.*,)/, ' or ');
    return {
      ok: false,
      option,
      reason: `${quote(value)} is not a choice for ${option}. ${family.name} has ${choices}.`,
    };
  }
  const foreign = GAMES.map(({ variant }) => variant?.option ?? '').find(
    (name) => name && name !== option && query.has(name),
  );
  if (foreign) {
    return {
      ok: false,
      option: foreign,
      reason: `${family.name} has no choice of ${foreign}, so ${quote(query.get(foreign) ?? '')} means nothing here.`,
    };
  }
  const [dailyText, dealText] = [query.get('daily'), query.get('deal')];
  const wanted = { game, attempt: query.get('attempt') ?? undefined, play: query.has('play') || undefined };
  if (dailyText !== null && dealText !== null)
    return { ok: false, option: 'deal', reason: `It names both a daily puzzle and deal ${quote(dealText)}.` };
  if (dailyText !== null) {
    const daily = parseDailyDate(dailyText, today);
    return daily.ok ? { ok: true, ...wanted, daily: daily.value } : { ...daily, option: 'daily' };
  }
  if (dealText === null) return { ok: true, game };
  const deal = parseDealNumber(dealText);
  return deal.ok ? { ok: true, ...wanted, deal: deal.value } : { ...deal, option: 'deal' };
}

type Options = Readonly<Record<string, string | number>>;

/** A path under the site's base. */
export function pageAddress(path: string, options: Options = {}): string {
  const query = new URLSearchParams(Object.entries(options).map(([name, value]) => [name, String(value)]));
  return `${import.meta.env.BASE_URL}${path}${query.toString() ? '?' : ''}${query.toString()}`;
}

/** The path of a game's page, or with options, of one of its deals or dailies. */
export const formatAddress = ({ family, variant }: Game, options: Options = {}): string =>
  pageAddress(family.path, { ...(variant && { [variant.option]: variant.value }), ...options });

/** The options that lead to the same puzzle as an attempt's. */
export const puzzleOf = ({ deal, origin }: Pick<Attempt, 'deal' | 'origin'>): Options =>
  origin.kind === 'daily' ? { daily: origin.date } : { deal };

/** The address that opens an attempt again. A deal's number alone leads only to free play. */
export function addressOfAttempt(game: Game, attempt: Attempt): string {
  const needsId = attempt.origin.kind !== 'free' && attempt.origin.kind !== 'daily';
  return formatAddress(game, { ...puzzleOf(attempt), ...(needsId && { attempt: attempt.id }) });
}

export const raceAddress = (fragment = ''): string => `${pageAddress('race/')}${fragment && '#'}${fragment}`;

export const rulesAddress = (family: Family): string => pageAddress(`rules/${family.id}/`);

export const calendarAddress = (game: Game): string => pageAddress('daily/', { game: game.id });

export const fullLink = (address: string): string => new URL(address, location.href).href;
