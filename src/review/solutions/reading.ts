import { applyMove, liftableCount, refusal } from '../../core/moves';
import { parseMove } from '../../core/notation';
import { isEmpty, placeAt, placesOf, type Position } from '../../core/position';
import { replay, type Fault, type Replay } from '../../core/replay';
import type { Move, Rules } from '../../core/rules';
import { HOMING, nextHome, type Homing } from './homing';
import type { MoveList } from './list';

/** How a list was understood, if not move for move as it is written. `runs` leaves no move out. */
export type Reading = Homing | 'runs';

export const READINGS = [...Object.keys(HOMING), 'runs'] as readonly Reading[];

/** The fault counts the moves as they are written. */
export interface Solution extends Replay {
  readonly reading?: Reading;
}

/** A line as a chain, so that a search can branch from any point of it. */
interface Link {
  readonly position: Position;
  readonly move?: Move;
  readonly before?: Link;
}

interface Way {
  readonly reading: Reading;
  /** Some programs send cards home before the first move. */
  readonly atDeal: boolean;
}

const WAYS: readonly Way[] = [
  ...READINGS.map((reading) => ({ reading, atDeal: false })),
  ...READINGS.slice(0, -1).map((reading) => ({ reading, atDeal: true })),
];

/** Written moves that one reading may try over again, in search of the right lengths of runs. */
const MOST_RETRIES = 20_000;

/** The moves that a token may mean, the likeliest first. To an empty pile, a bare move is the longest run that may go. */
export function meaningsOf(rules: Rules, position: Position, token: string, cells?: number): Move[] {
  const read = parseMove(rules, position, token);
  if (!read.ok) return [];
  const move = read.value;
  if (move.kind !== 'carry' || !/^\d\d$/.test(token) || !isEmpty(placeAt(position, move.to))) return [move];
  const empty = (kind: 'cell' | 'pile'): number => placesOf(position, kind).filter(isEmpty).length;
  const unusedCells = cells === undefined ? 0 : placesOf(position, 'cell').length - cells;
  const most = (Math.max(0, empty('cell') - unusedCells) + 1) * 2 ** (empty('pile') - 1);
  const length = liftableCount(rules, position, placeAt(position, move.from));
  return Array.from({ length }, (_, less) => ({ ...move, count: length - less }))
    .filter((run) => refusal(rules, position, run) === undefined)
    .sort((a, b) => Number(a.count > most) - Number(b.count > most));
}

const after = (rules: Rules, before: Link, move: Move): Link => ({
  position: applyMove(rules, before.position, move),
  move,
  before,
});

function sendHome(rules: Rules, from: Link, reading: Reading): Link {
  let link = from;
  if (reading === 'runs') return link;
  for (let move = nextHome(link.position, reading); move; move = nextHome(link.position, reading))
    link = after(rules, link, move);
  return link;
}

function solutionOf(last: Link, reading: Reading, fault?: Fault): Solution {
  const links: Link[] = [];
  for (let link: Link | undefined = last; link; link = link.before) links.push(link);
  links.reverse();
  const moves = links.flatMap(({ move }) => move ?? []);
  return {
    moves,
    positions: links.map(({ position }) => position),
    end: last.position,
    reading,
    ...(fault && { fault }),
  };
}

/** Takes the likeliest meaning of each move, and with `retries` goes back on those until the list wins. */
function follow(
  rules: Rules,
  start: Position,
  { tokens, cells }: MoveList,
  { reading, atDeal }: Way,
  retries: number,
): Solution {
  const first = atDeal ? sendHome(rules, { position: start }, reading) : { position: start };
  const untried: { readonly done: number; readonly link: Link }[] = [];
  let [done, link, left] = [0, first, tokens.length + retries];
  for (;;) {
    const token = tokens[done];
    const meanings = token === undefined ? [] : meaningsOf(rules, link.position, token, cells);
    const ahead = (retries > 0 ? meanings : meanings.slice(0, 1)).map((move) =>
      sendHome(rules, after(rules, link, move), reading),
    );
    untried.push(...ahead.reverse().map((next) => ({ done: done + 1, link: next })));
    const next =
      (token === undefined && rules.isWon(link.position)) || left-- < 0 ? undefined : untried.pop();
    if (!next) break;
    ({ done, link } = next);
  }
  const token = tokens[done];
  const read = token === undefined ? undefined : parseMove(rules, link.position, token);
  return solutionOf(
    link,
    reading,
    token && read?.ok === false
      ? { code: 'illegal-move', at: done + 1, token, cause: read.reason }
      : undefined,
  );
}

/**
 * The one reader of solutions. A list with no title that is legal as it is written means just that. In FreeCell any
 * other is read in the way that wins, or else in the way that goes furthest.
 */
export function readSolution(rules: Rules, start: Position, list: MoveList): Solution {
  const wins = ({ fault, end }: Replay): boolean => !fault && rules.isWon(end);
  const written = replay(rules, start, list.tokens);
  const isHeaded = (list.title ?? list.layout) !== undefined;
  if (!rules.hasPublishedSolutions || wins(written) || (!written.fault && !isHeaded)) return written;
  const likeliest = WAYS.map((way) => follow(rules, start, list, way, 0));
  const plain = likeliest.find(wins);
  if (plain) return plain;
  // Freecell Solver's -sn does not say how many cards go to an empty pile, and it is not always the most.
  const spellsAllOut = list.tokens.filter((token) => /h$/i.test(token)).length === 52;
  for (const way of WAYS.filter(({ reading, atDeal }) => !atDeal && (reading === 'runs') === spellsAllOut)) {
    const searched = follow(rules, start, list, way, spellsAllOut ? MOST_RETRIES : MOST_RETRIES / 20);
    if (wins(searched)) return searched;
  }
  const reach = ({ fault }: Replay): number => fault?.at ?? Infinity;
  const all: Solution[] = isHeaded ? [...likeliest, written] : [written, ...likeliest];
  return all.reduce((best, one) => (reach(one) > reach(best) ? one : best));
}
