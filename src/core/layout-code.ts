import { formatCard, KING, type Card } from './card';
import { faceDownInPiles, withTopRemoved, type Place, type Position } from './position';
import type { Rules } from './rules';

/*
 * The code of any position: how often the waste has been turned over, and then each place's cards from the bottom, all
 * parted by hyphens. A full stop follows a pile's face-down cards. Links and records hold it, so it can never change.
 */

export const isPositionCode = (text: string): boolean => /^\d-[2-9ATJQKCDHS.-]{104,250}$/.test(text);

/** A game's table with other cards on it. Only in a pile is there any choice of which lie face down. */
export function laidOut(
  rules: Rules,
  dealt: Position,
  recycles: number,
  contentsAt: (index: number) => Pick<Place, 'cards' | 'faceDown'>,
): Position {
  const position = dealt.map((place, index) => {
    const { cards, faceDown } = contentsAt(index);
    const isChosen = place.kind === 'pile' && !place.spot && faceDownInPiles(dealt) > 0;
    const laid = {
      ...place,
      ...(place.passesLeft && { passesLeft: Math.max(0, place.passesLeft - recycles) }),
      ...(place.passesLeft && recycles > 0 && { wasShown: true }),
      cards,
      faceDown: isChosen ? faceDown : place.faceDown && cards.length,
    };
    return place.spot ? laid : withTopRemoved(laid, 0);
  });
  return rules.settle?.(position) ?? position;
}

/** Takes the cards that the code names out of `deck`. */
export function positionOfCode(rules: Rules, deck: Card[], code: string): Position {
  const [recycles, ...parts] = code.split('-');
  return laidOut(rules, rules.deal(deck), Number(recycles), (index) => ({
    cards: (parts[index]?.match(/\w\w/g) ?? []).flatMap((name) => {
      const at = deck.findIndex((card) => formatCard(card) === name);
      return at < 0 ? [] : deck.splice(at, 1);
    }),
    faceDown: Math.max(0, parts[index]?.indexOf('.') ?? 0) >> 1,
  }));
}

export const holdsOneCard = ({ kind, spot }: Place): boolean => kind === 'cell' || spot !== undefined;

/** Whether every card is there, each place may hold its own, and there is something left to play. */
export function isPlayableCode(rules: Rules, deck: Card[], code: string): boolean {
  const position = positionOfCode(rules, deck, code);
  const first = rules.firstRank?.(position) ?? 1;
  const isBuilt = ({ cards }: Place): boolean =>
    cards.length <= KING &&
    (rules.playsHome || cards.length % KING === 0) &&
    cards.every(({ rank, suit }, depth) => suit === cards[0]?.suit && (rank - first - depth) % KING === 0);
  return (
    deck.length === 0 &&
    !rules.isWon(position) &&
    position.every((place) =>
      place.kind === 'foundation' ? isBuilt(place) : !holdsOneCard(place) || place.cards.length < 2,
    )
  );
}
