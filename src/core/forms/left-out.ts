import { formatCard, KING, rankAfter, type Card, type Face } from '../card';
import { partnerRank } from '../clearing';
import { faceOf, type Word } from '../layout-text';
import { fail, ok, type Result } from '../result';
import type { Rules } from '../rules';
import { HEIGHT } from './lines';
import type { LayoutProblem } from './problem';

/* The cards that have left the table, which a layout need not list. */

export function missing([card, ...others]: readonly Card[]): LayoutProblem | undefined {
  return card && { code: 'missing-card', card, sign: formatCard(card), others: others.length };
}

/** The suit of a foundation that a word calls empty, as `H-0` does. */
export const emptySuitOf = ({ text }: Word): string | undefined =>
  /^([cdhs])-0$/i.exec(text)?.[1]?.toUpperCase();

/**
 * The foundations that some words stand for, each from its `first` rank. The words may be all of their cards, or only
 * their tops. One that is no card is kept, to be named.
 */
export function foundationsOf({ playsHome }: Rules, words: readonly Word[], first: number): Word[][] {
  const tops: { word: Word; top: Face | undefined; isListed: boolean }[] = [];
  for (const word of words.filter((one) => !emptySuitOf(one))) {
    const top = faceOf(word.text.replace(HEIGHT, '$2$1').replace(/^1(?!0)/, 'A'));
    const under = tops.findLast(
      (other) =>
        other.isListed && top && other.top?.suit === top.suit && rankAfter(other.top.rank) === top.rank,
    );
    if (under && top?.rank !== first) under.top = top;
    else tops.push({ word, top, isListed: top?.rank === first });
  }
  return tops.map(({ word, top }) => {
    if (!top) return [word];
    const length = playsHome ? ((top.rank - first + KING) % KING) + 1 : KING;
    return Array.from({ length }, (_, depth) => ({
      ...word,
      text: formatCard({ suit: top.suit, rank: rankAfter(first + depth - 1) }),
    }));
  });
}

/** The highest foundations that some cards could make. */
export function highestFrom({ playsHome }: Rules, cards: readonly Card[], first: number): Card[][] {
  const homes: Card[][] = [];
  for (const lowest of cards.filter(({ rank }) => rank === first)) {
    const home: Card[] = [];
    for (let next: Card | undefined = lowest; next && home.length < KING;) {
      home.push(next);
      const wanted = rankAfter(next.rank);
      next = cards.find(
        (card) => card.suit === lowest.suit && card.rank === wanted && !homes.flat().includes(card),
      );
    }
    if (playsHome || home.length === KING) homes.push(home);
  }
  return homes;
}

/** So many cards of those foundations, if there is only one way to choose them. */
export function onlyWay({ playsHome }: Rules, homes: readonly Card[][], count: number): Card[][] | undefined {
  const [first = []] = homes;
  if (count === 0) return [];
  if (count === homes.flat().length) return [...homes];
  if (playsHome) return homes.length === 1 ? [first.slice(0, count)] : undefined;
  const isOneSuit = homes.every(([card]) => card?.suit === first[0]?.suit);
  return isOneSuit && count % KING === 0 ? homes.slice(0, count / KING) : undefined;
}

/** Cards leave in pairs, so an odd one among those that are left out is a slip. */
export function checkPairs(cards: readonly Card[]): Result<undefined, LayoutProblem> {
  const ofRank = (wanted: number): Card[] => cards.filter(({ rank }) => rank === wanted);
  const odd = cards.find(({ rank }) => rank < KING && ofRank(rank).length > ofRank(partnerRank(rank)).length);
  if (!odd) return ok(undefined);
  const suspects = ofRank(odd.rank);
  const alone = ofRank(partnerRank(odd.rank)).length === 0 && missing(suspects);
  return fail(alone || { code: 'unpaired', text: suspects.map(formatCard).join(', ') });
}
