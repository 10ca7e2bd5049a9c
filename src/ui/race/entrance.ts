import { fail, ok, type Result } from '../../core/result';
import { gameWithId } from '../../games/catalogue';
import { isChallenge } from '../../race/challenge';
import { formatCode, parseCode } from '../../race/code';
import { parseName } from '../../race/name';
import type { SavedRoom } from '../../storage/room-store';
import { raceAddress } from '../shell/addresses';
import { fill, find, onActions } from '../kit/elements';
import { loadHistory } from '../../storage/history';
import { findBroker } from './find-broker';
import { showView, type RacePage } from './page';

async function challengeWithLastWin({
  database,
  shelfFor,
  challengeSheet,
  messages,
}: RacePage): Promise<void> {
  const last = (await loadHistory(database))?.find(({ outcome }) => outcome === 'won');
  const game = gameWithId(last?.game);
  const live = last && game && (await shelfFor(game).byId(last.id));
  if (live) await challengeSheet.openFor(game, live.session);
  else messages.say('You have no win yet. Win any game, and then press Challenge a friend.');
}

async function showWhetherLive(): Promise<void> {
  const broker = await findBroker();
  fill(document, { unavailable: broker.ok ? '' : `${broker.reason} Challenge links still work.` });
  find('#live-form', HTMLElement).hidden = !broker.ok;
}

async function enter(page: RacePage, name: string, code: string | undefined): Promise<Result<undefined>> {
  const [broker, rooms] = await Promise.all([findBroker(), import('./rooms').catch(() => undefined)]);
  if (!broker.ok) return broker;
  if (!rooms) return fail('Part of the app could not be fetched. Reload the page and try again.');
  page.settings.set('playerName', name);
  return rooms.enterRoom(page, broker.value, name, code);
}

function wireForms(page: RacePage): void {
  const form = find('#live-form', HTMLElement);
  const nameField = find('#name', HTMLInputElement);
  const codeField = find('#code', HTMLInputElement);
  nameField.value = page.settings.values.playerName;
  const submit = async (isJoining: boolean): Promise<void> => {
    if (form.hasAttribute('aria-busy')) return;
    const name = parseName(nameField.value);
    const code = isJoining ? parseCode(codeField.value) : ok(undefined);
    nameField.setAttribute('aria-invalid', String(!name.ok));
    codeField.setAttribute('aria-invalid', String(!code.ok));
    form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    form.setAttribute('aria-busy', 'true');
    fill(document, { problem: '', doing: isJoining ? 'Looking for the room…' : 'Making the room…' });
    const entered = !name.ok ? name : !code.ok ? code : await enter(page, name.value, code.value);
    form.removeAttribute('aria-busy');
    fill(document, { problem: entered.ok ? '' : entered.reason, doing: '' });
    if (!entered.ok && name.ok && isJoining) form.classList.remove('invited');
  };
  onActions({ create: () => void submit(false) });
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const pasted = codeField.value.slice(codeField.value.indexOf('#') + 1).trim();
    // An installed app has no address bar to paste a challenge link into.
    if (codeField.value.includes('#') && isChallenge(pasted)) location.hash = pasted;
    // Enter after a name, with no code to join with, makes a room.
    else void submit(document.activeElement !== nameField || codeField.value !== '');
  });
}

export interface Arrival {
  /** The room that the link invites to. */
  readonly code?: string;
  /** What was wrong with the link. */
  readonly problem?: string;
}

/** The page before a room: a name, Create room and Join, and the offer of a challenge link. */
export function showEntrance(
  page: RacePage,
  recent: readonly SavedRoom[],
  { code, problem = '' }: Arrival,
): void {
  const last = recent.find(({ isSeated }) => isSeated);
  const back = find('#back-to-room', HTMLAnchorElement);
  back.hidden = !last || code !== undefined;
  back.href = raceAddress(last && formatCode(last.code));
  fill(back, { 'last-code': last ? formatCode(last.code) : '' });
  find('#code', HTMLInputElement).value = code ? formatCode(code) : '';
  find('#live-form', HTMLElement).classList.toggle('invited', code !== undefined);
  if (code) fill(document, { 'live-title': `Join room ${formatCode(code)}` });
  wireForms(page);
  onActions({ 'challenge-last': () => void challengeWithLastWin(page) });
  showView('entrance');
  find('#bad-link', HTMLElement).hidden = problem === '';
  fill(document, { 'bad-link': problem });
  if (problem) page.messages.announce(problem);
  for (const change of ['online', 'offline']) addEventListener(change, () => void showWhetherLive());
  void showWhetherLive();
}
