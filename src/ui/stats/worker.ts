// Reading, replaying and writing a large backup take minutes, so they happen away from the page.
import { expose } from 'comlink';
import { fail, ok, type Result } from '../../core/result';
import { historyAsCsv } from '../../stats/csv';
import type { OnProgress } from '../../storage/backup/format';
import { mergeBackup, type Merged } from '../../storage/backup/merge';
import { readBackup } from '../../storage/backup/read';
import { writeBackup, type Exported } from '../../storage/backup/write';
import { Database, type Trouble } from '../../storage/database';
import { chance } from '../shell/device';
import { loadHistory } from '../../storage/history';

export type Report = (doing: string, percent: number) => void;

const CAUSES: Record<Trouble, string> = {
  blocked: 'This browser is blocking storage.',
  full: 'Storage is full.',
  newer: 'A newer version of the app has saved games here. Update the app first.',
  damaged: 'Storage could not be read.',
};

let trouble: Trouble = 'blocked';
const database = new Database((reported) => (trouble = reported));

const orTrouble = <T>(value: T | undefined): Result<T> =>
  value === undefined ? fail(CAUSES[trouble]) : ok(value);

/** Reports only whole steps of one percent, within one stretch of the bar. */
function stage(report: Report, doing: string, from: number, to: number): OnProgress {
  let last = -1;
  return (share) => {
    const percent = Math.floor(from + share * (to - from));
    if (percent !== last) report(doing, (last = percent));
  };
}

const jobs = {
  async importBackup(file: Blob, report: Report): Promise<Result<Merged>> {
    const backup = await readBackup(file, stage(report, 'Replaying the games…', 0, 60));
    if (!backup.ok) return backup;
    return orTrouble(
      await mergeBackup(database, backup.value, chance.id(), stage(report, 'Saving…', 60, 100)),
    );
  },
  async exportBackup(report: Report): Promise<Result<Exported>> {
    return orTrouble(await writeBackup(database, Date.now(), stage(report, 'Making the backup…', 0, 100)));
  },
  async exportHistory(): Promise<Result<Blob>> {
    const games = await loadHistory(database);
    return orTrouble(games && new Blob([historyAsCsv(games)], { type: 'text/csv' }));
  },
};

export type Jobs = typeof jobs;

expose(jobs);
