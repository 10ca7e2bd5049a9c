import { formatCard } from '../core/card';
import { layoutCodeOf, microsoftDealOf } from '../core/layout';
import { cardsIn, formatPlace, placesOf } from '../core/position';
import { parseGameId, type Game } from '../games/catalogue';
import { t } from '../i18n/t';
import { printEach, startsOf, type BoardOption, type Start } from './starts';
import { orUsageError } from './usage-error';

function formatDeal(game: Game, { deal, position }: Start, json: boolean): string {
  const piles = placesOf(position, 'pile');
  const stock = cardsIn(position, 'stock').map(formatCard).reverse().join(' ');
  if (json) return JSON.stringify({ game: game.id, deal, piles: piles.map(formatPlace), stock });
  return [
    // Scripts know Klondike by that name alone.
    `${t.games.name[game.id]().replace(/Solitaire \((.*)\)/, '$1')}${deal === null ? '' : `, deal ${deal}`}`,
    ...piles.map((pile) => `${pile.name}: ${formatPlace(pile)}`),
    ...(stock ? [`s: ${stock}`] : []),
    '',
  ].join('\n');
}

export async function deal(
  gameId: string,
  deals: string | undefined,
  options: BoardOption & { readonly json?: true },
): Promise<void> {
  const game = orUsageError(parseGameId(gameId));
  const starts = await startsOf(game, deals, options);
  await printEach(starts, (start) => formatDeal(game, start, options.json === true));
  if (options.board === undefined || !game.rules.isDealtAsFreeCell) return;
  const number = microsoftDealOf(game.rules, layoutCodeOf(starts.at(0).position));
  if (number) console.error(t.entry.isMicrosoft({ deal: number }));
}
