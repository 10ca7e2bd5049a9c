import type { GameRecord } from '../../play/record';
import { sameGame } from '../write';

/* One game can turn up at several stages, or played on in two ways from two copies of a backup. */

const BRANCH = '~';

/** The id that a game had before an import had to keep two versions of it. */
export const rootId = (id: string): string => id.split(BRANCH, 1)[0] ?? id;

export function freeId(id: string, isTaken: (id: string) => boolean): string {
  let free = id;
  for (let branch = 2; isTaken(free); branch++) free = `${rootId(id)}${BRANCH}${branch}`;
  return free;
}

const placeOf = ({ origin }: GameRecord): number => (origin.kind === 'race' ? (origin.place ?? 0) : 0);

/** Without an undo, only the last step can have been changed. */
const keepsLine = (earlier: GameRecord, later: GameRecord): boolean =>
  later.cursor >= earlier.cursor &&
  earlier.steps.slice(0, Math.max(0, earlier.cursor - 1)).every((step, index) => step === later.steps[index]);

/** Whether playing on from `earlier` could have led to `later`. After an undo the line can be anything. */
export function leadsTo(earlier: GameRecord, later: GameRecord): boolean {
  if (earlier.game !== later.game || earlier.deal !== later.deal) return false;
  if (earlier.undos > later.undos || earlier.hints > later.hints || (earlier.assisted && !later.assisted))
    return false;
  if (sameGame(earlier, later)) return placeOf(earlier) <= placeOf(later);
  if (earlier.status === 'won' || earlier.elapsedMs > later.elapsedMs) return false;
  const isLater = later.updatedAt >= earlier.updatedAt;
  if (later.undos > earlier.undos && isLater) return true;
  return keepsLine(earlier, later) && (isLater || later.cursor > earlier.cursor);
}

/** That one could have led to the other does not prove that it did, so a longer line is never given up for it. */
export const mayReplace = (stored: GameRecord, incoming: GameRecord): boolean =>
  leadsTo(stored, incoming) && (incoming.status === 'won' || incoming.steps.length >= stored.cursor);
