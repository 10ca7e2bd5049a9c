import { effect } from '@preact/signals-core';
import { formatDuration } from '../../i18n/figures';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { formatCode } from '../../race/code';
import { LiveRace } from '../../race/live-race';
import { gameOf } from '../../race/room';
import type { Visit } from '../../race/visit';
import { bindCommands } from '../board/commands';
import { celebrationMs } from '../board/status';
import { bindActions } from '../kit/actions';
import { fill, find } from '../kit/elements';
import type { Notices } from '../kit/notices';
import { drawQrCode, isLoopback } from '../kit/qr-code';
import { copyText, shareLines, type Say } from '../kit/share';
import { confirmSheet } from '../kit/sheets';
import { fullLink, raceAddress } from '../shell/addresses';
import { onNews, tell } from '../shell/tabs';
import { ContestTable } from './contest-table';
import { followLobby } from './lobby-panel';
import type { Parts } from './parts';
import { followRound } from './round-panel';
import { followStandings } from './standings-list';
import { showView } from './views';
import { followEarlierRounds } from './earlier-rounds';
import { isolated, resultOf, shownName, winnerWords } from './words';

/** The three ways into a room. From here on the page's own address is the link. */
function showInvitation(code: string, say: Say): void {
  const link = fullLink(raceAddress(formatCode(code)));
  history.replaceState(null, '', link);
  fill(document, { code: formatCode(code) });
  drawQrCode(link);
  find('#loopback', HTMLElement).hidden = !isLoopback();
  bindCommands({
    'copy-invitation': { run: () => copyText(link, say, t.kit.linkCopied()), isShown: () => true },
  });
  bindActions({ 'share-invitation': () => shareLines([t.race.shared(), link], say) });
}

/** The table while the player is racing, from the countdown on, and the room otherwise. */
function followStage(race: LiveRace, parts: Parts): void {
  const table = new ContestTable(parts, 'race');
  let stops: (() => void)[] = [];
  race.stage.subscribe((stage) => {
    for (const stop of stops) stop();
    stops = [];
    table.close();
    if (typeof stage === 'string') showView(stage);
    if (typeof stage !== 'object') return;
    table.prepare(stage.game, stage.round);
    stops = [
      stage.countdown.subscribe((seconds) => {
        fill(document, { countdown: seconds === 0 ? '' : (seconds ?? '') });
      }),
      stage.play.subscribe((play) => {
        if (play) table.deal(play);
      }),
    ];
  });
}

function followConnection({ connection, needsUpdate }: LiveRace, notices: Notices): void {
  const { dataset } = document.body;
  connection.subscribe((now) => {
    if (dataset['connection'] === 'online' && now === 'offline')
      notices.addAnnouncement(t.race.wentOffline());
    dataset['connection'] = now;
    fill(document, { connection: t.race.connection[now]() });
  });
  needsUpdate.subscribe((isNeeded) => {
    if (isNeeded) notices.show('newer', { text: t.race.problem['needs-update']() });
  });
}

function followTime(race: LiveRace, notices: Notices): void {
  effect(() => {
    const limit = (race.round.value?.minutes ?? 0) * 60_000;
    fill(document, { 'time-left': formatDuration(Math.min(race.msLeft.value + 999, limit)) });
  });
  race.isLastMinute.subscribe((isUrgent) => {
    document.body.classList.toggle('last-minute', isUrgent);
    if (isUrgent) notices.show('last minute', { text: t.race.lastMinute(), seconds: 5 });
    else notices.clear('last minute');
  });
  race.lateWin.subscribe((late) => {
    if (!late) return;
    const { place = 0, isOwn } = late.row;
    const [name, result] = [isolated(shownName(late.row)), resultOf(late.row)];
    notices.show('late win', {
      text: t.race.lateWin({ round: late.round, name, isOwn, place, result }),
      seconds: 20,
    });
  });
  race.missedRound.subscribe((missed) => {
    if (!missed) return;
    const winner = t.kit.headingSaid({ heading: winnerWords(race.rowsOf(missed)) });
    const text = sentences(t.race.roundOver(missed), winner);
    notices.show('round', { text, seconds: 5 });
  });
}

/** Keeps the page in step with the room: the lobby, the table while the player is racing, and the podium. */
export function showRoom(parts: Parts, visit: Visit): void {
  const { notices } = parts;
  const race = new LiveRace(parts.device, visit, celebrationMs);
  showInvitation(visit.code, notices.say);
  followStage(race, parts);
  followStandings(() => {
    const round = race.round.value;
    const game = round && !race.isRacing.value && gameOf(round);
    return { rows: race.rows.value, isLive: true, toReview: game ? { game, deal: round.deal } : undefined };
  });
  followLobby(visit, race, parts);
  followRound(race, parts);
  followEarlierRounds(race);
  followConnection(race, notices);
  followTime(race, notices);
  bindCommands({
    concede: { run: () => race.concede(confirmSheet.bind(null, 'concede')), isShown: () => true },
  });
  bindActions({
    leave: () => race.leave().then(location.assign.bind(location, raceAddress())),
    reload: location.reload.bind(location),
  });
  onNews((news) => {
    if (news === `room ${visit.code}`) race.yieldSeat();
  });
  tell(`room ${visit.code}`);
}
