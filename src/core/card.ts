export const SUITS = ['C', 'D', 'H', 'S'] as const;
export type Suit = (typeof SUITS)[number];

export const ACE = 1;
export const JACK = 11;
export const KING = 13;

const RANK_LETTERS = 'A23456789TJQK';

export interface Face {
  readonly rank: number;
  readonly suit: Suit;
}

export interface Card extends Face {
  /** Its index in the unshuffled deck, which tells Spider's twins apart. */
  readonly id: number;
  /** In a picture of a plan: whether it lies where the plan would put it, and not where it is. */
  readonly isGhost?: boolean;
}

/** An ace comes after a king. */
export const rankAfter = (rank: number): number => (rank % KING) + 1;

export const isRed = (suit: Suit): boolean => suit === 'D' || suit === 'H';

export const formatCard = ({ rank, suit }: Face): string => RANK_LETTERS.charAt(rank - 1) + suit;

/** As a card's face has it, with 10 for T. */
export const rankSign = ({ rank }: Face): string => (rank === 10 ? '10' : RANK_LETTERS.charAt(rank - 1));

export function parseCard(text: string): Face | undefined {
  const rank = RANK_LETTERS.indexOf(text.charAt(0)) + 1;
  const suit = SUITS.find((letter) => letter === text.slice(1));
  return rank > 0 && suit ? { rank, suit } : undefined;
}

export const COURT_NAMES = SUITS.flatMap((suit) => ['J', 'Q', 'K'].map((rank) => rank + suit));
