import { rowsOf } from '../clearing';
import { dealPosition } from '../deal';
import { isGap, isStray, type Order, type Row, type Written } from '../layout-text';
import { placesOf, stockOf, type Place, type Position } from '../position';
import { fail, ok, type Result } from '../result';
import type { Rules } from '../rules';
import { columnsOf, hasHole, readAcross } from './columns';
import { deckForm } from './deck';
import { isTable, nameOf, type Line } from './lines';
import { atLine, type LayoutProblem } from './problem';

/* Which place each line's cards belong to. */

type Reading = Result<Written, LayoutProblem>;

const sizesOf = (lines: readonly Line[]): number[] => lines.map(({ words }) => words.length);

const isBare = (lines: readonly Line[]): boolean => lines.every(({ label }) => label === undefined);

/** A line without a number is the next pile. Blank lines are empty piles, if there are piles to spare for them all. */
function readDown(piles: readonly Place[], lines: readonly Line[]): Reading {
  const rows: Row[] = [];
  const [top = 0, bottom = 0] = [lines[0]?.line, lines.at(-1)?.line];
  const countsBlanks = isBare(lines) && bottom - top < piles.length;
  const isFromZero = lines[0]?.label === '0' && lines[1]?.label === '1';
  for (const { label, line, words } of lines) {
    const pile = label
      ? piles[isFromZero ? Number(label) : (Number(label) || 10) - 1]
      : countsBlanks
        ? piles[line - top]
        : piles.find(({ name }) => !rows.some((row) => row.name === name));
    // A stray line would otherwise show only as one pile too many.
    const [stray, place] = [words.find(isStray), pile ?? piles.at(-1)];
    if (stray && place) return fail(atLine(line, { code: 'unknown-card', text: stray.text, place }));
    if (pile) rows.push({ name: pile.name, line, words });
    else if (lines.length >= 2 * piles.length) return fail({ code: 'several-layouts' });
    else if (!words.every(isGap)) return fail(atLine(line, { code: 'too-many-piles', most: piles.length }));
  }
  return ok({ rows });
}

/** Piles that lie over one another are written as their rows, or all on one line. */
function readSpots(rows: readonly (readonly Place[])[], lines: readonly Line[]): Reading {
  const [piles, words] = [rows.flat(), lines.flatMap((line) => line.words)];
  // A word that is no card would otherwise show only as a row of the wrong length.
  const stray = words.find(isStray);
  const place = stray && piles[Math.min(words.indexOf(stray), piles.length - 1)];
  if (place) return fail(atLine(stray.line, { code: 'unknown-card', text: stray.text, place }));
  const [found, needed] = [sizesOf(lines).join(', ') || '0', rows.map(({ length }) => length).join(', ')];
  const odd = lines.find(({ words }, row) => words.length !== rows[row]?.length);
  // The lowest rows may have gone, and be left out.
  if ((odd || lines.length === 0) && found !== String(piles.length))
    return fail(atLine(odd?.line ?? 0, { code: 'wrong-rows', found, needed }));
  return ok({ rows: piles.map(({ name }, at) => ({ name, line: 0, words: words.slice(at, at + 1) })) });
}

/** Lines may be piles or rows. Where their shape does not tell, the writer must. */
function readPiles(piles: readonly Place[], lines: readonly Line[], order: Order | undefined): Reading {
  const sizes = sizesOf(lines);
  const dealtRows = Array.from(
    { length: Math.max(...piles.map(({ cards }) => cards.length)) },
    (_, depth) => piles.filter(({ cards }) => cards[depth]).length,
  );
  const isDealt = String(sizes) === String(dealtRows);
  const across = readAcross(piles, lines, isDealt);
  const hasHoles = isBare(lines) && lines.some(hasHole);
  const isFull = sizes[0] === piles.length;
  const isAcross = (): boolean | undefined => {
    if (lines.length === piles.length && !isBare(lines)) return false;
    if (String(sizes) === String(piles.map(({ cards }) => cards.length))) return isDealt && order === 'rows';
    if (isDealt && lines.length !== piles.length) return !lines.every(({ label }) => label === '');
    if (!across.ok) {
      const isMostlyFull = 2 * sizes.filter((size) => size === piles.length).length > lines.length + 1;
      if (order !== 'piles' && isBare(lines) && isMostlyFull && lines.length !== piles.length) return true;
      return hasHoles ? order && order === 'rows' : false;
    }
    if (lines.length > piles.length || (isFull && across.value.hasGaps)) return true;
    if (order) return order === 'rows';
    if (hasHoles && across.value.hasGaps) return true;
    return isBare(lines) && lines.length > 1 && (isFull || hasHoles || across.value.hasGaps)
      ? undefined
      : false;
  };
  const choice = isAcross();
  if (choice === undefined) return fail({ code: 'rows-or-piles' });
  return choice ? across : readDown(piles, lines);
}

