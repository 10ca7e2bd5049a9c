import { formatCard } from '../core/card';
import { rowsOf } from '../core/clearing';
import { layoutCodeOf, microsoftDealOf } from '../core/layout';
import { cardsIn, formatPlace, isEmpty, placesOf, type Place, type PlaceKind } from '../core/position';
import type { Game } from '../games/catalogue';
import { t } from '../i18n/t';
import { printEach, startsOf, type GameOptions, type Start } from './starts';

/** Each card stands where it lies on the table. */
function drawRows(rows: readonly (readonly Place[])[]): string[] {
  const pitch = 2 + Math.max(...rows.flat().map((pile) => formatPlace(pile).length));
  return rows.map((row) =>
    row.reduce((line, pile) => {
      const text = formatPlace(pile);
      return line.padEnd((pile.spot?.x ?? 0) * pitch + (pitch - 2 - text.length) / 2) + text;
    }, ''),
  );
}

export function formatDeal(game: Game, { deal, position }: Start, json: boolean): string {
  const piles = placesOf(position, 'pile');
  const rows = rowsOf(position);
  const waste = cardsIn(position, 'waste').map(formatCard).join(' ');
  const stock = cardsIn(position, 'stock').map(formatCard).reverse().join(' ');
  const filled = (kind: PlaceKind): Place[] => placesOf(position, kind).filter((place) => !isEmpty(place));
  const field = (name: string, kind: PlaceKind): Record<string, string> =>
    filled(kind).length > 0 ? { [name]: filled(kind).map(formatPlace).join(' ') } : {};
  const others = (['cell', 'reserve', 'foundation'] as const).flatMap(filled);
  const table = rows
    ? { rows: rows.map((row) => row.map(formatPlace).join(' ')) }
    : { piles: piles.map(formatPlace) };
  if (json)
    return JSON.stringify({
      game: game.id,
      deal,
      ...table,
      ...field('waste', 'waste'),
      ...field('reserve', 'reserve'),
      ...field('foundations', 'foundation'),
      ...field('cells', 'cell'),
      stock,
    });
  return [
    // Scripts know Klondike by that name alone.
    `${t.games.name[game.id]().replace(/Solitaire \((.*)\)/, '$1')}${deal === null ? '' : `, deal ${deal}`}`,
    ...(rows ? drawRows(rows) : [...piles, ...others].map((place) => `${place.name}: ${formatPlace(place)}`)),
    ...(waste ? [`w: ${waste}`] : []),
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
