import { readFileSync } from 'node:fs';
import { seeded } from '../../src/coach/random';
import { formatCard } from '../../src/core/card';
import { dealPosition, orderedDeck } from '../../src/core/deal';
import { parseLayout } from '../../src/core/layout';
import { holdsOneCard } from '../../src/core/layout-code';
import { applyMove, legalMoves } from '../../src/core/moves';
import type { Position } from '../../src/core/position';
import type { Rules } from '../../src/core/rules';

export const sample = (name: string): string =>
  readFileSync(new URL(`../fixtures/layouts/${name}`, import.meta.url), 'utf8');

/** The end of some random moves, most of them cards that leave the table or uses of the stock. */
export function playedAtRandom(rules: Rules, seed: number, moves: number): Position {
  const random = seeded(seed);
  let position = dealPosition(rules, seed);
  for (let made = 0; made < moves; made++) {
    const legal = legalMoves(rules, position);
    const onward = legal.filter((move) => move.kind === 'stock' || position[move.to]?.kind === 'foundation');
    const among = onward.length > 0 && random() < 0.6 ? onward : legal;
    const move = among[Math.floor(random() * among.length)];
    if (move) position = applyMove(rules, position, move);
  }
  return position;
}

/** About so many cards thrown onto any of the places, with no regard for the rules. The others have left the table. */
export function thrownDown(rules: Rules, seed: number, count: number): Position {
  const random = seeded(seed);
  const pick = (size: number): number => Math.floor(random() * size);
  const table = rules.deal([]);
  const homes = table.filter(({ kind }) => kind === 'foundation').length;
  const deck = orderedDeck(rules);
  const first = rules.firstRank ? pick(13) : 0;
  const suits = Array.from({ length: rules.decks * 4 }, (_, at) =>
    Array.from({ length: 13 }, (_, step) => deck[52 * (at >> 2) + 4 * ((first + step) % 13) + (at % 4)]!),
  );
  const gone = suits.map((): string[] => []);
  const step = homes > 0 && !rules.playsHome ? 13 : 1;
  for (let left = deck.length; left - step >= count && (homes > 0 || rules.clears);) {
    const suit = pick(suits.length);
    const cards = suits[suit]!.splice(rules.clears ? pick(suits[suit]!.length) : 0, step);
    gone[suit]!.push(...cards.map(formatCard));
    left -= cards.length;
  }
  const open = table.filter(({ kind }) => kind !== 'foundation' && kind !== 'discard');
  const used = open
    .filter(() => random() < 0.75)
    .concat(open.filter((place) => !holdsOneCard(place)).slice(-1));
  const held = new Map(table.map((place) => [place, [] as string[]]));
  const loose = suits.flat();
  // Half of the time the cards lie nearly in order, so that there are long runs too.
  const isSorted = random() < 0.5;
  if (isSorted) loose.sort((one, other) => other.rank - one.rank);
  while (loose.length > 0) {
    const [card] = loose.splice(isSorted && random() < 0.9 ? 0 : pick(loose.length), 1);
    const free = used.filter((place) => !holdsOneCard(place) || held.get(place)!.length === 0);
    const fits = free.find((place) => {
      const top = deck.find((other) => formatCard(other) === held.get(place)!.at(-1));
      return isSorted && place.kind === 'pile' && top && rules.follows(top, card!);
    });
    held.get(fits ?? free[pick(free.length)]!)!.push(formatCard(card!));
  }
  const line = (place: Position[number]): string => {
    const names = held.get(place)!;
    if (place.spot) return names[0] ?? '--';
    if (place.kind === 'waste' && rules.clears === 'neighbours') names.unshift(...gone.flat());
    const hidden = place.kind === 'pile' ? pick(names.length) * pick(2) : 0;
    return `${place.name}: <${names.slice(0, hidden).join(' ')}> ${names.slice(hidden).join(' ')}`;
  };
  const spots = open.filter(({ spot }) => spot);
  const text = [
    spots.map(line).join(' '),
    ...open.filter(({ spot }) => !spot).map(line),
    ...(rules.clears === 'neighbours'
      ? []
      : gone.map((names) => `${homes > 0 ? 'h' : 'x'}: ${names.join(' ')}`)),
  ].join('\n');
  const joined = rules.clears === 'pairs' ? text.replace(/(\nx:.*)\nx:(.*)\nx:(.*)\nx:/, '$1$2$3') : text;
  const passes = table[0]?.passesLeft ?? 0;
  const read = parseLayout(rules, `${joined}\npass: ${1 + (passes < Infinity ? pick(passes + 1) : 0)}`);
  if (!read.ok) throw new Error(`${JSON.stringify(read.reason)} in\n${joined}`);
  return read.value;
}
