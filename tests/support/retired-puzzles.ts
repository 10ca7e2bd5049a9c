import { readFileSync } from 'node:fs';
import type { RatedPuzzle } from '../../src/play/puzzle';
import { puzzlesIn, type Row } from '../../src/puzzles/shipped';

const file = new URL('../fixtures/retired-puzzles.json', import.meta.url);
const rows = JSON.parse(readFileSync(file, 'utf8')) as Record<string, Row>;

/** The puzzles that have been taken out of the set, as players' tries still hold them. */
export const RETIRED: RatedPuzzle[] = Object.entries(rows).map(([id, row]) => ({
  ...puzzlesIn([row])[0]!,
  id,
}));
