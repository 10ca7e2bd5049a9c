import { FAMILIES, gamesOf, type Family, type Game } from '../../games/catalogue';
import { localDate } from '../../play/calendar';
import type { SettingsStore } from '../../storage/settings';
import { pageAddress, parseAddress } from '../shell/addresses';
import { Dealer } from '../../hints/deal-queue';
import { chance, clock } from '../shell/device';
import { buttonsFor, cloneTemplate, fill, find, onActions } from '../kit/elements';
import { catchInstallPrompt } from '../shell/install-prompt';
import { Messages } from '../kit/notices';
import { openStorage } from '../shell/open-storage';
import { onHiddenChange } from '../shell/page-life';
import { tendSheets, openSheet } from '../kit/sheets';
import { Shelf } from '../../play/attempts';
import { askToPersist } from '../shell/storage-care';
import { joinTabs } from '../shell/tabs';
import { Controller } from '../../play/mid-end';
import { contestAddress, firstGame } from '../../play/opening';
import { loadExtras } from './load-extras';
import { Outcome } from './outcome';
import { listenToKeys } from '../board/shortcuts';

/** Says what is wrong with the address, and links to the same one without it. Storage is not touched. */
function refuseAddress(reason: string, option: string): void {
  const panel = cloneTemplate('bad-address');
  const mended = new URL(location.href);
  mended.searchParams.delete(option);
  mended.hash = '';
  find('a', HTMLAnchorElement, panel).href = mended.href;
  fill(panel, { reason });
  const calendar = find('.calendar-link', HTMLAnchorElement, panel);
  calendar.href = pageAddress('daily/');
  calendar.hidden = option !== 'daily';
  if (option === 'daily') fill(panel, { title: 'That puzzle cannot be opened' });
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

function wireControls(controller: Controller): void {
  const { undo, redo, restart, giveUp, newGame, playAgain } = controller;
  onActions({ undo, redo, restart, 'give-up': giveUp, 'new-game': newGame, 'play-again': playAgain });
  onActions({ menu: openSheet.bind(null, 'menu') });
  tendSheets();
  listenToKeys(
    () => controller,
    () => buttonsFor('hint')[0]?.click(),
  );
  onHiddenChange((hidden) => {
    controller.setHidden(hidden);
    if (!hidden) void controller.catchUp();
  });
}

async function openTable(family: Family, messages: Messages): Promise<void> {
  const address = parseAddress(family, new URLSearchParams(location.search), localDate(clock.date()));
  if (!address.ok) {
    refuseAddress(address.reason, address.option);
    return;
  }
  const { database, store, settings } = await openStorage(messages);
  const game = chooseGame(family, address.game, settings);
  const dealer = new Dealer(game, settings, chance.deal);
  const shelf = new Shelf(game, store, clock, { id: chance.id, deal: dealer.take });
  const first = await firstGame(game, address, shelf);
  if (!first) {
    if (address.daily)
      refuseAddress('It could not be fetched. Check your connection, then reload this page.', 'daily');
    else refuseAddress('Its moves do not lead to a position to practise from.', 'attempt');
    return;
  }
  const contest = contestAddress(first.session.record, settings);
  if (contest) {
    location.replace(contest);
    return;
  }
  const tell = joinTabs((news) => {
    // Otherwise the next move would bring an erased game back.
    if (news === 'erased') location.reload();
    else void controller.catchUp();
  });
  const onSaved = tell.bind(null, 'saved');
  const controller = new Controller(
    {
      game,
      shelf,
      messages,
      settings,
      outcomeFor: (ways): Outcome => new Outcome(messages, ways),
      mayUndo: true,
      onSaved,
      onWin: askToPersist.bind(null, settings),
    },
    first,
  );
  if (address.play) controller.takeUp();
  messages.onFocusLost = controller.table.focus.bind(controller.table);
  wireControls(controller);
  await loadExtras({ game, controller, messages, database, settings, store, shelf, dealer });
}

export function startTablePage(): void {
  const family = FAMILIES.find(({ id }) => id === find('[data-family]', HTMLElement).dataset['family']);
  if (!family) throw new Error('The page names no family of games.');
  const messages = new Messages();
  catchInstallPrompt();
  void openTable(family, messages).then(async () => {
    // The table plays on without them.
    (await import('../shell/page-services').catch(() => undefined))?.startPageServices(messages);
  });
}
