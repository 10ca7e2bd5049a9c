import type { Game } from '../../games/catalogue';
import { findWinnableDeal } from '../../hints/deal-search';
import { t } from '../../i18n/t';
import { SEATS } from '../../race/document';
import type { LiveRace } from '../../race/live-race';
import { Lobby, type LobbyPlayer, type LobbyState } from '../../race/lobby';
import type { Visit } from '../../race/visit';
import type { Database } from '../../storage/database';
import { playedGames } from '../../storage/played';
import { openAdviser } from '../features/adviser';
import { GameList } from '../features/game-list';
import { cloneTemplate, fill, find } from '../kit/elements';
import { follow } from '../kit/follow';
import { confirmSheet } from '../kit/sheets';
import { chance, clock } from '../shell/device';
import type { Parts } from './parts';
import { shownName } from './words';
import { bindActions } from '../kit/actions';

function findDeal(game: Game): Promise<number | undefined> {
  const adviser = openAdviser(game, { restsWhenHidden: false });
  return findWinnableDeal(adviser, chance.deal).finally(adviser.close);
}

const itemFor = (player: LobbyPlayer): HTMLElement =>
  cloneTemplate('player', {
    name: shownName(player),
    you: player.isOwn ? t.race.you() : '',
    state: player.presence ? t.race.presence[player.presence]() : '',
    wins: t.race.wins(player),
  });

/** Setting a list's value while it is open would close it. */
function showChoice(list: HTMLSelectElement, value: string): void {
  if (list.value !== value) list.value = value;
}

function followTerms(lobby: Lobby, database: Database): void {
  const fields = find('#terms', HTMLFieldSetElement);
  const games = new GameList();
  const minutes = find('[name="minutes"]', HTMLSelectElement, fields);
  const winner = find('[name="winner"]', HTMLSelectElement, fields);
  const undo = find('[name="undo"]', HTMLInputElement, fields);
  fields.addEventListener('change', () => {
    lobby.choose({
      game: games.select.value,
      minutes: Number(minutes.value),
      undo: undo.checked,
      timed: winner.value === 'first',
    });
  });
  follow(
    () => [lobby.state.value.terms, lobby.state.value.hasSeat] as const,
    ([terms, hasSeat]) => {
      games.choose(terms.game);
      showChoice(winner, terms.timed ? 'first' : 'fewest');
      showChoice(minutes, String(terms.minutes));
      undo.checked = terms.undo;
      fields.disabled = !hasSeat;
    },
  );
  void playedGames(database).then(games.shortenTo.bind(games));
}

function showLobby({ players, seatsTaken, hasRaced, canStart, canEnd, isRoundOver, note }: LobbyState): void {
  const start = find('#start', HTMLElement);
  find('#room', HTMLElement).classList.toggle('inviting', !hasRaced && players[0]?.isOwn === true);
  find('#players', HTMLElement).replaceChildren(...players.map(itemFor));
  // On a phone the podium pushes the lobby off the screen, so the way on goes up to it.
  const [wayOn, before] = [
    find('.next-round', HTMLElement),
    find(isRoundOver || canEnd ? '#podium' : '#terms', HTMLElement),
  ];
  if (before.nextElementSibling !== wayOn) before.after(wayOn);
  start.textContent = hasRaced ? t.race.rematch() : t.race.start();
  start.setAttribute('aria-disabled', String(!canStart));
  fill(document, {
    seats: t.race.seats({ taken: seatsTaken, all: SEATS }),
    'start-note': note ? t.race.startNote[note]() : '',
  });
}

/** Who is in the room, the terms of the next round, and the button that starts it. */
export function followLobby(visit: Visit, race: LiveRace, { notices, database }: Parts): void {
  const lobby = new Lobby(visit, race.room, {
    clock,
    findDeal,
    askToCutShort: confirmSheet.bind(null, 'cut-short'),
  });
  followTerms(lobby, database);
  bindActions({ 'end-round': { run: lobby.end.bind(lobby), isShown: () => lobby.state.value.canEnd } });
  follow(() => lobby.state.value, showLobby);
  find('#start', HTMLElement).addEventListener('click', () => {
    void lobby.start().then((problem) => {
      if (problem) notices.say(t.race.noDeal());
    });
  });
}
