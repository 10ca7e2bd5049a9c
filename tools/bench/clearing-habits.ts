import { ACE, KING } from '../../src/core/card';
import { cardsCleared } from '../../src/core/clearing';
import { chainLengthFrom } from '../../src/core/chains';
import { applyMove } from '../../src/core/moves';
import { isCovered, isEmpty, placeAt, placesOf, type Position } from '../../src/core/position';
import type { Carry, Move, Rules } from '../../src/core/rules';
import { percent, type Figures } from './figures';
import type { Step, Steps } from './steps';

/* What the coach does in the games that clear a table. */

const carriesIn = (moves: Move[]): Carry[] => moves.filter((move) => move.kind === 'carry');

/** Of the steps at which some moves do better than others by a measure, how often it makes one of the best. */
const prefers = (
  steps: Step[],
  measure: (before: Position, move: Carry) => number,
  areRivals: (before: Position, one: Carry, other: Carry) => boolean = () => true,
): number =>
  percent(
    steps.flatMap(({ before, move, legal }) => {
      if (move.kind !== 'carry') return [];
      const values = carriesIn(legal)
        .filter((way) => areRivals(before, move, way))
        .map((way) => measure(before, way));
      return new Set(values).size > 1 ? measure(before, move) === Math.max(...values) : [];
    }),
  );

const drawsPast = (steps: Step[], test: (before: Position, way: Carry) => boolean): number =>
  percent(
    steps
      .filter(({ before, legal }) => carriesIn(legal).some((way) => test(before, way)))
      .map(({ move }) => move.kind === 'stock'),
  );

const freeCount = (position: Position): number =>
  placesOf(position, 'pile').filter((pile) => !isEmpty(pile) && !isCovered(position, pile)).length;
const ranksOf = (before: Position, move: Move): number[] =>
  cardsCleared(before, move).map(({ rank }) => rank);
const areTwins = (before: Position, one: Carry, other: Carry): boolean =>
  String(ranksOf(before, one)) === String(ranksOf(before, other));

export function chains(_: Steps[], steps: Step[], rules: Rules): Figures {
  const freed = (before: Position, move: Carry): number => freeCount(applyMove(rules, before, move));
  return {
    '% of the time it draws when a card could go': drawsPast(steps, () => true),
    '% of choices that start the longest chain': prefers(steps, chainLengthFrom.bind(null, rules)),
    'that leave the most cards free': prefers(steps, freed),
    'of twins, that take the one in the taller pile': prefers(
      steps,
      (before, { from }) => placeAt(before, from).cards.length,
      areTwins,
    ),
    'that take an ace or a king': prefers(steps, (before, move) =>
      Number(ranksOf(before, move).some((rank) => rank === ACE || rank === KING)),
    ),
  };
}

export function pairs(_: Steps[], steps: Step[], rules: Rules): Figures {
  const fromTable = (before: Position, move: Carry): number =>
    rules.workLeft(before) - rules.workLeft(applyMove(rules, before, move));
  const isPair = (before: Position, move: Carry): boolean => ranksOf(before, move).length === 2;
  const drawsPastPair = (count: number): number =>
    drawsPast(steps, (before, way) => isPair(before, way) && fromTable(before, way) === count);
  return {
    '% of the time it draws past a pair in the pyramid': drawsPastPair(2),
    'past one with the stock or waste': drawsPastPair(1),
    'past one of the stock and the waste': drawsPastPair(0),
    '% of choices between twins that take more from the pyramid': prefers(steps, fromTable, areTwins),
    'that uncover more': prefers(
      steps,
      (before, move) => freeCount(applyMove(rules, before, move)) + fromTable(before, move),
      areTwins,
    ),
  };
}
