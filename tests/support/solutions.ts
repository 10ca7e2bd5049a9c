import { formatCard } from '../../src/core/card';
import { dealPosition } from '../../src/core/deal';
import { formatPlace, placesOf } from '../../src/core/position';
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

function sentenceOf({ from, to, count }, position) {
  const [source, target] = [from, to].map((at) => {
    const { kind, name } = position[at];
    return {
      pile: `stack ${name - 1}`,
      cell: `freecell ${'abcd'.indexOf(name)}`,
      foundation: 'the foundations',
    }[kind];
  });
  return `Move ${/stack.*stack/.test(source + target) ? `${count} cards` : 'a card'} from ${source} to ${target}`;
}

const inColumns = (cards) => cards.map((card) => (card ? formatCard(card) : '').padStart(4)).join('');
const cellsOf = (position) => inColumns(placesOf(position, 'cell').map(({ cards }) => cards[0]));

const listed = (position) =>
  [
    'Foundations: H-0 C-0 D-0 S-0',
    `Freecells:${cellsOf(position)}`,
    ...placesOf(position, 'pile').map((pile) => `: ${formatPlace(pile)}`),
  ].join('\n');

const pictured = (position) =>
  [
    cellsOf(position).slice(1),
    '--- --- --- --- \n',
    ' --  --  --  --  --  --  --  -- ',
    ...Array.from({ length: 20 }, (_, row) =>
      inColumns(placesOf(position, 'pile').map(({ cards }) => cards[row])).slice(1),
    ),
  ].join('\n');

/** That win in the forms of Freecell Solver: `sentences` for -m, `both` for -p -t -sam, `listed` for -p -t, and `pictured` by default. */
export function solverOutput(form) {
  const steps = SOLVED.positions.map((position, made) => {
    const said = made > 0 ? sentenceOf(SOLVED.moves[made - 1], SOLVED.positions[made - 1]) : '';
    return {
      sentences: said,
      both: `${said}\n\n${listed(position)}`,
      listed: listed(position),
      pictured: pictured(position),
    }[form];
  });
  return `-=-=-=-=-=-=-=-=-=-=-=-\n\n${steps.join('\n\n====================\n\n')}\n\nThis game is solveable.\n`;
}
