import { faceOf } from '../../../core/layout-text';
import { fail, ok } from '../../../core/result';
import type { CardMove, Form } from './form';
import { CARD, isCardRow, type Line } from './lines';
import { formatPrinted, isPositionLine, positionsIn } from './positions';

/* Patsolve, whose moves name cards: "AH out", "9S to TD", "QH to temp" and "4H to empty pile". */

/** A line may have several, as in a command's argument, and each may have its number. */
const MOVES = new RegExp(
  String.raw`(?:\d{1,5}[.):]? )?((${CARD}) (?:out|to (temp|empty pile|${CARD})))(?: |$)`,
  'giy',
);

const CHATTER =
  /^(\w+ (any card may|only Kings are allowed to) start a pile|\d+ work piles \d+ temp cells|A winner|\d+ moves|No (solution|shorter solutions)|(Ran o|O)ut of memory|Failed to solve|\d+ (positions generated|unique positions)|(Mem_remain|remaining_memory) = \d+)\.?$/i;

const PLACES: Readonly<Record<string, CardMove['to']>> = {
  out: 'foundation',
  temp: 'cell',
  'empty pile': 'pile',
};

const isMoves = ({ text }: Line): boolean => text.replace(MOVES, '') === '';

/** The layout ends in `---`. Its first versions print bare lines: the piles, the cells and then the foundations. */
function layoutIn(head: readonly Line[]): string | undefined {
  const [printed] = positionsIn(head);
  const end = head.find(({ text }) => text === '---')?.number;
  if (printed || end === undefined) return printed && formatPrinted(printed);
  const rows = (isWanted: (above: number) => boolean): string[][] =>
    head.filter((line) => isCardRow(line) && isWanted(end - line.number)).map(({ text }) => text.split(' '));
  return formatPrinted({ piles: rows((above) => above > 2), cells: rows((above) => above === 2).flat() });
}

export const PATSOLVE: Form = {
  program: 'Patsolve',
  claims: (lines) => lines.some((line) => isMoves(line) || /^\d+ work piles/.test(line.text)),
  writes: (line) => isMoves(line) || CHATTER.test(line.text) || isPositionLine(line),
  moveLike: new RegExp(String.raw`^(${CARD}( \S+){1,2}$|\S\S (to|out)\b)`, 'i'),
  read(lines) {
    const end = lines.findLastIndex(({ text }) => text === '---') + 1;
    const written = lines.slice(end).filter(({ text }) => !CHATTER.test(text));
    const cut = written.find((line) => !isMoves(line));
    if (cut) return fail({ code: 'unreadable', line: cut });
    const moves = lines.filter(isMoves).flatMap(({ text }) => [...text.matchAll(MOVES)]);
    const steps = moves.flatMap(([, , name = '', target = 'out']) => {
      const [card, to] = [faceOf(name), PLACES[target.toLowerCase()] ?? faceOf(target)];
      return card && to ? { card, to } : [];
    });
    return ok({ tokens: moves.map(([, token = '']) => token), steps, layout: layoutIn(lines.slice(0, end)) });
  },
};
