import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { dealPosition } from '../../src/core/deal';
import { gameOf, lineOf, winOf } from './games';

/** A win of FreeCell deal 100 in 91 moves, as a catalogue would print it. */
export const CATALOGUED = `#100 Anonymous
72 63 8a 86 67 81 46 38 54 3b
32 73 17 75 1h 15 17 82 78 78
58 47 a4 37 56 46 32 1a b1 45
6h 4b 41 a4 62 61 36 3h 24 23
6h 6h 7h 56 2a
`;

const { rules } = gameOf('freecell');
export const SOLVED = lineOf(rules, dealPosition(rules, 1), winOf('freecell', 1));

const unpacked = (path: string): string =>
  gunzipSync(readFileSync(`tests/fixtures/${path}.txt.gz`)).toString();

/** What `make-microsoft-freecell-board -t 1 | fc-solve OPTIONS` printed. */
export const solverOutput = (options: string): string =>
  unpacked(`fc-solve/${options.slice(1).replaceAll(' ', '')}`);

/** A solution of one of our deals, named `FORM-GAME-DEAL`, or for fc-solve `GAME-DEAL-OPTIONS`. */
export const solutionSample = (name: string): string => unpacked(`solutions/${name}`);
