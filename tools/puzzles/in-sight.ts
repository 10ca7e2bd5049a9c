import { seeded } from '../../src/coach/random';
import type { Aim } from '../../src/core/aim';
import { KING } from '../../src/core/card';
import { clearingMoves, longestChain } from '../../src/core/chains';
import { partnerRank } from '../../src/core/clearing';
import { dealPosition } from '../../src/core/deal';
import { applyMove, applyMoves } from '../../src/core/moves';
import { cardsIn, type Position } from '../../src/core/position';
import { replay } from '../../src/core/replay';
import { USE_STOCK, type Move, type Rules } from '../../src/core/rules';
import { sightOf, withBlanks } from '../../src/core/view';
import type { Game } from '../../src/games/catalogue';
import { ones } from '../../src/solver/cards';
import { ONE_OF_RANK, Removals } from '../../src/solver/clearing/removals';
import { firstOf, Spread } from '../../src/solver/clearing/spread';
import { shortest } from './aims';
import { judge, stagesOf, type Found } from './stages';

/* Puzzles on a table that still hides cards. Each is solved with the cards in sight, and no hidden one offers better. */

type Finder = (game: Game, deal: number, fewest: number, most: number) => Generator<Found>;

/** Blanks for the face-down cards, and for those of the waste that its fan does not show. */
const inSight = (rules: Rules, position: Position): Position =>
  withBlanks(
    sightOf(position, false).map((place) => {
      const buried =
        place.kind === 'waste' ? Math.max(0, place.faces.length - (rules.stock?.cardsPerUse ?? 1)) : 0;
      return { ...place, unseen: place.unseen + buried, faces: place.faces.slice(buried) };
    }),
  );

/** The ways to a face-down card that take some moves, where drawing would be no quicker. */
function* turningCard(game: Game, deal: number, fewest: number, most: number): Generator<Found> {
  const withoutStock = { ...game, rules: { ...game.rules } };
  Reflect.deleteProperty(withoutStock.rules, 'stock');
  for (const { from, start } of stagesOf(game, deal)) {
    if (start.every(({ kind, faceDown }) => kind !== 'pile' || faceDown === 0)) return;
    const line = shortest(withoutStock, inSight(game.rules, start), 'turn-card', most);
    if (typeof line === 'string' || line.length < fewest) continue;
    if (shortest(game, start, 'turn-card', line.length - 1) !== 'none') continue;
    if (judge(game, applyMoves(game.rules, start, line)).verdict === 'winnable') yield { from, start, line };
  }
}

/** Whether a chain of so many cards can be made with one that is not among some. */
function chainsThroughOther(
  rules: Rules,
  position: Position,
  length: number,
  known: readonly number[],
): boolean {
  return clearingMoves(rules, position).some((move) => {
    const after = applyMove(rules, position, move);
    if (!known.includes(move.from)) return longestChain(rules, after, length - 1).length >= length - 1;
    return chainsThroughOther(rules, after, length - 1, known);
  });
}

const GAMES_A_DEAL = 6;
/** A player who draws past so many cards keeps many in sight. */
const DRAWS_PAST = 0.5;

function* chaining({ rules }: Game, deal: number, fewest: number, most: number): Generator<Found> {
  const random = seeded(deal);
  for (let games = 0; games < GAMES_A_DEAL; games++) {
    const from: Move[] = [];
    for (let start = dealPosition(rules, deal); cardsIn(start, 'stock').length > 0;) {
      const faceUp = start.flatMap(({ kind, cards, faceDown }, place) =>
        kind === 'pile' && cards.length > faceDown ? place : [],
      );
      const line =
        faceUp.length >= fewest && from.at(-1) === USE_STOCK
          ? longestChain(rules, inSight(rules, start))
          : [];
      if (
        line.length >= fewest &&
        line.length <= most &&
        !chainsThroughOther(rules, start, line.length, faceUp)
      )
        yield { from: [...from], start, line };
      const moves = clearingMoves(rules, start);
      const move = (random() > DRAWS_PAST && moves[Math.floor(random() * moves.length)]) || USE_STOCK;
      from.push(move);
      start = applyMove(rules, start, move);
    }
  }
}

/** For each rank, how many more of it the table has than of its partner. */
const surplusesIn = (counts: readonly number[]): number[] =>
  counts.map((count, rank) =>
    rank % KING === 0 ? 0 : Math.max(0, count - (counts[partnerRank(rank)] ?? 0)),
  );

const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value);

/** Every set of cards that a pyramid can be cleared down to, the largest first. */
function topsOf(removals: Removals): Set<number> {
  const tops = new Set([removals.spread.low]);
  for (const top of tops)
    for (let free = removals.freeIn(top); free !== 0; free &= free - 1) tops.add(top ^ (1 << firstOf(free)));
  return tops;
}

/** The stock and the waste each show one card. */
const SHOWN = 2;
const TOPS_A_DEAL = 4;

/** Finds a top of the pyramid whose cards nearly pair among themselves, and a game that comes down to it and shows the rest. */
function* pairingOff(game: Game, deal: number, fewest: number, most: number): Generator<Found> {
  const { rules } = game;
  const dealt = dealPosition(rules, deal);
  const removals = new Removals(new Spread(dealt));
  const tops = [...topsOf(removals)].flatMap((top) => {
    const counts = [...removals.ofRank].map((cards) => ones(cards & top));
    const surpluses = surplusesIn(counts);
    // A move takes a king, or one card of each of two ranks, so no card from elsewhere could make it fewer.
    const length = (ones(top) + (counts[KING] ?? 0) + sumOf(surpluses)) / 2;
    if (sumOf(surpluses) > SHOWN || length < fewest || length > most) return [];
    const spare = sumOf(surpluses.map((count, rank) => count * (ONE_OF_RANK[partnerRank(rank)] ?? 0)));
    return removals.fewest(top, spare) === length ? { top, length } : [];
  });
  for (const { top, length } of tops.slice(0, TOPS_A_DEAL)) {
    const foot = dealt.map((place, index) =>
      place.kind === 'pile' && (top >> removals.spread.places.indexOf(index)) & 1
        ? { ...place, cards: [] }
        : place,
    );
    const { moves: from, end } = replay(rules, dealt, judge(game, foot).moves);
    for (let start = end, moves = from; rules.workLeft(start) === ones(top); moves = [...moves, USE_STOCK]) {
      const shown = start.map((place) =>
        place.kind === 'pile'
          ? place
          : { ...place, cards: place.cards.slice(-1), faceDown: 0, passesLeft: 0 },
      );
      const line = shortest(game, shown, 'win', length);
      if (typeof line !== 'string') yield { from: moves, start, line };
      if (rules.stock?.mayUse(start) !== true) break;
      start = applyMove(rules, start, USE_STOCK);
    }
  }
}

export const IN_SIGHT: Partial<Record<Aim, Finder>> = {
  'turn-card': turningCard,
  'longest-chain': chaining,
  win: pairingOff,
};
