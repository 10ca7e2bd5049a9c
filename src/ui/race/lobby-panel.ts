import type { Game } from '../../games/catalogue';
import { findWinnableDeal } from '../../hints/deal-search';
import { t } from '../../i18n/t';
import { SEATS } from '../../race/document';
import type { LiveRace } from '../../race/live-race';
import { Lobby, type LobbyPlayer, type LobbyState } from '../../race/lobby';
import type { Visit } from '../../race/visit';
import { openAdviser } from '../features/adviser';
import { cloneTemplate, fill, find } from '../kit/elements';
import { follow } from '../kit/follow';
import type { Notices } from '../kit/notices';
import { confirmSheet } from '../kit/sheets';
import { chance, clock } from '../shell/device';
import { shownName } from './standings-list';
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

function followTerms(lobby: Lobby): void {
  const fields = find('#terms', HTMLFieldSetElement);
  const game = find('[name="game"]', HTMLSelectElement, fields);
  const minutes = find('[name="minutes"]', HTMLSelectElement, fields);
  const undo = find('[name="undo"]', HTMLInputElement, fields);
  fields.addEventListener('change', () => {
    lobby.choose({ game: game.value, minutes: Number(minutes.value), undo: undo.checked });
  });
  follow(
    () => [lobby.state.value.terms, lobby.state.value.hasSeat] as const,
    ([terms, hasSeat]) => {
      // Setting a list's value while it is open would close it.
      if (game.value !== terms.game) game.value = terms.game;
      if (minutes.value !== String(terms.minutes)) minutes.value = String(terms.minutes);
      undo.checked = terms.undo;
      fields.disabled = !hasSeat;
    },
  );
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
export function followLobby(visit: Visit, race: LiveRace, notices: Notices): void {
  const lobby = new Lobby(visit, race.room, {
    clock,
    findDeal,
    askToCutShort: confirmSheet.bind(null, 'cut-short'),
  });
  followTerms(lobby);
  bindActions({ 'end-round': { run: lobby.end.bind(lobby), isShown: () => lobby.state.value.canEnd } });
  follow(() => lobby.state.value, showLobby);
  find('#start', HTMLElement).addEventListener('click', () => {
    void lobby.start().then((problem) => {
      if (problem) notices.say(t.race.noDeal());
    });
  });
}
