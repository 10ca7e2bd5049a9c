import { proxy, wrap, type Remote } from 'comlink';
import { fail, ok, type Result } from '../../core/result';
import { plural } from '../../core/words';
import { eraseEverything } from '../../storage/archive';
import type { Merged } from '../../storage/backup/merge';
import { fill, find, onActions } from '../kit/elements';
import { confirmSheet } from '../kit/sheets';
import type { SitePage } from '../shell/site-page';
import { today } from '../shell/today';
import type { Jobs, Report } from './worker';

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
async function inWorker<T>(job: (jobs: Remote<Jobs>) => Promise<Result<T>>): Promise<Result<T>> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const ended = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      worker.addEventListener('error', reject);
      // Frozen with a page that is kept for the Back button, it would hold its stores locked.
      addEventListener('pagehide', reject, { signal: ended.signal });
      job(wrap<Jobs>(worker)).then(resolve, reject);
    });
  } catch {
    return fail('The app could not finish this. Reload the page and try again.');
  } finally {
    worker.terminate();
    ended.abort();
  }
}

function mergedWords({ added, updated, alreadyHere, settings }: Merged): string {
  return [
    added > 0 ? `Added ${plural(added, 'game')}.` : 'No new games.',
    updated > 0 && `Brought ${plural(updated, 'game')} up to date.`,
    alreadyHere > 0 && `${plural(alreadyHere, 'game')} ${alreadyHere === 1 ? 'was' : 'were'} already here.`,
    settings > 0 && `Restored ${plural(settings, 'setting')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Export, import and erase, one at a time, each ending in a sentence about what happened. */
export function wireDataPanel({ database, store, changed }: SitePage): void {
  const panel = find('#data', HTMLElement);
  const bar = find('progress', HTMLProgressElement, panel);
  const chooser = find('input[type="file"]', HTMLInputElement, panel);
  const say = (words: string, isProblem = false): void => {
    fill(panel, { report: words });
    panel.classList.toggle('has-problem', isProblem);
  };
  const report: Report = proxy((doing: string, percent: number): void => {
    // A worker's last reports can arrive after its result.
    if (bar.hidden) return;
    say(doing);
    bar.value = percent;
  });
  const setBusy = (isBusy: boolean): void => {
    bar.hidden = !isBusy;
    bar.removeAttribute('value');
    for (const button of panel.querySelectorAll('button'))
      button.setAttribute('aria-disabled', String(isBusy));
  };
  const run = async (doing: string, ifFailed: string, job: () => Promise<Result<string>>): Promise<void> => {
    if (!bar.hidden) return;
    setBusy(true);
    say(doing);
    // A tab may have closed in the middle of a write since this page opened.
    await store.recover();
    const result = await job();
    setBusy(false);
    say(result.ok ? result.value : `${result.reason} ${ifFailed}`, !result.ok);
    find('[data-field="report"]', HTMLElement, panel).scrollIntoView({ block: 'nearest' });
  };

  const exportBackup = async (): Promise<Result<string>> => {
    const made = await inWorker((jobs) => jobs.exportBackup(report));
    if (!made.ok) return made;
    const { file, games, unreadable, isTooLarge } = made.value;
    download(file, `spidercells-backup-${today()}.json`);
    const damaged =
      unreadable > 0
        ? ` It also holds ${plural(unreadable, 'damaged record')}, which import will pass over.`
        : '';
    const large = isTooLarge ? ' It is over 100 MB, which is more than this version can import.' : '';
    return ok(`Made a backup of ${plural(games, 'game')}.${damaged}${large}`);
  };
  const exportHistory = async (): Promise<Result<string>> => {
    const made = await inWorker((jobs) => jobs.exportHistory());
    if (made.ok) download(made.value, `spidercells-history-${today()}.csv`);
    return made.ok ? ok('Made a CSV file of your history.') : made;
  };
  const importBackup = async (file: File): Promise<Result<string>> => {
    const merged = await inWorker((jobs) => jobs.importBackup(file, report));
    if (merged.ok) await changed('saved');
    return merged.ok ? ok(mergedWords(merged.value)) : merged;
  };
  const erase = async (): Promise<Result<string>> => {
    if (!(await eraseEverything(database))) return fail('Storage could not be reached.');
    await changed('erased');
    return ok('Everything is erased.');
  };
  const askToErase = async (): Promise<void> => {
    if (bar.hidden && (await confirmSheet('erase'))) await run('Erasing…', 'Nothing was erased.', erase);
  };

  chooser.addEventListener('change', () => {
    const [file] = chooser.files ?? [];
    // So that choosing the same file again is a change.
    chooser.value = '';
    if (file) void run('Reading the file…', 'Nothing was changed.', importBackup.bind(null, file));
  });
  onActions({
    'export-backup': () => void run('Making the backup…', 'No file was made.', exportBackup),
    'export-history': () => void run('Making the file…', 'No file was made.', exportHistory),
    import: () => {
      if (bar.hidden) chooser.click();
    },
    erase: () => void askToErase(),
  });
}
