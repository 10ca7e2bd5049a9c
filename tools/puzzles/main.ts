// Adds the puzzles of any kind that the set lacks, and never changes one that is there. Run as `npm run puzzles`.
import { readFileSync, writeFileSync } from 'node:fs';
import { puzzlesIn, type Row } from '../../src/puzzles/shipped';
import { KINDS } from './kinds';
import { puzzlesOfKind } from './make';

const file = new URL('../../src/puzzles/shipped.json', import.meta.url);
const rows = JSON.parse(readFileSync(file, 'utf8')) as (Row | null)[];

let wanted = 0;
for (const [place, kind] of KINDS.entries()) {
  wanted += kind.count;
  if (rows.length >= wanted) continue;
  rows.push(...puzzlesOfKind(kind, place, puzzlesIn(rows)));
  writeFileSync(file, `[\n${rows.map((row) => JSON.stringify(row)).join(',\n')}\n]\n`);
  console.log(`${kind.game}, ${kind.goal}: ${rows.length} puzzles so far.`);
}
