import { lossesWithout } from '../../daily/losses';
import { gameWithId } from '../../games/catalogue';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { showsHelp } from '../../play/help';
import { mentionAttempt } from '../../play/record';
import type { Summary } from '../../play/summary';
import { deleteGame, restoreGame, type Deleted } from '../../storage/deletion';
import { fill, find } from '../kit/elements';
import { confirmSheet } from '../kit/sheets';
import { chance } from '../shell/device';
import type { SitePage } from '../features/site-page';
import { whenErased } from '../shell/tabs';
import { hereAndNow } from '../shell/today';

/** A game that a medal, a streak or a trophy stands on goes only once the player knows that. */
async function mayDelete({ store }: SitePage, summary: Summary): Promise<boolean> {
  const { origin } = summary;
  const game = gameWithId(summary.game);
  if (!game || origin.kind !== 'daily') return true;
  const { medal, streaks, trophy } = await lossesWithout(store, game, summary, hereAndNow());
  const losses = sentences(
    medal !== undefined && t.stats.losesMedal({ medal, date: origin.date }),
    streaks !== undefined && t.stats.losesStreak(streaks),
    trophy !== undefined && t.stats.losesTrophy({ trophy, month: origin.date }),
  );
  fill(find('#delete-daily', HTMLElement), { losses });
  return losses === '' || confirmSheet('delete-daily');
}

/** Returns the way to delete a game. While the page is open, Undo brings them back, the latest first. */
export function offerDeleting(page: SitePage): (game: Summary) => Promise<void> {
  const { database, notices, settings, changed } = page;
  const deleted: Deleted[] = [];
  whenErased(() => {
    deleted.length = 0;
    notices.clear('deleted');
  });
  const undo = async (): Promise<void> => {
    const last = deleted.at(-1);
    if (last && (await restoreGame(database, last, chance.id()))) deleted.pop();
    await changed('saved');
    offerUndo();
  };
  const offerUndo = (): void => {
    const last = deleted.at(-1);
    if (!last) return;
    const text = t.stats.deleted({ attempt: mentionAttempt(last.record), earlier: deleted.length - 1 });
    notices.show('deleted', { text, actions: { [t.board.undo()]: undo } });
  };
  return async (game) => {
    const gone = (await mayDelete(page, game)) && (await deleteGame(database, game.id));
    if (!gone) return;
    // What the player has seen of a deal is not forgotten with the game.
    if (showsHelp(gone.record)) await settings.markShown(gone.record, gone.record.updatedAt);
    deleted.push(gone);
    offerUndo();
    await changed('saved');
  };
}
