import { signal } from '@preact/signals-core';
import { ok } from '../../../core/result';
import { explainFrom } from '../../../i18n/explain';
import { sentences } from '../../../i18n/joining';
import { t } from '../../../i18n/t';
import { PuzzleStore } from '../../../storage/puzzle-store';
import { bindActions, type Action } from '../../kit/actions';
import { fill, find } from '../../kit/elements';
import type { SitePage } from '../site-page';
import { whenErased } from '../../shell/tabs';
import { describeImport, importBackup, PROBLEMS, type Job } from './jobs';

/** Runs long jobs on what is stored in a `JobReport.astro`: one at a time, each ending in a sentence about what happened. */
export class JobPanel {
  readonly #page: SitePage;
  readonly #panel: HTMLElement;
  readonly #bar: HTMLProgressElement;
  readonly #chooser: HTMLInputElement;
  readonly #isBusy = signal(false);
  /** The file of the import that the report tells of, if it has games that were left out as deleted. */
  readonly #withDeleted = signal<Blob | undefined>(undefined);

  constructor(page: SitePage, panel: HTMLElement) {
    this.#page = page;
    this.#panel = panel;
    this.#bar = find('progress', HTMLProgressElement, panel);
    this.#chooser = find('input[type="file"]', HTMLInputElement, panel);
    this.#isBusy.subscribe((isBusy) => {
      this.#bar.hidden = !isBusy;
      this.#bar.removeAttribute('value');
    });
    this.#chooser.addEventListener('change', () => {
      const [file] = this.#chooser.files ?? [];
      // So that choosing the same file again is a change.
      this.#chooser.value = '';
      if (file) void this.import(file);
    });
    bindActions({
      'bring-back': {
        run: () => this.#withDeleted.value && this.import(this.#withDeleted.value, true),
        isShown: () => this.#withDeleted.value !== undefined,
      },
    });
    whenErased(() => (this.#withDeleted.value = undefined));
  }

  get chooseFile(): Action {
    return this.whenFree(this.#chooser.click.bind(this.#chooser));
  }

  whenFree(start: () => unknown): Action {
    return { run: () => this.#isBusy.value || start(), isEnabled: () => !this.#isBusy.value };
  }

  import(file: Blob, revives = false): Promise<void> {
    const job: Job = async (report) => {
      const merged = await importBackup(this.#page, file, revives, report);
      if (merged.ok && merged.value.leftOut > 0) this.#withDeleted.value = file;
      return merged.ok ? ok(describeImport(merged.value)) : merged;
    };
    return this.run(job, 'reading', t.data.nothingChanged());
  }

  async run(job: Job, first: keyof typeof t.data.doing, ifFailed: string): Promise<void> {
    if (this.#isBusy.value) return;
    this.#isBusy.value = true;
    this.#withDeleted.value = undefined;
    this.#show(t.data.doing[first]());
    // A tab may have closed in the middle of a write since this page opened.
    await Promise.all([this.#page.store.recover(), new PuzzleStore(this.#page.database).tries()]);
    const result = await job((doing, percent) => {
      // A worker's last reports can arrive after its result.
      if (!this.#isBusy.value) return;
      this.#show(t.data.doing[doing]());
      this.#bar.value = percent;
    });
    this.#isBusy.value = false;
    this.say(
      result.ok ? result.value : sentences(explainFrom(PROBLEMS, result.reason), ifFailed),
      !result.ok,
    );
  }

  say(words: string, isProblem = false): void {
    this.#show(words, isProblem);
    // Notices cover the foot of the window.
    find('[data-field="report"]', HTMLElement, this.#panel).scrollIntoView({ block: 'center' });
  }

  #show(words: string, isProblem = false): void {
    fill(this.#panel, { report: words });
    this.#panel.classList.toggle('has-problem', isProblem);
  }
}
