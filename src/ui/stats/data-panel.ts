import { fail, ok } from '../../core/result';
import { t } from '../../i18n/t';
import { eraseEverything } from '../../storage/archive';
import { bindActions } from '../kit/actions';
import { find } from '../kit/elements';
import { answerOf } from '../kit/sheets';
import { JobPanel } from '../shell/data/job-panel';
import { exportBackup, exportHistory, type Job } from '../shell/data/jobs';
import { syncClient } from '../shell/pairing';
import type { SitePage } from '../shell/site-page';

/** A device that is erased leaves its pairing, or the others would fill it again. */
async function erase(page: SitePage, isEverywhere: boolean): ReturnType<Job> {
  if (page.settings.get('isPaired')) {
    const client = await syncClient(page);
    if (!(await client.end(isEverywhere ? 'erase' : 'left')) && isEverywhere)
      return fail({ code: 'others-unreachable' });
    await client.replace();
  }
  if (!(await eraseEverything(page.database))) return fail({ code: 'storage-unreachable' });
  await page.changed('erased');
  return ok(isEverywhere ? t.data.erasedEverywhere() : t.data.erased());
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
