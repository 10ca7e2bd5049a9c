import { parseDealNumber } from '../core/deal';
import { quote } from '../core/result';
import { GAMES, gamesOf, type Family, type Game } from '../games/catalogue';

export type Address =
  | { readonly ok: true; readonly game: Game | undefined; readonly deal: number | undefined }
  | { readonly ok: false; readonly reason: string; readonly option: string };

/** What a table page's query asks for. A failure names the option at fault. */
export function parseAddress(family: Family, query: URLSearchParams): Address {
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
  const daily = query.get('daily');
  if (daily !== null)
    return { ok: false, option: 'daily', reason: `There is no daily puzzle for ${quote(daily)}.` };
  const dealText = query.get('deal');
  if (dealText === null) return { ok: true, game, deal: undefined };
  const deal = parseDealNumber(dealText);
  return deal.ok ? { ok: true, game, deal: deal.value } : { ...deal, option: 'deal' };
}

/** The path of a game's page, or of one of its deals. */
export function formatAddress({ family, variant }: Game, deal?: number): string {
  const query = new URLSearchParams(variant ? { [variant.option]: variant.value } : {});
  if (deal !== undefined) query.set('deal', String(deal));
  return `${import.meta.env.BASE_URL}${family.path}${query.toString() ? '?' : ''}${query.toString()}`;
}

export const rulesAddress = (family: Family): string => `${import.meta.env.BASE_URL}rules/${family.id}/`;
