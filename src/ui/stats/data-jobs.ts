import { proxy, wrap, type Remote } from 'comlink';
import { fail, ok, type Result } from '../../core/result';
import type { Explained } from '../../i18n/explain';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { eraseEverything } from '../../storage/archive';
import type { SitePage } from '../shell/site-page';
import { today } from '../shell/today';
import type { Jobs, Report } from './worker';
import JobWorker from './worker?worker';

/** A game in a backup may be refused for any reason that a move may. */
export const PROBLEMS = { ...t.problem.of, ...t.data.problem };

type Outcome<T> = Promise<Result<T, Explained<typeof PROBLEMS>>>;

/** Resolves to what is said of a job that is done. */
export type Job = (report: Report) => Outcome<string>;

/** Long enough for any browser to have started the download. */
const DOWNLOAD_LIFE_MS = 60_000;

function download(file: Blob, name: string): void {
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

export async function exportBackup({ store }: SitePage, report: Report): Outcome<string> {
  const made = await inWorker(async (jobs) => jobs.exportBackup(proxy(report), store.unsaved));
  if (!made.ok) return made;
  const { file, games, tries, unreadable, isTooLarge } = made.value;
  download(file, `spidercells-backup-${today.value}.json`);
  const damaged = unreadable > 0 && t.data.holdsDamaged({ unreadable });
  return ok(
    sentences(
      t.data.madeBackup({ games }),
      tries > 0 && t.data.holdsTries({ tries }),
      damaged,
      isTooLarge && t.data.tooLargeToImport(),
    ),
  );
}

export async function exportHistory({ store }: SitePage): Outcome<string> {
  const made = await inWorker(async (jobs) => jobs.exportHistory(store.unsaved));
  if (made.ok) download(made.value, `spidercells-history-${today.value}.csv`);
  return made.ok ? ok(t.data.madeHistory()) : made;
}

export async function importBackup({ changed }: SitePage, file: File, report: Report): Outcome<string> {
  const result = await inWorker(async (jobs) => jobs.importBackup(file, proxy(report)));
  if (!result.ok) return result;
  await changed('saved');
  const merged = result.value;
  return ok(
    sentences(
      t.data.added(merged),
      merged.updated > 0 && t.data.updated(merged),
      merged.alreadyHere > 0 && t.data.alreadyHere(merged),
      merged.tries > 0 && t.data.addedTries(merged),
      merged.settings > 0 && t.data.restored(merged),
    ),
  );
}

export async function erase({ database, changed }: SitePage): Outcome<string> {
  if (!(await eraseEverything(database))) return fail({ code: 'storage-unreachable' });
  await changed('erased');
  return ok(t.data.erased());
}