function readTable(
  rules: Rules,
  dealt: Position,
  lines: readonly Line[],
  isAlone: boolean,
  order?: Order,
): Reading {
  const [piles, rows] = [placesOf(dealt, 'pile'), rowsOf(dealt)];
  const words = lines.flatMap((line) => line.words);
  const mayBeDeck =
    isAlone && Math.abs(words.length - dealt.flatMap(({ cards }) => cards).length) < 4 && isBare(lines);
  if (rows) return mayBeDeck ? ok(deckForm(rules, words, 'rows')) : readSpots(rows, lines);
  // A deck that runs over several lines fills all but the last alike.
  const [first = 0, ...others] = sizesOf(lines).slice(0, -1);
  const isWrapped = first !== piles.length && others.every((size) => Math.abs(size - first) < 2);
  if (!mayBeDeck || !isWrapped || Math.abs(lines.length - piles.length) < 2 || words.some(isStray))
    return readPiles(piles, lines, order);
  return order ? ok(deckForm(rules, words, order)) : fail({ code: 'rows-or-piles' });
}

/** A gap or a wide space passes over a cell, since moves name the cells. */
function readCells(dealt: Position, { label = '', line, words }: Line): Result<Row[], LayoutProblem> {
  const cells = placesOf(dealt, 'cell');
  const cards = words.filter((word) => !isGap(word));
  if (cells.length === 0) return ok([{ name: label, line, words }]);
  const spaced = columnsOf(words.map((word) => ({ ...word, lead: word.lead?.replace(/[^ ]/g, '') ?? '' })));
  const columns = [spaced, [...words.keys()]]
    .map((all) => all.filter((_, at) => cards.some((card) => card === words[at])))
    .find((all) => all.every((column) => column < cells.length));
  const stray = cards.find(isStray);
  if (stray) return ok([{ name: cells[0]?.name ?? '', line, words: [stray] }]);
  if (!columns) return fail(atLine(line, { code: 'too-many-cells', most: cells.length }));
  return ok(cards.map((card, at) => ({ name: cells[columns[at] ?? 0]?.name ?? '', line, words: [card] })));
}

/** The table says how many passes are left with this one, and other programs how many redeals. */
function passOn(dealt: Position, { label, line, words }: Line): Written['pass'] {
  const count = words.length === 1 || words[1]?.text === 'of' ? Number(words[0]?.text) : NaN;
  const recycles = stockOf(dealt)?.passesLeft ?? 0;
  if (label === 'pass' || label === 'passes') return { line, number: label === 'pass' ? count : NaN };
  return { line, number: recycles === Infinity ? 1 : recycles + (label === 'passes left' ? 2 : 1) - count };
}

export function writtenOn(rules: Rules, lines: readonly Line[], hasMarks: boolean, order?: Order): Reading {
  const dealt = dealPosition(rules, 1);
  const others = lines.filter((line) => !isTable(line) && !line.words.every(isGap));
  const table = readTable(rules, dealt, lines.filter(isTable), others.length === 0, order);
  if (!table.ok) return table;
  const rows = [...table.value.rows];
  let pass: Written['pass'];
  for (const line of others) {
    const { label = '' } = line;
    const name = nameOf(label);
    if (name === 'pass') pass = passOn(dealt, line);
    else if (name === 'cells') {
      const cells = readCells(dealt, line);
      if (!cells.ok) return cells;
      rows.push(...cells.value);
      // Other programs call the waste a foundation where cards are played onto it.
    } else rows.push({ ...line, label, name: name === 'h' && rules.clears === 'neighbours' ? 'w' : name });
  }
  return ok({ ...table.value, rows, hasMarks, pass });
}
