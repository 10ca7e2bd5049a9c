import { FAMILIES, gamesOf, type Family, type Game } from '../../games/catalogue';
import type { Clock } from '../../play/stopwatch';
import { Database } from '../../storage/database';
import { DealStore } from '../../storage/deal-store';
import { GameStore } from '../../storage/game-store';
import { SettingsStore } from '../../storage/settings';
import { parseAddress } from '../address';
import { Dealer } from '../advice/dealer';
import { SolverClient } from '../advice/solver-client';
import { chance } from '../chance';
import { cloneTemplate, closeSheetsOnBackdrop, fill, find, onActions, openSheet } from '../elements';
import { offerInstall } from '../install/install';
import { keepOfflineCopy } from '../install/updates';
import { Messages } from '../messages';
import { Shelf } from '../shelf';
import { askToPersist, warnOnce } from '../storage-care';
import { joinTabs } from '../tabs';
import { Coach } from './coach';
import { Controller } from './controller';
import { wireCopyLink, wireDealNumber, wireUnfinished } from './deal-sheets';
import { wireGrades, wireSettings } from './settings-sheet';
import { listenToKeys } from './shortcuts';

const clock: Clock = { date: () => Date.now(), ticks: () => performance.now() };

/** Says what is wrong with the address, and links to the same one without it. Storage is not touched. */
function refuseAddress(reason: string, option: string): void {
  const panel = cloneTemplate('bad-address');
  const mended = new URL(location.href);
  mended.searchParams.delete(option);
  find('a', HTMLAnchorElement, panel).href = mended.href;
  fill(panel, { reason });
  find('[role="status"]', HTMLElement).append(panel);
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

function wireControls(controller: Controller, coach: Coach): void {
  const { undo, redo, restart, giveUp, newGame, playAgain } = controller;
  onActions({ undo, redo, restart, 'give-up': giveUp, 'new-game': newGame, 'play-again': playAgain });
  const sheets = ['menu', 'games', 'keys', 'settings'];
  onActions(Object.fromEntries(sheets.map((sheet) => [sheet, openSheet.bind(null, sheet)])));
  onActions({ menu: coach.playback.pause });
  closeSheetsOnBackdrop();
  listenToKeys(controller, coach.hints);
}

function followPageLife(controller: Controller, coach: Coach, solver: SolverClient): void {
  const setHidden = (hidden: boolean): void => {
    controller.setHidden(hidden);
    solver.pause(hidden);
    if (hidden) coach.playback.pause();
    else void controller.catchUp();
  };
  const visibilityChanged = (): void => {
    setHidden(document.hidden);
  };
  document.addEventListener('visibilitychange', visibilityChanged);
  addEventListener('pageshow', visibilityChanged);
  addEventListener('pagehide', setHidden.bind(null, true));
  solver.pause(document.hidden);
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
  const solver = new SolverClient(game.id);
  const deals = new DealStore(database);
  const dealer = new Dealer(game, settings, deals, solver.ask, chance.deal);
  const shelf = new Shelf(game, store, clock, { id: chance.id, deal: dealer.take });
  const first = await (address.deal === undefined ? shelf.current() : shelf.ofDeal(address.deal));
  const onSaved = joinTabs(() => void controller.catchUp());
  const controller = new Controller(
    { game, shelf, messages, onSaved, onWin: askToPersist.bind(null, settings) },
    first,
  );
  messages.onFocusLost = controller.table.focus.bind(controller.table);
  const parts = { game, controller, messages, settings };
  const coach = new Coach({ ...parts, deals, ask: solver.ask });
  wireControls(controller, coach);
  wireSettings({ ...parts, coach, dealer });
  wireGrades({ ...parts, coach, dealer });
  wireDealNumber(controller, shelf);
  wireCopyLink(controller, game, messages);
  wireUnfinished(controller, shelf);
  followPageLife(controller, coach, solver);
  void dealer.solveAhead();
}

const family = FAMILIES.find(({ id }) => id === find('[data-family]', HTMLElement).dataset['family']);
if (!family) throw new Error('The page names no family of games.');
const messages = new Messages();
offerInstall();
void openTable(family, messages).then(() => {
  keepOfflineCopy(messages);
});
