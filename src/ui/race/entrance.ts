import { ok } from '../../core/result';
import { gameWithId } from '../../games/catalogue';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { formatCode, parseCode } from '../../race/code';
import { parseName } from '../../race/name';
import type { SavedRoom } from '../../race/visit';
import { loadHistory } from '../../storage/history';
import { bindActions } from '../kit/actions';
import { fill, find } from '../kit/elements';
import { openPastedLink, raceAddress } from '../shell/addresses';
import { challengeWithWin } from '../features/challenge/from-win';
import { findBroker } from '../features/find-broker';
import { loadRooms } from './load-rooms';
import { explainRace, type Parts, type RaceProblem } from './parts';
import { showView } from './views';

async function challengeWithLastWin(parts: Parts): Promise<void> {
  const { database, device, notices } = parts;
  const last = (await loadHistory(database))?.find(({ outcome }) => outcome === 'won');
  const game = gameWithId(last?.game);
  const attempt = last && game && (await device.attemptsAt(game).byId(last.id));
  if (attempt) await challengeWithWin(parts, game, attempt.session);
  else notices.say(t.race.noWinYet());
}

async function showWhetherLive(): Promise<void> {
  const broker = await findBroker();
  fill(document, {
    unavailable: broker.ok ? '' : sentences(explainRace(broker.reason), t.race.linksStillWork()),
  });
  find('#live-form', HTMLElement).hidden = !broker.ok;
}

async function enter(parts: Parts, name: string, code: string | undefined): Promise<RaceProblem | undefined> {
  const [broker, rooms] = await Promise.all([findBroker(), loadRooms()]);
  if (!broker.ok) return broker.reason;
  if (!rooms) return { code: 'not-fetched' };
  void parts.settings.set('playerName', name);
  return rooms.enterRoom(parts, broker.value, name, code);
}

function offerRooms(parts: Parts): void {
  const form = find('#live-form', HTMLElement);
  const nameField = find('#name', HTMLInputElement);
  const codeField = find('#code', HTMLInputElement);
  nameField.value = parts.settings.get('playerName');
  const submit = async (isJoining: boolean): Promise<void> => {
    if (form.hasAttribute('aria-busy')) return;
    const name = parseName(nameField.value);
    const code = isJoining ? parseCode(codeField.value) : ok(undefined);
    nameField.setAttribute('aria-invalid', String(!name.ok));
    codeField.setAttribute('aria-invalid', String(!code.ok));
    form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    form.setAttribute('aria-busy', 'true');
    fill(document, { problem: '', doing: isJoining ? t.race.looking() : t.race.making() });
    const problem = !name.ok
      ? name.reason
      : !code.ok
        ? code.reason
        : await enter(parts, name.value, code.value);
    form.removeAttribute('aria-busy');
    fill(document, { problem: problem ? explainRace(problem) : '', doing: '' });
    if (problem && name.ok && isJoining) form.classList.remove('invited');
  };
  bindActions({ create: () => void submit(false) });
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (!parseCode(codeField.value).ok && openPastedLink(codeField.value)) return;
    // Enter after a name, with no code to join with, makes a room.
    void submit(document.activeElement !== nameField || codeField.value !== '');
  });
}

function offerLinkBox(): void {
  const field = find('#link', HTMLInputElement);
  find('#link-form', HTMLElement).addEventListener('submit', (event) => {
    event.preventDefault();
    const isOpened = openPastedLink(field.value);
    field.setAttribute('aria-invalid', String(!isOpened));
    fill(document, { 'link-problem': isOpened ? '' : t.race.notOurLink() });
    if (!isOpened) find('#link-problem', HTMLElement).scrollIntoView({ block: 'nearest' });
  });
}

interface Arrival {
  /** The room that the link invites to. */
  readonly code?: string;
  /** What was wrong with the link. */
  readonly problem?: RaceProblem;
}

/** The page before a room: a name, Create room and Join, and the offer of a challenge link. */
export function showEntrance(parts: Parts, recent: readonly SavedRoom[], { code, problem }: Arrival): void {
  const last = recent.find(({ isSeated }) => isSeated);
  const back = find('#back-to-room', HTMLAnchorElement);
  back.hidden = !last || code !== undefined;
  back.href = raceAddress(last && formatCode(last.code));
  if (last) back.textContent = t.race.backToRoom({ code: formatCode(last.code) });
  find('#code', HTMLInputElement).value = code ? formatCode(code) : '';
  find('#live-form', HTMLElement).classList.toggle('invited', code !== undefined);
  if (code) fill(document, { 'live-title': t.race.joinRoom({ code: formatCode(code) }) });
  offerRooms(parts);
  offerLinkBox();
  bindActions({ 'challenge-last': () => void challengeWithLastWin(parts) });
  showView('entrance');
  find('#bad-link', HTMLElement).hidden = !problem;
  if (problem) fill(document, { 'bad-link': explainRace(problem) });
  if (problem) parts.notices.announce(explainRace(problem));
  for (const change of ['online', 'offline']) addEventListener(change, () => void showWhetherLive());
  void showWhetherLive();
}
