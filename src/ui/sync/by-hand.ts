import { ok } from '../../core/result';
import { t } from '../../i18n/t';
import { bindActions } from '../kit/actions';
import { fill, find } from '../kit/elements';
import { copyText } from '../kit/share';
import { openSheet } from '../kit/sheets';
import type { JobPanel } from '../shell/data/job-panel';
import { backupName, download, makeBackup, type Job } from '../shell/data/jobs';
import type { SitePage } from '../shell/site-page';

/** Much more text would bring a text box to a halt, so a longer paste is taken at once and never shown. */
const MOST_IN_BOX = 20_000;

/** Sharing and copying need a press of their own, so the backup is made first and a sheet then offers the ways. */
function offerSending(page: SitePage, jobs: JobPanel): void {
  let text = '';
  // Share sheets take few kinds of file, and JSON is not among them.
  const files = (): File[] => [new File([text], backupName('txt'), { type: 'text/plain' })];
  const make: Job = async (report) => {
    const made = await makeBackup(page, report);
    if (!made.ok) return made;
    text = await made.value.file.text();
    const { canShare } = navigator as Partial<Navigator>;
    find('[data-action="share-games"]', HTMLElement).hidden = !canShare?.call(navigator, { files: files() });
    fill(openSheet('send'), { made: made.value.said });
    return ok('');
  };
  const save = (): void => {
    download(new Blob([text], { type: 'application/json' }), backupName('json'));
    jobs.say(t.sync.saved());
  };
  bindActions({
    send: jobs.whenFree(() => jobs.run(make, 'backup', t.data.noFile())),
    'copy-games': () => copyText(text, jobs.say.bind(jobs), t.sync.copied()),
    'save-games': save,
    'share-games': () =>
      navigator.share({ files: files() }).catch((error: unknown) => {
        if (!(error instanceof DOMException && error.name === 'AbortError')) save();
      }),
  });
}

function offerBringing(jobs: JobPanel, receiveLink: (text: string) => boolean): void {
  const field = find('#pasted', HTMLInputElement);
  const bring = (text: string): void => {
    field.value = '';
    if (text.trimStart().startsWith('{')) void jobs.import(new Blob([text]));
    else if (!receiveLink(text)) jobs.say(t.sync.problem['not-games'](), true);
  };
  field.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (text.length <= MOST_IN_BOX) return;
    event.preventDefault();
    bring(text);
  });
  find('#bring', HTMLElement).addEventListener('submit', (event) => {
    event.preventDefault();
    bring(field.value);
  });
  bindActions({
    'choose-file': jobs.chooseFile,
    paste: jobs.whenFree(async () => {
      try {
        bring(await navigator.clipboard.readText());
      } catch {
        jobs.say(t.sync.pasteByHand());
        field.focus();
      }
    }),
  });
}

/** The ways that need no broker. */
export function offerByHand(page: SitePage, jobs: JobPanel, receiveLink: (text: string) => boolean): void {
  offerSending(page, jobs);
  offerBringing(jobs, receiveLink);
}
