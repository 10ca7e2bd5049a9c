import { signal } from '@preact/signals-core';
import { explainFrom } from '../../i18n/explain';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { PuzzleStore } from '../../storage/puzzle-store';
import { bindActions, type Action } from '../kit/actions';
import { fill, find } from '../kit/elements';
import { confirmSheet } from '../kit/sheets';
import type { SitePage } from '../shell/site-page';
import { erase, exportBackup, exportHistory, importBackup, PROBLEMS, type Job } from './data-jobs';

/** Export, import and erase, one at a time, each ending in a sentence about what happened. */
export function offerDataPanel(page: SitePage): void {
  const panel = find('#data', HTMLElement);
  const bar = find('progress', HTMLProgressElement, panel);
  const chooser = find('input[type="file"]', HTMLInputElement, panel);
  const isBusy = signal(false);
  const say = (words: string, isProblem = false): void => {
    fill(panel, { report: words });
    panel.classList.toggle('has-problem', isProblem);
  };
  const run = async (job: Job, first: keyof typeof t.data.doing, ifFailed: string): Promise<void> => {
    isBusy.value = true;
    say(t.data.doing[first]());
    // A tab may have closed in the middle of a write since this page opened.
    await Promise.all([page.store.recover(), new PuzzleStore(page.database).tries()]);
    const result = await job((doing, percent) => {
      // A worker's last reports can arrive after its result.
      if (!isBusy.value) return;
      say(t.data.doing[doing]());
      bar.value = percent;
    });
    isBusy.value = false;
    say(result.ok ? result.value : sentences(explainFrom(PROBLEMS, result.reason), ifFailed), !result.ok);
    find('[data-field="report"]', HTMLElement, panel).scrollIntoView({ block: 'nearest' });
  };
  const whenFree = (start: () => unknown): Action => ({
    run: () => isBusy.value || start(),
    isEnabled: () => !isBusy.value,
  });

  isBusy.subscribe((busy) => {
    bar.hidden = !busy;
    bar.removeAttribute('value');
  });
  chooser.addEventListener('change', () => {
    const [file] = chooser.files ?? [];
    // So that choosing the same file again is a change.
    chooser.value = '';
    if (file && !isBusy.value)
      void run(importBackup.bind(null, page, file), 'reading', t.data.nothingChanged());
  });
  bindActions({
    'export-backup': whenFree(() => run(exportBackup.bind(null, page), 'backup', t.data.noFile())),
    'export-history': whenFree(() => run(exportHistory.bind(null, page), 'history', t.data.noFile())),
    import: whenFree(chooser.click.bind(chooser)),
    erase: whenFree(async () => {
      if (await confirmSheet('erase')) await run(erase.bind(null, page), 'erasing', t.data.nothingErased());
    }),
  });
}
