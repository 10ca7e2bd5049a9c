import type { Card, Face, Suit } from './card';
import { cardsOf, hasWaste, placeAt, topOf, wouldRecycle, type Place, type Position } from './position';
import type { Carry, Move } from './rules';

const SUIT_NAMES: Record<Suit, string> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const RANK_NAMES: Record<number, string> = { 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' };

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** For places, which go no further than the twelfth. */
export const ordinal = (place: number): string => `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;

export const cardName = ({ rank, suit }: Face): string =>
  `${RANK_NAMES[rank] ?? rank} of ${SUIT_NAMES[suit]}`;

export function runName(cards: readonly Card[]): string {
  const [head] = cards;
  if (!head) return 'nothing';
  return `the ${cardName(head)}${cards.length > 1 ? ` with ${plural(cards.length - 1, 'card')}` : ''}`;
}

export function placeName({ kind, name }: Place): string {
  if (kind === 'pile') return `pile ${name === '0' ? 10 : name}`;
  return kind === 'cell' ? `cell ${name.toUpperCase()}` : `the ${kind}`;
}

/** Where a carried card would end up: "onto the 8 of spades in pile 4", "to cell A". */
export function targetName(target: Place): string {
  const top = target.kind === 'pile' ? topOf(target) : undefined;
  return top ? `onto the ${cardName(top)} in ${placeName(target)}` : `to ${placeName(target)}`;
}

/** "the 7 of hearts from pile 1 onto the 8 of spades in pile 4". */
export const carryName = (position: Position, move: Carry): string =>
  `${runName(cardsOf(position, move))} from ${placeName(placeAt(position, move.from))} ${targetName(placeAt(position, move.to))}`;

export const adviceWords = (position: Position, move: Move): string =>
  move.kind === 'carry'
    ? `Move ${carryName(position, move)}.`
    : wouldRecycle(position)
      ? 'Turn the waste over.'
      : `${hasWaste(position) ? 'Draw' : 'Deal'} from the stock.`;
