import { saveMeasures } from '../../storage/measure-store';
import { follow } from '../kit/follow';
import type { Parts } from './parts';

/** The solver keeps its own grades with its facts on a deal. The coach's are kept here, for the statistics. */
export function keepLevel({ play, help, database }: Parts): void {
  follow(
    () => ({ deal: play.deal.value, level: play.hasBegun.value ? help.unstoredGrade.value : undefined }),
    ({ deal, level }) => {
      if (level !== undefined) void saveMeasures(database, { game: play.game.id, deal, level, accuracy: {} });
    },
  );
}
