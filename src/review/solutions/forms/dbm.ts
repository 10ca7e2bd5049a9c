import { parseCard } from '../../../core/card';
import { fail, ok } from '../../../core/result';
import type { CardMove, Form } from './form';
import { formatPrinted, isPositionLine, positionsIn, type Printed } from './positions';

/*
 * Freecell Solver's DBM solver. It sorts the piles and cells anew after each move, so a move's numbers count only in
 * the position above it. It also sends cards home without saying so, which the next position shows.
 */

const MOVE = /^(Column|Freecell) (\d) ?-> ?(Column|Freecell|Foundation) (\d)$/i;

const CHATTER =
  /^(={2}$|-{8}$|END$|Success!|Intractable\.|Could not solve successfully|INFO: |Reached (\d|Max)|>>>Queue Stats|Mark\+Sweep |(instance_run|handle_and_destroy)_\w+ |[\w -]{1,40} for curr_depth=)/i;

function moveIn({ piles, cells }: Printed, text: string): CardMove | undefined {
  const [, source, from, target, to] = MOVE.exec(text.toLowerCase()) ?? [];
  const held = cells.filter(Boolean);
  // A lone card is found even if the spaces before it were squeezed out.
  const inCell = held.length === 1 ? held[0] : cells[Number(from)];
  const card = parseCard((source === 'column' ? piles[Number(from)]?.at(-1) : inCell) ?? '');
  const slot = Number(to);
  if (!card || target === 'foundation') return card && { card, to: 'foundation' };
  if (target === 'freecell') return { card, to: 'cell', slot };
  return piles[slot] && { card, to: parseCard(piles[slot].at(-1) ?? '') ?? 'pile', slot };
}

export const DBM: Form = {
  program: 'Freecell Solver',
  claims: (lines) => lines.some(({ text }) => MOVE.test(text) || text.startsWith('>>>Queue Stats')),
  writes: (line) => MOVE.test(line.text) || CHATTER.test(line.text) || isPositionLine(line),
  moveLike: /->/,
  last: /^(END$|Intractable|Could not solve)/i,
  read(lines) {
    const positions = positionsIn(lines);
    const starts = new Map(positions.map((position) => [position.line, position]));
    const steps: (CardMove | Printed)[] = [];
    const tokens: string[] = [];
    for (const line of lines) {
      const [position, above] = [starts.get(line), steps.at(-1)];
      if (position) steps.push(position);
      if (!MOVE.test(line.text)) continue;
      const move = above && 'piles' in above && moveIn(above, line.text);
      if (!move) return fail({ code: 'unreadable', line });
      steps.push(move);
      tokens.push(line.text);
    }
    return ok({ tokens, steps, layout: positions[0] && formatPrinted(positions[0]) });
  },
};
