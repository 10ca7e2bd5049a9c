// Reading, replaying and writing a large backup take minutes, so they happen away from the page.
import { expose } from 'comlink';
import { fail, ok, type Result } from '../../../core/result';
import { historyAsCsv } from '../../../stats/csv';
import type { OnProgress } from '../../../storage/backup/format';
import { mergeBackup, type Merged } from '../../../storage/merge/backup';
import { readBackup, type BackupProblem } from '../../../storage/backup/read';
import { writeBackup, type Exported } from '../../../storage/backup/write';
import { Database, type Trouble } from '../../../storage/database';
import { chance } from '../../shell/device';
import { loadHistory } from '../../../storage/history';
import type { Write } from '../../../play/record-store';
import { recordsAfter } from '../../../storage/archive';

type Stage = 'replaying' | 'saving' | 'backup';

export type Report = (doing: Stage, percent: number) => void;

type Outcome<T> = Result<T, BackupProblem | { readonly code: `storage-${Trouble}` }>;

let trouble: Trouble = 'blocked';
const database = new Database((reported) => (trouble = reported));

const orTrouble = <T>(value: T | undefined): Outcome<T> =>
  value === undefined ? fail({ code: `storage-${trouble}` }) : ok(value);

/** Reports only whole steps of one percent, within one stretch of the bar. */
function stage(report: Report, doing: Stage, from: number, to: number): OnProgress {
  let last = -1;
  return (share) => {
    const percent = Math.floor(from + share * (to - from));
    if (percent !== last) report(doing, (last = percent));
  };
}

const jobs = {
  async importBackup(file: Blob, revives: boolean, report: Report): Promise<Outcome<Merged>> {
    const backup = await readBackup(file, stage(report, 'replaying', 0, 60));
    if (!backup.ok) return backup;
    return orTrouble(
      await mergeBackup(database, backup.value, {
        revivesAs: revives ? chance.id() : undefined,
        onProgress: stage(report, 'saving', 60, 100),
      }),
    );
  },
  /** A worker cannot read the journal, so the page hands over what is in it. */
  async exportBackup(report: Report, unsaved: Write[]): Promise<Outcome<Exported>> {
    const records = await recordsAfter(database, unsaved);
    return orTrouble(await writeBackup(database, Date.now(), stage(report, 'backup', 0, 100), records));
  },
  async exportHistory(unsaved: Write[]): Promise<Outcome<Blob>> {
    const games = await loadHistory(database, await recordsAfter(database, unsaved));
    return orTrouble(games && new Blob([historyAsCsv(games)], { type: 'text/csv' }));
  },
};

export type Jobs = typeof jobs;

expose(jobs);
