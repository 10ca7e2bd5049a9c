import { formatCard } from '../core/card';
import { rowsOf } from '../core/clearing';
import { dealPosition, isLayout } from '../core/deal';
import { isAsDealt } from '../core/forms/check';
import { dealIdOf, recyclesIn } from '../core/layout';
import {
  cardsIn,
  faceDownInPiles,
  formatPlace,
  isEmpty,
  placesOf,
  type Place,
  type PlaceKind,
} from '../core/position';
import type { Game } from '../games/catalogue';
import { t } from '../i18n/t';
import { printEach, startsOf, type GameOptions, type Start } from './starts';

const formatSpot = (place: Place): string => formatPlace(place) || '--';

/** Each card stands where it lies on the table. */
function drawRows(rows: readonly (readonly Place[])[]): string[] {
  const pitch = 2 + Math.max(...rows.flat().map((pile) => formatSpot(pile).length));
  return rows.map((row) =>
    row.reduce((line, pile) => {
      const text = formatSpot(pile);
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
  const cells = placesOf(position, 'cell')
    .map(formatSpot)
    .join(' ')
    .replace(/[- ]+$/, '');
  const others = (['cell', 'reserve', 'foundation', 'discard'] as const).flatMap(filled);
  const pass = 1 + recyclesIn(game.rules, position);
  // With no brackets at all, a table that looks as it is dealt would be read with the deal's cards face down.
  const dealt = dealPosition(game.rules, 1);
  const needsMark =
    faceDownInPiles(dealt) > 0 &&
    faceDownInPiles(position) === 0 &&
    isAsDealt(dealt, (at) => position[at]?.cards.length);
  const formatPile = (place: Place): string =>
    (needsMark && place === piles[0] ? '<> ' : '') + formatPlace(place);
  const table = rows
    ? { rows: rows.map((row) => row.map(formatSpot).join(' ')) }
    : { piles: piles.map(formatPile) };
  if (json)
    return JSON.stringify({
      game: game.id,
      deal,
      ...table,
      ...field('waste', 'waste'),
      ...field('reserve', 'reserve'),
      ...field('foundations', 'foundation'),
      ...(cells && { cells }),
      ...field('cleared', 'discard'),
      stock,
      ...(pass > 1 && { pass }),
    });
  return [
    // Scripts know Klondike by that name alone.
    `${t.games.name[game.id]().replace(/Solitaire \((.*)\)/, '$1')}${deal === null ? '' : `, deal ${deal}`}`,
    ...(rows ? drawRows(rows) : []),
    ...[...(rows ? [] : piles), ...others].map((place) => `${place.name}: ${formatPile(place)}`),
    ...(waste ? [`w: ${waste}`] : []),
    ...(stock ? [`s: ${stock}`] : []),
    ...(pass > 1 ? [`pass: ${pass}`] : []),
    '',
  ].join('\n');
}

export async function deal(game: Game, deals: string | undefined, options: GameOptions): Promise<void> {
  const starts = await startsOf(game, deals, options);
  await printEach(starts, (start) => formatDeal(game, start, options.json === true));
  if (options.board === undefined) return;
  const id = dealIdOf(game.rules, starts.at(0).position);
  if (!isLayout(id)) console.error(t.entry.isMicrosoft({ deal: id }));
}
