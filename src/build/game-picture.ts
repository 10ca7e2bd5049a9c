import { isRed } from '../core/card';
import { dealPosition } from '../core/deal';
import { placesOf, type Place } from '../core/position';
import type { Game } from '../games/catalogue';

const [WIDTH, HEIGHT, STEP, ROW] = [8, 11, 10, 5.2];

/** The colours are those of the page that uses the picture. */
const FACE = 'fill="var(--card)" stroke="#0008" stroke-width=".4"';
const PAINTS: Readonly<Record<string, string>> = {
  down: 'fill="var(--card-back)" stroke="var(--card)" stroke-width=".4"',
  slot: 'fill="none" stroke="var(--slot)" stroke-width=".8"',
};
const INKS: Readonly<Record<string, string>> = { red: 'var(--red)', black: 'var(--ink)' };

/** For a game of play money, in the corner that its shortest piles leave free. */
const COINS = [56, 52.5, 49, 45.5]
  .map(
    (y) => `<ellipse cx="14" cy="${y}" rx="8" ry="3.6" fill="var(--gold)" stroke="#0009" stroke-width=".6"/>`,
  )
  .join('');

function drawCard({ x, y, look }: { x: number; y: number; look: string }): string {
  const card = `<rect x="${x}" y="${y}" width="${WIDTH}" height="${HEIGHT}" rx="1" ${PAINTS[look] ?? FACE}/>`;
  const ink = INKS[look];
  return ink ? `${card}<path d="M${x + 1} ${y + 2.5}l2-2 2 2-2 2z" fill="${ink}"/>` : card;
}

function lookOf({ cards, faceDown }: Place, depth: number): string {
  const card = cards[depth];
  if (!card) return 'slot';
  return depth < faceDown ? 'down' : isRed(card.suit) ? 'red' : 'black';
}

/** A game's table as it is dealt, in small, as an SVG symbol with the game's id. */
export function gamePicture({ id, rules, declared }: Game): string {
  const position = dealPosition(rules, 2);
  const piles = placesOf(position, 'pile');
  const above = position.filter(({ kind }) => kind !== 'pile' && kind !== 'discard' && kind !== 'reserve');
  const across = Math.max(...piles.map(({ spot }, index) => spot?.x ?? index)) + 1;
  const reserves = placesOf(position, 'reserve');
  const columns = Math.max(across, above.length + reserves.length);
  const firstPile = (columns - across) / (reserves.length > 0 ? 1 : 2);
  const width = STEP * columns + 6;
  const leftOf = (column: number): number => 4 + STEP * column;

  const rightOf = ({ kind }: Place): boolean => kind === 'foundation';
  const turned = declared.stock?.feeds === 'waste' ? declared.stock.cards : 0;
  // A clearing game has its stock and waste in the middle, under its rows.
  const rows = Math.max(...piles.map(({ spot, cards }) => ROW * 2 * (spot?.y ?? 0) + 5 * (cards.length - 1)));
  const height = rules.clears ? Math.max(64, width * 0.76) : 64;
  const top = rules.clears ? (height - rows - 2 * HEIGHT - 4) / 2 : 19;
  const [first, heldY] = rules.clears ? [columns / 2 - 1, top + rows + HEIGHT + 4] : [0, 4];
  const cards = [
    ...above.map((place) => {
      const row = above.filter((other) => rightOf(other) === rightOf(place));
      const column = row.indexOf(place) + (rightOf(place) ? columns - row.length : 0);
      return { x: leftOf(first + column), y: heldY, look: lookOf(place, place.cards.length - 1) };
    }),
    ...Array.from({ length: turned }, (_, at) => ({
      x: leftOf(first + 1) + 4 * at,
      y: heldY,
      look: at % 2 ? 'black' : 'red',
    })),
    ...reserves.flatMap((reserve) =>
      reserve.cards.map((_, depth) => ({ x: leftOf(1), y: top + 2 * depth, look: lookOf(reserve, depth) })),
    ),
    ...piles.flatMap((pile, column) =>
      pile.cards.map((_, row) => ({
        x: leftOf(firstPile + (pile.spot?.x ?? column)),
        y: top + ROW * 2 * (pile.spot?.y ?? 0) + 5 * row - 2 * Math.min(row, pile.faceDown),
        look: lookOf(pile, row),
      })),
    ),
  ];
  const bottom = Math.max(height, ...cards.map(({ y }) => y + HEIGHT + 1));
  return `<symbol id="${id}" viewBox="0 0 ${width} ${bottom}" preserveAspectRatio="xMidYMin meet">${cards.map(drawCard).join('')}${declared.points?.for === 'stake' ? COINS : ''}</symbol>`;
}
