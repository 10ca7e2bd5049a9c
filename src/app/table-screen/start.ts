import { FAMILIES, gamesOf, type Family, type Game } from '../../games/catalogue';
import type { Clock } from '../../play/stopwatch';
import { Database } from '../../storage/database';
import { GameStore } from '../../storage/game-store';
import { SettingsStore } from '../../storage/settings';
import { parseAddress } from '../address';
import { chance } from '../chance';
import { closeSheetsOnBackdrop, fill, find, onActions, openSheet } from '../elements';
import { offerInstall } from '../install/install';
import { keepOfflineCopy } from '../install/updates';
import { Messages } from '../messages';
import { Shelf } from '../shelf';
import { askToPersist, warnOnce } from '../storage-care';
import { joinTabs } from '../tabs';
import { Controller } from './controller';
import { wireCopyLink, wireDealNumber, wireUnfinished } from './deal-sheets';
import { listenToKeys } from './shortcuts';

const clock: Clock = { date: () => Date.now(), ticks: () => performance.now() };

/** Says what is wrong with the address, and links to the same one without it. Storage is not touched. */
function refuseAddress(reason: string, option: string): void {
  const panel = find('#bad-address', HTMLElement);
  const mended = new URL(location.href);
  mended.searchParams.delete(option);
  find('a', HTMLAnchorElement, panel).href = mended.href;
  fill(panel, { reason });
  panel.hidden = false;
}

/** The game that the address names, else the one last played in its family. It is now the last played. */
function chooseGame(family: Family, named: Game | undefined, settings: SettingsStore): Game {
  const { lastPlayed } = settings.values;
  const games = gamesOf(family);
  const game = named ?? games.find(({ id }) => id === lastPlayed[family.id]) ?? games[0];
  if (!game) throw new Error(`${family.name} has no games.`);
  if (game.id !== lastPlayed[family.id]) settings.set('lastPlayed', { ...lastPlayed, [family.id]: game.id });
  return game;
}

function wireControls(controller: Controller, settings: SettingsStore): void {
  const { undo, redo, restart, giveUp, newGame, playAgain, table } = controller;
  onActions({ undo, redo, restart, 'give-up': giveUp, 'new-game': newGame, 'play-again': playAgain });
  onActions(
    Object.fromEntries(['menu', 'games', 'keys'].map((sheet) => [sheet, openSheet.bind(null, sheet)])),
  );
  closeSheetsOnBackdrop();
  listenToKeys(controller);
  const tapToSelect = find('#tap-to-select', HTMLInputElement);
  table.tapToSelect = tapToSelect.checked = settings.values.tapToSelect;
  tapToSelect.addEventListener('change', () => {
    table.tapToSelect = tapToSelect.checked;
    settings.set('tapToSelect', tapToSelect.checked);
  });
}

function followPageLife(controller: Controller): void {
  const visibilityChanged = (): void => {
    controller.setHidden(document.hidden);
    if (!document.hidden) void controller.catchUp();
  };
  document.addEventListener('visibilitychange', visibilityChanged);
  addEventListener('pageshow', visibilityChanged);
  addEventListener('pagehide', controller.setHidden.bind(controller, true));
}

async function openTable(family: Family, messages: Messages): Promise<void> {
  const address = parseAddress(family, new URLSearchParams(location.search));
  if (!address.ok) {
    refuseAddress(address.reason, address.option);
    return;
  }
  const database = new Database(warnOnce(messages));
  const store = new GameStore(database);
  const [settings] = await Promise.all([SettingsStore.load(database), store.recover()]);
  const game = chooseGame(family, address.game, settings);
  const shelf = new Shelf(game, store, clock, chance);
  const first = await (address.deal === undefined ? shelf.current() : shelf.ofDeal(address.deal));
  const onSaved = joinTabs(() => void controller.catchUp());
  const controller = new Controller(
    { game, shelf, messages, onSaved, onWin: askToPersist.bind(null, settings) },
    first,
  );
  messages.onFocusLost = controller.table.focus.bind(controller.table);
  wireControls(controller, settings);
  wireDealNumber(controller, shelf);
  wireCopyLink(controller, game, messages);
  wireUnfinished(controller, shelf);
  followPageLife(controller);
}

const family = FAMILIES.find(({ id }) => id === find('[data-family]', HTMLElement).dataset['family']);
if (!family) throw new Error('The page names no family of games.');
const messages = new Messages();
offerInstall();
void openTable(family, messages).then(() => {
  keepOfflineCopy(messages);
});
