import { GAMES } from '../../games/catalogue';
import { judgeLostDeals } from '../../hints/hint-source';
import { awaitsPlace } from '../../play/record';
import type { Summary } from '../../play/summary';
import { DealStore } from '../../storage/deal-store';
import { RoomStore } from '../../storage/room-store';
import { attemptsAt } from '../board/open-play';
import { openAdviser } from '../features/adviser';
import { clock } from '../shell/device';
import type { SitePage } from '../features/site-page';

export async function judgeLosses({ database, changed }: SitePage, games: readonly Summary[]): Promise<void> {
  const doubtful = games.filter(({ outcome, par }) => outcome === 'lost' && par === undefined);
  for (const game of GAMES) {
    const deals = new Set(doubtful.filter((lost) => lost.game === game.id).map(({ deal }) => deal));
    const { ask, close } = openAdviser(game);
    await judgeLostDeals(game, deals, {
      ask,
      facts: new DealStore(database),
      onDeadDeal: () => void changed('saved'),
    });
    close();
  }
}

/** A room is last saved a moment before or after its player's win. */
const ROOM_SAVED_WITHIN_MS = 60_000;

/** Only a room that the player left before its round was over is asked, so most visits load nothing for this. */
export async function fetchPlaces(page: SitePage, games: readonly Summary[]): Promise<void> {
  const oldest = games.findLast(awaitsPlace);
  if (!oldest || !navigator.onLine) return;
  const recent = await new RoomStore(page.database).recent(clock.date());
  const rooms = recent.filter(({ savedAt }) => savedAt > oldest.at - ROOM_SAVED_WITHIN_MS);
  const places = rooms.length > 0 && (await import('../../race/places').catch(() => undefined));
  if (!places) return;
  const device = {
    clock,
    attemptsAt: attemptsAt.bind(null, page),
    tell: (): void => void page.changed('saved'),
  };
  await Promise.all(rooms.map((room) => places.catchUpOnPlaces(device, room)));
}
