import { formatDuration } from '../../play/stopwatch';
import type { Connection } from '../../relay/link';
import { entryIn, gameOf, isOver, type Room, type Round } from '../../race/room';
import { raceAddress } from '../shell/addresses';
import { fill, find, onActions } from '../kit/elements';
import { confirmSheet } from '../kit/sheets';
import { celebrationMs } from '../play/outcome';
import { ContestTable } from './contest-table';
import { showInvitation } from './invitation';
import { Lobby } from './lobby';
import { showView, type RacePage } from './page';
import { headline, RoundPanel } from './round-panel';
import { gameOfRound, Runner } from '../../race/own-round';
import { showStandings, type Row } from './standings-list';
import { keyOf, type Visit } from '../../race/visit';

const CONNECTIONS: Record<Connection, string> = {
  connecting: 'Connecting…',
  online: 'Connected',
  offline: 'Offline, trying again',
  refused: 'Turned away by the broker, trying again',
};

const LAST_MINUTE_MS = 60_000;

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
    page.onNews((news) => {
      if (news === `room ${visit.code}`) this.#yield();
    });
    page.tell(`room ${visit.code}`);
    visit.onChange = this.#sync.bind(this);
    this.#sync();
  }

  #sync(): void {
    const { member, room } = this.#visit;
    const round = room.rounds.at(-1);
    const rows = this.#rowsOf(round);
    this.#followRound(round, room.rounds.at(-2));
    if (!this.#runner && Date.now() >= this.#tableStaysUntil) showView('room');
    const game = round && !this.#runner && gameOf(round);
    showStandings(rows, { isLive: true, toReview: game ? { game, deal: round.deal } : undefined });
    this.#lobby.show(room);
    this.#panel.show(round, rows, round !== undefined && entryIn(member.own, round)?.end !== undefined);
    this.#showConnection();
    this.#showTime(round);
    this.#recordPlaces(room);
  }

  #rowsOf(round: Round | undefined): Row[] {
    const { id, isAway } = this.#visit.member;
    return (round?.standings ?? []).map((one) => ({
      ...one,
      isOwn: one.id === id,
      remark: one.state === 'playing' && isAway(one.id) ? 'Away' : undefined,
    }));
  }

  #followRound(round: Round | undefined, previous: Round | undefined): void {
    const { member } = this.#visit;
    const game = round && gameOf(round);
    const isRacing = game && round.roster.includes(member.id) && !entryIn(member.own, round)?.end;
    if (this.#runner && (!isRacing || keyOf(this.#runner.round) !== keyOf(round))) {
      if (this.#runner.isCelebrating) this.#tableStaysUntil = Date.now() + celebrationMs();
      this.#runner.abandon();
      this.#runner = undefined;
    }
    if (isRacing && member.own?.left === false && !this.#runner) {
      // A player who was away, or was still celebrating, has not seen how the last round ended.
      if (previous && !entryIn(member.own, round)?.moves) {
        const text = `Round ${previous.round} is over. ${headline(previous, this.#rowsOf(previous))}.`;
        this.#page.messages.show('round', { text, seconds: 5 });
      }
      this.#runner = new Runner(this.#page, this.#visit, this.#table, game, round);
    }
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

  /** Once a second, on the beat of the round's clock, since time alone can end a round or free a seat. */
  #showTime(round: Round | undefined): void {
    const left = round ? Math.max(0, this.#visit.timesOf(round).ends - Date.now()) : 0;
    if (round) fill(document, { 'time-left': formatDuration(Math.min(left + 999, round.minutes * 60_000)) });
    const isUrgent = this.#runner !== undefined && left <= LAST_MINUTE_MS;
    if (isUrgent && !document.body.classList.contains('last-minute'))
      this.#page.messages.say('Under a minute is left.');
    document.body.classList.toggle('last-minute', isUrgent);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#sync.bind(this), left % 1000 || 1000);
  }

  /** A result that arrives late can change a place, so each is kept in step for as long as the room is open. */
  #recordPlaces({ rounds }: Room): void {
    for (const round of rounds.filter(isOver)) {
      const place = round.standings.find(({ id }) => id === this.#visit.member.id)?.place;
      const game = gameOf(round);
      if (!place || !game || this.#recorded.get(keyOf(round)) === place) continue;
      this.#recorded.set(keyOf(round), place);
      void gameOfRound(this.#page, game, round).then(async ({ session, slot }) => {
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
    clearTimeout(this.#timer);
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
