import { ok } from '../../core/result';
import { t } from '../../i18n/t';
import { bindActions } from '../kit/actions';
import { fill, find } from '../kit/elements';
import { copyText } from '../kit/share';
import { openSheet } from '../kit/sheets';
import type { JobPanel } from '../features/backups/job-panel';
import { backupName, download, makeBackup, type Job } from '../features/backups/jobs';
import { deviceKind } from '../shell/device';
import { openPastedLink } from '../shell/addresses';
import type { SitePage } from '../features/site-page';

/** Much more text would bring a text box to a halt, so a longer paste is taken at once and never shown. */
const MOST_IN_BOX = 20_000;

/** Android hands its clipboard between apps in a buffer of 1 MB, at two bytes a character. */
const MOST_ON_ANDROID = 400_000;

/** Over plain http there is no clipboard, and the text has to be copied by hand from a box. */
const mayCopy = ({ length }: string): boolean =>
  length <= MOST_IN_BOX ||
  ('clipboard' in navigator && (length <= MOST_ON_ANDROID || deviceKind() !== 'android'));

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
    find('[data-action="copy-games"]', HTMLElement).hidden = !mayCopy(text);
    fill(openSheet('send'), { made: made.value.said });
    return ok('');
  };
  const save = (): void => {
    download(new Blob([text], { type: 'application/json' }), backupName('json'));
    jobs.say(t.sync.saved());
  };
  const copy = (): Promise<void> =>
    text.length <= MOST_IN_BOX
      ? copyText(text, jobs.say.bind(jobs), t.sync.copied())
      : navigator.clipboard.writeText(text).then(jobs.say.bind(jobs, t.sync.copied(), false), save);
  bindActions({
    send: jobs.whenFree(() => jobs.run(make, 'backup', t.data.noFile())),
    'copy-games': copy,
    'save-games': save,
    'share-games': () =>
      navigator.share({ files: files() }).catch((error: unknown) => {
        if (!(error instanceof DOMException && error.name === 'AbortError')) save();
      }),
  });
}

function offerBringing(jobs: JobPanel): void {
  const field = find('#pasted', HTMLInputElement);
  const bring = (text: string): void => {
    field.value = '';
    if (text.trimStart().startsWith('{')) void jobs.import(new Blob([text]));
    else if (!openPastedLink(text)) jobs.say(t.sync.problem['not-games'](), true);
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
export function offerByHand(page: SitePage, jobs: JobPanel): void {
  offerSending(page, jobs);
  offerBringing(jobs);
}
