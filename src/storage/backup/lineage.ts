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

/** Whether playing on from `earlier` could have led to `later`, so that keeping only that one loses nothing. */
export function leadsTo(earlier: GameRecord, later: GameRecord): boolean {
  if (earlier.game !== later.game || earlier.deal !== later.deal) return false;
  if (earlier.undos > later.undos || earlier.hints > later.hints || (earlier.assisted && !later.assisted))
    return false;
  if (sameGame(earlier, later)) return true;
  if (earlier.status === 'won' || earlier.elapsedMs > later.elapsedMs) return false;
  // After an undo the line can be anything. Without one, only the last step can have been changed.
  if (later.undos > earlier.undos) return true;
  const kept = earlier.steps.slice(0, Math.max(0, earlier.cursor - 1));
  const hasGoneOn =
    later.cursor > earlier.cursor ||
    (later.cursor === earlier.cursor && later.updatedAt >= earlier.updatedAt);
  return hasGoneOn && kept.every((step, index) => step === later.steps[index]);
}
