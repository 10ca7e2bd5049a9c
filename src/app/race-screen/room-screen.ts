import { formatDuration } from '../../play/stopwatch';
import type { Connection } from '../../race/link';
import { entryIn, gameOf, isOver, type Room, type Round } from '../../race/room';
import { raceAddress } from '../address';
import { confirmSheet, fill, find, onActions } from '../elements';
import { celebrationMs } from '../table-screen/outcome';
import { joinTabs } from '../tabs';
import { ContestTable } from './contest-table';
import { showInvitation } from './invitation';
import { Lobby } from './lobby';
import { showView, type RacePage } from './page';
import { RoundPanel } from './round-panel';
import { Runner } from './runner';
import { showStandings, type Row } from './standings-list';
import { keyOf, type Visit } from './visit';

const CONNECTIONS: Record<Connection, string> = {
  connecting: 'Connecting…',
  online: 'Connected',
  offline: 'Offline, trying again',
  refused: 'Turned away by the broker, trying again',
};

export const NEEDS_UPDATE =
  'Someone in this room has a newer version of SpiderCells. Update the app to race with them.';

/** Keeps the page in step with the room: the lobby, the table while the player is racing, and the podium. */
export class RoomScreen {
  readonly #page: RacePage;
  readonly #visit: Visit;
  readonly #table: ContestTable;
  readonly #lobby: Lobby;
  readonly #panel: RoundPanel;
  /** For each round, the place that its record has been given. */
  readonly #recorded = new Map<string, number>();
  #runner: Runner | undefined;
  #tableStaysUntil = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #hasAskedToUpdate = false;

  constructor(page: RacePage, visit: Visit) {
    this.#page = page;
    this.#visit = visit;
    this.#table = new ContestTable(page, 'race');
    this.#lobby = new Lobby(visit, page.messages);
    this.#panel = new RoundPanel(page);
    showInvitation(visit.code, page.messages);
    onActions({ concede: () => void this.#concede(), leave: () => void this.#leave() });
    // A channel of its own would hear this page's other one, so the same one speaks and listens.
    joinTabs((news) => {
      if (news === `room ${visit.code}`) this.#yield();
    })(`room ${visit.code}`);
    visit.onChange = this.#sync.bind(this);
    this.#sync();
  }

  #sync(): void {
    const { member, room } = this.#visit;
    const round = room.rounds.at(-1);
    const rows = (round?.standings ?? []).map((one): Row => {
      const isAway = one.state === 'playing' && member.isAway(one.id);
      return { ...one, isOwn: one.id === member.id, remark: isAway ? 'Away' : undefined };
    });
    this.#followRound(round);
    if (!this.#runner && Date.now() >= this.#tableStaysUntil) showView('room');
    showStandings(rows, true);
    this.#lobby.show(room);
    this.#panel.show(round, rows, round !== undefined && entryIn(member.own, round)?.end !== undefined);
    this.#showConnection();
    this.#showTime(round);
    this.#recordPlaces(room);
  }

  #followRound(round: Round | undefined): void {
    const { member } = this.#visit;
    const game = round && gameOf(round);
    const isRacing = game && round.roster.includes(member.id) && !entryIn(member.own, round)?.end;
    if (this.#runner && (!isRacing || keyOf(this.#runner.round) !== keyOf(round))) {
      if (this.#runner.isCelebrating) this.#tableStaysUntil = Date.now() + celebrationMs();
      if (round && round.round > this.#runner.round.round)
        this.#page.messages.say('The others have begun a new round.');
      this.#runner.abandon();
      this.#runner = undefined;
    }
    if (isRacing && member.own?.left === false)
      this.#runner ??= new Runner(this.#page, this.#visit, this.#table, game, round);
    this.#runner?.tick();
  }

  #showConnection(): void {
    const { connection, needsUpdate } = this.#visit.member;
    const { dataset } = document.body;
    if (dataset['connection'] === 'online' && connection === 'offline')
      this.#page.messages.addAnnouncement(
        'Offline. Play on: your moves are sent when the connection is back.',
      );
    dataset['connection'] = connection;
    fill(document, { connection: CONNECTIONS[connection] });
    if (needsUpdate && !this.#hasAskedToUpdate) this.#page.messages.show('newer', { text: NEEDS_UPDATE });
    this.#hasAskedToUpdate = needsUpdate;
  }

  #showTime(round: Round | undefined): void {
    clearTimeout(this.#timer);
    if (!round) return;
    const left = Math.max(0, this.#visit.timesOf(round).ends - Date.now());
    fill(document, { 'time-left': formatDuration(Math.min(left + 999, round.minutes * 60_000)) });
    if (this.#runner || !isOver(round) || Date.now() < this.#tableStaysUntil)
      this.#timer = setTimeout(this.#sync.bind(this), left % 1000 || 1000);
  }

  /** A result that arrives late can change a place, so each is kept in step for as long as the room is open. */
  #recordPlaces({ rounds }: Room): void {
    for (const round of rounds.filter(isOver)) {
      const place = round.standings.find(({ id }) => id === this.#visit.member.id)?.place;
      const game = gameOf(round);
      if (!place || !game || this.#recorded.get(keyOf(round)) === place) continue;
      this.#recorded.set(keyOf(round), place);
      const opening = this.#page
        .shelfFor(game)
        .ofDeal(round.deal, { kind: 'race', players: round.roster.length });
      void opening.then(async ({ session, slot }) => {
        if (!session.rank(this.#recorded.get(keyOf(round)) ?? place)) return;
        await slot.saveChange(session.record);
        this.#page.tell('saved');
      });
    }
  }

  async #concede(): Promise<void> {
    const runner = this.#runner;
    if (runner && (await confirmSheet('concede'))) runner.end('gave-up');
  }

  async #leave(): Promise<void> {
    await this.#visit.leave();
    location.assign(raceAddress());
  }

  /** Two tabs with one key would each overwrite the other's document, so the newer tab has the seat. */
  #yield(): void {
    clearTimeout(this.#timer);
    this.#runner?.release();
    this.#visit.close();
    showView('room');
    find('#room', HTMLElement).hidden = true;
    find('#elsewhere', HTMLElement).hidden = false;
    onActions({ reload: location.reload.bind(location) });
  }
}
