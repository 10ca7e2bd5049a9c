import { formatCard } from '../core/card';
import { dealPosition } from '../core/deal';
import { cardsIn, formatPlace, placesOf } from '../core/position';
import { parseGameId, type Game } from '../games/catalogue';
import { t } from '../i18n/t';
import { parseDealRange, printEach } from './deal-range';
import { orUsageError } from './usage-error';

function formatDeal(game: Game, deal: number, json: boolean): string {
  const position = dealPosition(game.rules, deal);
  const piles = placesOf(position, 'pile');
  const stock = cardsIn(position, 'stock').map(formatCard).reverse().join(' ');
  if (json) return JSON.stringify({ game: game.id, deal, piles: piles.map(formatPlace), stock });
  return [
    `${t.games.name[game.id]()}, deal ${deal}`,
    ...piles.map((pile) => `${pile.name}: ${formatPlace(pile)}`),
    ...(stock ? [`s: ${stock}`] : []),
    '',
  ].join('\n');
}

export async function deal(gameId: string, deals: string, options: { json?: true }): Promise<void> {
  const game = orUsageError(parseGameId(gameId));
  await printEach(parseDealRange(deals), (number) => formatDeal(game, number, options.json === true));
}
