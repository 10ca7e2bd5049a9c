import { formatCard } from '../core/card';
import { layoutCodeOf, microsoftDealOf } from '../core/layout';
import { cardsIn, formatPlace, isEmpty, placesOf } from '../core/position';
import type { Game } from '../games/catalogue';
import { t } from '../i18n/t';
import { printEach, startsOf, type GameOptions, type Start } from './starts';

export function formatDeal(game: Game, { deal, position }: Start, json: boolean): string {
  const piles = placesOf(position, 'pile');
  const stock = cardsIn(position, 'stock').map(formatCard).reverse().join(' ');
  const cells = placesOf(position, 'cell').filter((cell) => !isEmpty(cell));
  const inCells = cells.length > 0 && { cells: cells.map(formatPlace).join(' ') };
  if (json) return JSON.stringify({ game: game.id, deal, piles: piles.map(formatPlace), stock, ...inCells });
  return [
    // Scripts know Klondike by that name alone.
    `${t.games.name[game.id]().replace(/Solitaire \((.*)\)/, '$1')}${deal === null ? '' : `, deal ${deal}`}`,
    ...[...piles, ...cells].map((place) => `${place.name}: ${formatPlace(place)}`),
    ...(stock ? [`s: ${stock}`] : []),
    '',
  ].join('\n');
}

export async function deal(game: Game, deals: string | undefined, options: GameOptions): Promise<void> {
  const starts = await startsOf(game, deals, options);
  await printEach(starts, (start) => formatDeal(game, start, options.json === true));
  if (options.board === undefined || !game.rules.isDealtAsFreeCell) return;
  const number = microsoftDealOf(game.rules, layoutCodeOf(starts.at(0).position));
  if (number) console.error(t.entry.isMicrosoft({ deal: number }));
}
