import type { Position } from '../../core/position';
import { ones } from '../../solver/cards';
import { PairSpace } from '../../solver/clearing/pairs';
import type { Removals } from '../../solver/clearing/removals';
import { lengthOf, Seeker } from '../../solver/clearing/seeker';
import { Entries, ENTRY, REST, STEP, TABLE, TIME } from '../../solver/clearing/steps';

const MOST_BYTES = 20_000_000;
/** A position of this search takes far less time than one of the first pass. */
const SHORTENING = 10;

/** The steps that clear most of a table that cannot be won, among so many positions. */
function salvage(position: Position, removals: Removals, positions: number): number[] {
  const space = new PairSpace(position, true, removals);
  const open = [{ state: space.start, steps: [] as number[] }];
  const met = new Set<string>();
  const entries = new Entries();
  let best = open[0]!;
  for (const { state, steps } of open) {
    entries.end = 0;
    space.expand(...state, entries);
    for (let at = 0, { words } = entries; at < entries.end; at += ENTRY) {
      const next = {
        state: [words[at + TABLE]!, words[at + REST]!, words[at + TIME]!] as const,
        steps: [...steps, words[at + STEP]!],
      };
      if (ones(next.state[0]) < ones(best.state[0])) best = next;
      if (open.length < positions && met.size < met.add(next.state.join()).size) open.push(next);
    }
  }
  return best.steps;
}

/** Once the whole stock has been seen, the coach knows all that the solver does. It shortens a win for as long as its effort lasts. */
export function planKnownGame(
  position: Position,
  removals: Removals,
  positions: number,
): { kind: 'wins' | 'salvages' | 'stuck'; steps: number[] } {
  const seeker = new Seeker(new PairSpace(position, false, removals), MOST_BYTES);
  const seek = (moves?: number, mostWork = Infinity): number[] | undefined => {
    for (const search = seeker.seek(moves); seeker.work < mostWork;) {
      const { done, value } = search.next();
      if (done) return value;
    }
    return undefined;
  };
  let win: number[] | undefined;
  for (let steps = seek(); steps; steps = seek(lengthOf(steps) - 1, positions * SHORTENING)) win = steps;
  const steps = win ?? salvage(position, removals, positions);
  return { kind: win ? 'wins' : steps.length > 0 ? 'salvages' : 'stuck', steps };
}
