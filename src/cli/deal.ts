import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { formatCard } from '../core/card';
import { dealPosition, parseDealNumber } from '../core/deal';
import { formatPlace, placesOf } from '../core/position';
import { quote } from '../core/result';
import { gameName, parseGameId, type Game } from '../games/catalogue';
import { orUsageError, UsageError } from './usage-error';

function parseDealRange(text: string): { first: number; last: number } {
  const [, from = text, to = from] = /^([^-]+)-([^-]+)$/.exec(text) ?? [];
  const first = orUsageError(parseDealNumber(from));
  const last = orUsageError(parseDealNumber(to));
  if (first > last) throw new UsageError(`The range ${quote(text)} runs backwards. Write ${last}-${first}.`);
  return { first, last };
}

function formatDeal(game: Game, deal: number, json: boolean): string {
  const position = dealPosition(game.rules, deal);
  const piles = placesOf(position, 'pile');
  const stock = placesOf(position, 'stock')
    .flatMap(({ cards }) => cards.map(formatCard).reverse())
    .join(' ');
  if (json) return JSON.stringify({ game: game.id, deal, piles: piles.map(formatPlace), stock });
  return [
    `${gameName(game)}, deal ${deal}`,
    ...piles.map((pile) => `${pile.name}: ${formatPlace(pile)}`),
    ...(stock ? [`s: ${stock}`] : []),
    '',
  ].join('\n');
}

export async function deal(gameId: string, deals: string, options: { json?: true }): Promise<void> {
  const game = orUsageError(parseGameId(gameId));
  const { first, last } = parseDealRange(deals);
  function* layouts(): Generator<string> {
    for (let number = first; number <= last; number++) yield `${formatDeal(game, number, !!options.json)}\n`;
  }
  // A stream, because a range can be far larger than memory.
  await pipeline(Readable.from(layouts()), process.stdout, { end: false });
}
