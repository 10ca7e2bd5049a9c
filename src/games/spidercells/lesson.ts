import { parseCard } from '../../core/card';
import { dealPosition } from '../../core/deal';
import type { Position } from '../../core/position';
import type { Rules } from '../../core/rules';

/* The first lesson in SpiderCells: a small table, and five moves that win it. */

const PILES = [
  'KS QH JC',
  '9D 8S',
  '4C 7H',
  'TD 9C 8H 7S 6D 5S 2D',
  '3S KD QC',
  '6H 5C',
  'JH TS 9H',
  '8D 7C',
];

export const lessonTable = (rules: Rules): Position =>
  dealPosition(rules, 1).map((place) => {
    const pile = Number(place.name) - 1;
    const faces = PILES[pile]?.split(' ').flatMap((text) => parseCard(text) ?? []) ?? [];
    return { ...place, cards: faces.map((face, depth) => ({ ...face, id: 8 * pile + depth })) };
  });

/** Each step's name in the catalogues, and its move in notation. */
export const LESSON_STEPS = [
  { name: 'build', move: '32' },
  { name: 'cell', move: '4a' },
  { name: 'run', move: '41' },
  { name: 'gap', move: '54v2' },
  { name: 'win', move: 'a5' },
] as const;
