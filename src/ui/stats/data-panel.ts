import { fail, ok } from '../../core/result';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { needsBroker } from '../../play/settings';
import { eraseEverything } from '../../storage/archive';
import { bindActions } from '../kit/actions';
import { find } from '../kit/elements';
import { answerOf } from '../kit/sheets';
import { pageAddress } from '../shell/addresses';
import { JobPanel } from '../features/backups/job-panel';
import { exportBackup, exportHistory, type Job } from '../features/backups/jobs';
import { syncClient } from '../features/pairing/start';
import type { SitePage } from '../features/site-page';

/** A device that is erased leaves its pairing, or the others would fill it again. */
async function erase(page: SitePage, isEverywhere: boolean): ReturnType<Job> {
  const isLinked = needsBroker(page.settings);
  const ended = isLinked
    ? await (await syncClient(page)).erase(isEverywhere ? 'erase' : 'left')
    : (await eraseEverything(page.database)) && 'done';
  if (!ended || ended === 'failed') return fail({ code: 'storage-unreachable' });
  // The client has told of the erasure by itself.
  await page.changed(isLinked ? 'saved' : 'erased');
  if (!isEverywhere) return ok(t.data.erased());
  const actions = { [t.sync.title()]: location.assign.bind(location, pageAddress('sync/')) };
  page.notices.show('sync', { text: t.sync.seeWhich(), actions });
  return ok(sentences(t.data.erasedEverywhere(), ended === 'untold' && t.sync.untold()));
}

export function offerDataPanel(page: SitePage): void {
  const panel = new JobPanel(page, find('#data', HTMLElement));
  bindActions({
    'export-backup': panel.whenFree(() =>
      panel.run(exportBackup.bind(null, page), 'backup', t.data.noFile()),
    ),
    'export-history': panel.whenFree(() =>
      panel.run(exportHistory.bind(null, page), 'history', t.data.noFile()),
    ),
    import: panel.chooseFile,
    erase: panel.whenFree(async () => {
      const answer = await answerOf(page.settings.get('isPaired') ? 'erase-paired' : 'erase');
      if (answer)
        await panel.run(erase.bind(null, page, answer === 'all'), 'erasing', t.data.nothingErased());
    }),
  });
}
