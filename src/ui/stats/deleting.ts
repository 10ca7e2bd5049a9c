import { t } from '../../i18n/t';
import { showsHelp } from '../../play/help';
import { mentionAttempt } from '../../play/record';
import { deleteGame, restoreGame, type Deleted } from '../../storage/deletion';
import { chance } from '../shell/device';
import type { SitePage } from '../shell/site-page';

/** Returns the way to delete a game. While the page is open, Undo brings them back, the latest first. */
export function offerDeleting(page: SitePage): (id: string) => Promise<void> {
  const { database, notices, settings, changed } = page;
  const deleted: Deleted[] = [];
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
  return async (id) => {
    const gone = await deleteGame(database, id);
    if (!gone) return;
    // What the player has seen of a deal is not forgotten with the game.
    if (showsHelp(gone.record)) await settings.markShown(gone.record, gone.record.updatedAt);
    deleted.push(gone);
    offerUndo();
    await changed('saved');
  };
}
