import { plural } from '../../core/words';
import type { Game } from '../../games/catalogue';
import { nextAfter, SEATS } from '../../race/document';
import { gameOf, isOver, nextRoster, type Player, type Room } from '../../race/room';
import { tryDeal } from '../../hints/scout';
import { SolverClient } from '../../hints/solver-client';
import { chance } from '../shell/device';
import { cloneTemplate, fill, find } from '../kit/elements';
import type { Messages } from '../kit/notices';
import { confirmSheet } from '../kit/sheets';
import type { Visit } from '../../race/visit';

/** So that everyone sees the podium, and a tap meant for Give up cannot land on Rematch. */
const PODIUM_MS = 3000;

/** A fresh deal, which nobody in the room can have practised. Nothing if the solver has failed. */
async function provedDeal(game: Game): Promise<number | undefined> {
  const solver = new SolverClient(game.id);
  solver.pause(false);
  for (;;) {
    const deal = chance.deal();
    const answer = await tryDeal(game, deal, solver.ask);
    if (answer && answer.verdict !== 'winnable') continue;
    solver.pause(true);
    return answer && deal;
  }
}

/** Who is in the room, the terms of the next round, and the button that starts it. */
export class Lobby {
  readonly #visit: Visit;
  readonly #messages: Messages;
  readonly #game = find('select[name="game"]', HTMLSelectElement);
  readonly #minutes = find('select[name="minutes"]', HTMLSelectElement);
  readonly #undo = find('input[name="undo"]', HTMLInputElement);
  readonly #start = find('#start', HTMLButtonElement);
  #isDealing = false;
  #shown = '';
  #lastSeenRunning = -Infinity;

  constructor(visit: Visit, messages: Messages) {
    this.#visit = visit;
    this.#messages = messages;
    find('#terms', HTMLElement).addEventListener('change', () => {
      visit.member.choose({
        game: this.#game.value,
        minutes: Number(this.#minutes.value),
        undo: this.#undo.checked,
      });
    });
    this.#start.addEventListener('click', () => void this.#askToStart());
  }

  show(room: Room): void {
    const { id, isAway } = this.#visit.member;
    const roster = nextRoster(room, this.#visit.isGone);
    const here = room.players.filter(({ left, wins }) => !left || wins > 0);
    const last = room.rounds.at(-1);
    if (last && !isOver(last)) this.#lastSeenRunning = Date.now();
    find('#room', HTMLElement).classList.toggle('inviting', !last && here[0]?.id === id);
    const obstacle = this.#obstacle(room);
    const state = JSON.stringify([here, here.map((one) => isAway(one.id)), roster, room.terms]);
    // Setting a list's value while it is open would close it.
    if (state !== this.#shown) {
      this.#shown = state;
      find('#players', HTMLElement).replaceChildren(...here.map((one) => this.#itemFor(one, roster)));
      if (this.#game.value !== room.terms.game) this.#game.value = room.terms.game;
      if (this.#minutes.value !== String(room.terms.minutes))
        this.#minutes.value = String(room.terms.minutes);
      this.#undo.checked = room.terms.undo;
      find('#terms', HTMLFieldSetElement).disabled = !roster.includes(id);
    }
    const absent = last && !isOver(last) ? 'Those still playing are away. A rematch ends their round.' : '';
    const alone = roster.length === 1 ? 'You are the only one here. Invite your friends first.' : '';
    this.#start.textContent = last ? 'Rematch' : 'Start';
    this.#start.setAttribute('aria-disabled', String(obstacle !== undefined || this.#isDealing));
    fill(document, {
      seats: `${roster.length} of ${SEATS} seats`,
      'start-note': this.#isDealing ? 'Finding a deal that can be won…' : (obstacle ?? (absent || alone)),
    });
  }

  #itemFor({ id, name, left, wins }: Player, roster: readonly string[]): HTMLElement {
    const { member } = this.#visit;
    const item = cloneTemplate('player');
    const watching = roster.includes(id) ? '' : 'Watching';
    fill(item, {
      name,
      you: id === member.id ? ' (you)' : '',
      state: left ? 'Left' : member.isAway(id) ? 'Away' : watching,
      wins: wins > 0 ? plural(wins, 'win') : '',
    });
    return item;
  }

  /** Why this player cannot start a round now, if they cannot. */
  #obstacle(room: Room): string | undefined {
    const { isGone, member } = this.#visit;
    const { id, connection } = member;
    if (!nextRoster(room, isGone).includes(id))
      return 'Every seat is taken, so you are watching. You get the next one that comes free.';
    const last = room.rounds.at(-1);
    if (last && isOver(last) && Date.now() < this.#lastSeenRunning + PODIUM_MS)
      return 'A rematch can start in a moment.';
    if (last?.standings.some((one) => one.state === 'playing' && !isGone(one.id)))
      return 'The next round can start when this one is over, or when all who are still playing have been away for a minute.';
    if (!gameOf(room.terms)) return 'This version of the app does not have the chosen game. Update it.';
    return connection === 'online' ? undefined : 'Starting needs a connection.';
  }

  async #askToStart(): Promise<void> {
    const { room } = this.#visit;
    const last = room.rounds.at(-1);
    if (this.#obstacle(room) || (last && !isOver(last) && !(await confirmSheet('cut-short')))) return;
    if (this.#visit.room.rounds.at(-1)?.round === last?.round) await this.#startRound();
  }

  async #startRound(): Promise<void> {
    const before = this.#visit.room;
    const game = gameOf(before.terms);
    if (!game || this.#isDealing || this.#obstacle(before)) return;
    const round = nextAfter(before.rounds.map((one) => one.round));
    this.#isDealing = true;
    this.show(before);
    const deal = await provedDeal(game);
    this.#isDealing = false;
    const { room, member } = this.#visit;
    this.show(room);
    // Someone else may have started, or changed the game, in the meantime.
    if (room.rounds.at(-1)?.round === round || this.#obstacle(room)) return;
    if (deal === undefined)
      this.#messages.say('The solver could not be run, so there is no deal. Try again.');
    else if (room.terms.game !== game.id) await this.#startRound();
    else
      member.propose({
        ...room.terms,
        round,
        deal,
        roster: nextRoster(room, this.#visit.isGone),
        at: Date.now(),
      });
  }
}
