import * as v from 'valibot';
import { writeSchema, type Write } from './write';

/*
 * A browser abandons an IndexedDB transaction when its page closes. So each write is first noted in
 * localStorage, which is synchronous, and the next page to open finishes any that was cut short.
 */

const PREFIX = 'spidercells:unsaved:';

const keyOf = (write: Write): string => PREFIX + write.spareId;

/** The journal is a safety net. Where localStorage is blocked or full, saving goes on without it. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function noteWrite(write: Write): void {
  attempt(() => {
    localStorage.setItem(keyOf(write), JSON.stringify(write));
  });
}

function readNote(key: string): Write | undefined {
  return attempt(() => v.parse(writeSchema, JSON.parse(localStorage.getItem(key) ?? '')));
}

/** Strikes a finished write out, unless a later one has taken its place. */
export function strikeWrite(write: Write): void {
  const noted = readNote(keyOf(write))?.record;
  const { stamp, elapsedMs } = write.record;
  if (noted?.stamp.revision === stamp.revision && noted.elapsedMs === elapsedMs)
    localStorage.removeItem(keyOf(write));
}

export function unfinishedWrites(): Write[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => readNote(key) ?? [])
    .sort((a, b) => a.record.updatedAt - b.record.updatedAt);
}
