import { parseCard } from '../core/card';
import { withCardsAdded, type Position } from '../core/position';
import { cells, faceUpRows } from './places';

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

export const LESSON_TABLE: Position = [
  ...cells(4),
  ...faceUpRows([], PILES.length).map((pile, index) => {
    const faces = PILES[index]?.split(' ').flatMap((text) => parseCard(text) ?? []) ?? [];
    return withCardsAdded(
      pile,
      faces.map((face, depth) => ({ ...face, id: 8 * index + depth })),
    );
  }),
];

/** Each step's name in the catalogues, and its move in notation. */
export const LESSON_STEPS = [
  { name: 'build', move: '32' },
  { name: 'cell', move: '4a' },
  { name: 'run', move: '41' },
  { name: 'gap', move: '54v2' },
  { name: 'win', move: 'a5' },
] as const;
