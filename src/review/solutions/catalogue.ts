import { applyMove, liftableCount, refusal } from '../../core/moves';
import { parseMove } from '../../core/notation';
import { isEmpty, placeAt, placesOf, type Position } from '../../core/position';
import { replay } from '../../core/replay';
import type { Move, Rules } from '../../core/rules';
import { follow, furthest, wins, type Followed, type Way } from './follow';
import { nextHome, READINGS, type Reading } from './homing';
import type { MoveList } from './list';

/* Lists as the catalogues write them, which leave out the cards that go home by themselves. */

/** Written moves that one reading may try over again, in search of the right lengths of runs. */
const MOST_RETRIES = 1000;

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

function sentHome(rules: Rules, position: Position, reading: Reading): Move[] {
  const move = reading !== 'runs' && nextHome(position, reading);
  return move ? [move, ...sentHome(rules, applyMove(rules, position, move), reading)] : [];
}

/** A list with no title that is legal as written means just that. Any other is read so as to win, or to go furthest. */
export function readCatalogued(rules: Rules, start: Position, list: MoveList): Followed {
  const { tokens, cells } = list;
  const written = replay(rules, start, tokens);
  const isHeaded = (list.title ?? list.layout) !== undefined;
  if (wins(rules, written) || (!written.fault && !isHeaded)) return written;
  const wayOf = (reading: Reading): Way => ({
    reading,
    tokens,
    meanings: (position, token) =>
      meaningsOf(rules, position, token, cells).map((move) => [
        move,
        ...sentHome(rules, applyMove(rules, position, move), reading),
      ]),
  });
  const homing = READINGS.filter((reading) => reading !== 'runs');
  // Some programs send cards home before the first move.
  const early = homing.map((reading) => ({ ...wayOf(reading), opening: sentHome(rules, start, reading) }));
  const likeliest = [...READINGS.map(wayOf), ...early].map((way) => follow(rules, start, way, 0));
  const plain = likeliest.find((line) => wins(rules, line));
  if (plain) return plain;
  for (const reading of homing) {
    const searched = follow(rules, start, wayOf(reading), MOST_RETRIES);
    if (wins(rules, searched)) return searched;
  }
  return furthest(isHeaded ? [...likeliest, written] : [written, ...likeliest]);
}
