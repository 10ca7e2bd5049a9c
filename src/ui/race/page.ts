import type { Game } from '../../games/catalogue';
import { ChallengeStore } from '../../storage/challenge-store';
import type { Database } from '../../storage/database';
import { RoomStore } from '../../storage/room-store';
import type { SettingsStore } from '../../storage/settings';
import { ChallengeSheet } from '../board/challenge-sheet';
import { chance, clock } from '../shell/device';
import { wireSettings } from '../shell/settings-sheet';
import { find } from '../kit/elements';
import { Messages } from '../kit/notices';
import { openStorage } from '../shell/open-storage';
import { tendSheets } from '../kit/sheets';
import { Shelf } from '../../play/attempts';
import { joinTabs, type News } from '../shell/tabs';

/** What the entrance, a room and a challenge all work with. */
export interface RacePage {
  readonly messages: Messages;
  readonly database: Database;
  readonly settings: SettingsStore;
  readonly rooms: RoomStore;
  readonly challenges: ChallengeStore;
  readonly challengeSheet: ChallengeSheet;
  readonly shelfFor: (game: Game) => Shelf;
  readonly tell: (news: News) => void;
  /** Through the page's one channel, since a second would also hear what this page tells. */
  readonly onNews: (listener: (news: News) => void) => void;
}

export async function openRacePage(): Promise<RacePage> {
  const messages = new Messages();
  const { database, store, settings } = await openStorage(messages);
  const challenges = new ChallengeStore(database);
  const listeners: ((news: News) => void)[] = [];
  tendSheets();
  wireSettings(settings);
  return {
    messages,
    database,
    settings,
    rooms: new RoomStore(database),
    challenges,
    challengeSheet: new ChallengeSheet(settings, challenges),
    shelfFor: (game) => new Shelf(game, store, clock, chance),
    tell: joinTabs((news) => {
      if (news === 'erased') location.reload();
      for (const listener of listeners) listener(news);
    }),
    onNews: listeners.push.bind(listeners),
  };
}

export type View = 'entrance' | 'room' | 'table';

let shown: View | undefined;

export const isShowing = (view: View): boolean => shown === view;

/** The page has one status region and one list of standings, which go along to the view on show. */
export function showView(view: View): void {
  if (view === shown) return;
  const isFirst = shown === undefined;
  shown = view;
  const onTable = view === 'table';
  find('#hall', HTMLElement).hidden = onTable;
  find('.screen', HTMLElement).hidden = !onTable;
  find('#entrance', HTMLElement).hidden = view !== 'entrance';
  find('#room', HTMLElement).hidden = view !== 'room';
  find('.site-page', HTMLElement).removeAttribute('aria-busy');
  find(onTable ? '.felt' : '.site-page', HTMLElement).append(find('[role="status"]', HTMLElement));
  find(onTable ? '.rivals' : '#round', HTMLElement).append(find('#standings', HTMLElement));
  delete find('#notices', HTMLElement).dataset['edge'];
  for (const sheet of document.querySelectorAll('dialog')) sheet.close();
  scrollTo(0, 0);
  if (!isFirst && !onTable) find('#hall h1', HTMLElement).focus({ preventScroll: true });
}
