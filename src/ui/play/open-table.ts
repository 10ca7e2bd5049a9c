import { dealField } from '../../core/deal';
import { loadPuzzle } from '../../daily/puzzles';
import type { Family } from '../../games/catalogue';
import { family as familyFrom } from '../../games/family';
import type { Pools } from '../../games/pools';
import { DealQueue } from '../../hints/deal-queue';
import { t } from '../../i18n/t';
import { parseAddress, type Wanted } from '../../play/address';
import type { MidEnd } from '../../play/mid-end';
import { modeOf } from '../../play/modes';
import { chooseGame, contestOf, isUsedUp, openAddress } from '../../play/opening';
import { Board } from '../board/board';
import { bindCommands } from '../board/commands';
import { attemptsAt, openPlay } from '../board/open-play';
import { addControls, bindActions, holdActionsUntil, runAction } from '../kit/actions';
import { find } from '../kit/elements';
import { Notices } from '../kit/notices';
import { attemptAddress, gameAddress, pageAddress, raceAddress } from '../shell/addresses';
import { openApp, type App } from '../shell/app';
import { chance, clock } from '../shell/device';
import { installAction } from '../shell/install';
import { startPageServices } from '../shell/page-services';
import { reloadWhenErased } from '../shell/tabs';
import { today } from '../shell/today';
import { refuseAddress } from './bad-address';
import { followLead } from './lead';

/** The address names the game on the table, unless that is free play at a deal which nobody asked for. */
function followAddress(play: MidEnd): void {
  play.change.subscribe((change) => {
    if (change.kind !== 'opened' || change.how === 'first') return;
    // Another try at the same puzzle has the same address, unless that names one attempt.
    if (change.how === 'again' && !location.search.includes('attempt=')) return;
    const record = play.record.value;
    const isNamed = change.how === 'chosen' || change.how === 'again' || modeOf(record).address !== 'game';
    if (isNamed) history.replaceState(null, '', attemptAddress(play.game, record));
    else if (location.search || location.hash) history.replaceState(null, '', gameAddress(play.game));
  });
}

/** The sheets that only the surroundings open. `TableSheets.astro` has them. */
async function fetchSheets(): Promise<void> {
  const response = await fetch(find('.screen', HTMLElement).dataset['sheets'] ?? '');
  if (!response.ok) throw new Error(response.statusText);
  const { body } = new DOMParser().parseFromString(await response.text(), 'text/html');
  addControls(body.children);
}

async function openTable(family: Family, pools: Pools, wanted: Wanted, app: App): Promise<void> {
  const { settings, notices } = app;
  await app.ready;
  const game = chooseGame(family, wanted, settings);
  const queue = new DealQueue(game, pools, settings, chance.deal);
  if (wanted.grade !== undefined) queue.choose(wanted.grade);
  const attempts = attemptsAt(app, game, queue.take);
  const first = await openAddress(wanted, attempts, loadPuzzle.bind(null, game));
  if (!first.ok) {
    refuseAddress(family, first.reason);
    return;
  }
  const { record } = first.value.session;
  const contest = contestOf(record, settings, clock.date());
  if (contest?.kind === 'race-elsewhere') {
    refuseAddress(family, { code: 'raced-elsewhere', option: 'attempt' });
    return;
  }
  if (contest) {
    location.replace(
      contest.kind === 'race'
        ? raceAddress(contest.code)
        : pageAddress('race/', { game: game.id, ...dealField(record.deal) }),
    );
    return;
  }
  if (isUsedUp(wanted)) history.replaceState(null, '', attemptAddress(game, record));
  const play = openPlay(app, { game, attempts }, first.value);
  const board = new Board(play, app);
  if (wanted.play) play.readyToResume();
  followLead(game, settings);
  followAddress(play);
  reloadWhenErased();
  bindCommands({
    'new-game': (): void => {
      const isPlayedOut = game.rules.leadsWithPoints === true && play.isStuck.value;
      if (settings.get('simple') && play.canGiveUp.value && !isPlayedOut) runAction('ask-for-new-game');
      else play.newGame();
    },
  });
  // The cards can be played while the rest of the screen is on its way.
  const words = document.documentElement.dataset['moreWords'] ?? '';
  const surrounded = Promise.all([
    import('./surroundings'),
    import(/* @vite-ignore */ words),
    fetchSheets(),
  ]).then(
    ([{ showSurroundings }]) => {
      showSurroundings({ ...app, play, board }, queue);
    },
    () => {
      const explain = notices.say.bind(null, t.site.notFetched());
      bindActions({
        hint: explain,
        menu: explain,
        games: explain,
        'ask-for-new-game': explain,
        'leave-simple': explain,
      });
      notices.show('remark', { text: t.site.notFetched() });
    },
  );
  holdActionsUntil(surrounded);
  await surrounded;
}

export async function start(): Promise<void> {
  const notices = new Notices();
  const { declared, pools } = JSON.parse(find('#family', HTMLScriptElement).text) as Pick<
    Family,
    'declared'
  > & { pools: Pools };
  const family = familyFrom(declared);
  // A link to another layout differs only in its fragment.
  addEventListener('hashchange', location.reload.bind(location));
  bindCommands({ install: installAction() });
  let wanted = parseAddress(family, location, today.value);
  if (wanted.ok && wanted.value.daily && !family.games.some(({ dailies }) => dailies)) {
    // If it cannot be fetched, a daily that was begun opens all the same.
    const guests = await import('../../daily/guests').catch(() => undefined);
    wanted = guests?.withGuest(family, wanted.value, wanted.value.daily) ?? wanted;
  }
  // A bad address leaves storage alone.
  if (wanted.ok) await openTable(family, pools, wanted.value, openApp(notices));
  else refuseAddress(family, wanted.reason);
  startPageServices(notices);
}
