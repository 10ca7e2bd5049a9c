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

export interface LessonStep {
  readonly title: string;
  readonly text: string;
  /** In notation. Any cell will do for `a`, and whichever was chosen stands for it afterwards. */
  readonly move: string;
}

export const LESSON_STEPS: readonly LessonStep[] = [
  {
    title: 'Build down, changing colour',
    text: 'Put the red 7 on the black 8. Drag it there, or just tap it.',
    move: '32',
  },
  {
    title: 'Use a cell',
    text: 'Ticked piles are in order, but the 2 spoils its own. Move it to a cell, which holds any one card.',
    move: '4a',
  },
  {
    title: 'Move a long run',
    text: 'A run of any length is one move. Take the red 10, with all its cards, to the black jack.',
    move: '41',
  },
  {
    title: 'Fill an empty pile',
    text: 'It takes any card or run. Move the red king there, with its queen.',
    move: '54v2',
  },
  {
    title: 'Win with the cells empty',
    text: 'Every pile is now one run, so only the cell is left. Put the 2 on the black 3 to win.',
    move: 'a5',
  },
];
