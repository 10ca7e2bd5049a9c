import { proxy, wrap, type Remote } from 'comlink';
import { numberOf } from '../../../core/deal';
import { fail, ok, type Result } from '../../../core/result';
import type { Explained } from '../../../i18n/explain';
import { sentences } from '../../../i18n/joining';
import { t } from '../../../i18n/t';
import type { Merged } from '../../../storage/merge/backup';
import type { SitePage } from '../site-page';
import { reloadIfStale } from '../../shell/stale';
import { today } from '../../shell/today';
import type { Jobs, Report } from './data-worker';
import JobWorker from './data-worker?worker';

/** A game in a backup may be refused for any reason that a move may. */
export const PROBLEMS = { ...t.problem.of, ...t.data.problem };

type Outcome<T> = Promise<Result<T, Explained<typeof PROBLEMS>>>;

/** Resolves to what is said of a job that is done. */
export type Job = (report: Report) => Outcome<string>;

/** Long enough for any browser to have started the download. */
const DOWNLOAD_LIFE_MS = 60_000;

export function download(file: Blob, name: string): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, DOWNLOAD_LIFE_MS);
}

/** A worker for each job, so that its memory is given back afterwards. */
async function inWorker<T>(job: (jobs: Remote<Jobs>) => Outcome<T>): Outcome<T> {
  const worker = new JobWorker();
  worker.onerror = reloadIfStale;
  const ended = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      worker.addEventListener('error', reject);
      // Frozen with a page that is kept for the Back button, it would hold its stores locked.
      addEventListener('pagehide', reject, { signal: ended.signal });
      job(wrap<Jobs>(worker)).then(resolve, reject);
    });
  } catch {
    return fail({ code: 'worker-failed' });
  } finally {
    worker.terminate();
    ended.abort();
  }
}

export const backupName = (ending: 'json' | 'txt'): string => `spidercells-backup-${today.value}.${ending}`;

export async function makeBackup({ store }: SitePage, report: Report): Outcome<{ file: Blob; said: string }> {
  const made = await inWorker(async (jobs) => jobs.exportBackup(proxy(report), store.unsaved));
  if (!made.ok) return made;
  const { file, games, tries, unreadable, isTooLarge } = made.value;
  const said = sentences(
    t.data.madeBackup({ games }),
    tries > 0 && t.data.holdsTries({ tries }),
    unreadable > 0 && t.data.holdsDamaged({ unreadable }),
    isTooLarge && t.data.tooLargeToImport(),
  );
  return ok({ file, said });
}

export async function exportBackup(page: SitePage, report: Report): Outcome<string> {
  const made = await makeBackup(page, report);
  if (made.ok) download(made.value.file, backupName('json'));
  return made.ok ? ok(made.value.said) : made;
}

export async function exportHistory({ store }: SitePage): Outcome<string> {
  const made = await inWorker(async (jobs) => jobs.exportHistory(store.unsaved));
  if (made.ok) download(made.value, `spidercells-history-${today.value}.csv`);
  return made.ok ? ok(t.data.madeHistory()) : made;
}

/** With `revives`, the file's games come in even if they have been deleted since. */
export async function importBackup(
  { changed }: SitePage,
  file: Blob,
  revives: boolean,
  report: Report,
): Outcome<Merged> {
  const result = await inWorker(async (jobs) => jobs.importBackup(file, revives, proxy(report)));
  if (result.ok) await changed('saved');
  return result;
}

export const describeImport = (merged: Merged): string =>
  sentences(
    t.data.added(merged),
    merged.updated > 0 && t.data.updated(merged),
    merged.alreadyHere > 0 && t.data.alreadyHere(merged),
    merged.forked[0] && t.data.forked({ count: merged.forked.length, deal: numberOf(merged.forked[0].deal) }),
    merged.removed > 0 && t.data.removed(merged),
    merged.leftOut > 0 && t.data.leftOut(merged),
    merged.kept > 0 && t.data.kept(merged),
    merged.tries > 0 && t.data.addedTries(merged),
    merged.settings > 0 && t.data.restored(merged),
  );
