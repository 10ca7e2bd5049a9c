import { parseDealIn } from '../../core/deal';
import { ok, type Result } from '../../core/result';
import { parseGameId } from '../../games/catalogue';
import { t } from '../../i18n/t';
import { isChallenge, parseChallenge, type Challenge } from '../../race/challenge';
import { parseCode } from '../../race/code';
import { bindCommands } from '../board/commands';
import { tableSettings } from '../board/table-settings';
import { openApp } from '../shell/app';
import { clock } from '../shell/device';
import { startPageServices } from '../shell/page-services';
import { syncWhenPaired } from '../features/pairing/start';
import { reloadWhenErased } from '../shell/tabs';
import { playChallenge } from './challenge-view';
import { showEntrance } from './entrance';
import { findBroker } from '../features/find-broker';
import { loadRooms } from './load-rooms';
import { partsOf, type Parts, type RaceProblem } from './parts';

/** Some apps escape a link's fragment a second time. */
function readFragment(): string {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

/** A challenge that this device already has, as the history names it. */
function parseStored(query: URLSearchParams): Result<Challenge & { readonly leftOut: number }, RaceProblem> {
  const game = parseGameId(query.get('game') ?? '');
  if (!game.ok) return game;
  const deal = parseDealIn(game.value.rules, query);
  return deal.ok ? ok({ game: game.value, deal: deal.value, wins: [], leftOut: 0 }) : deal;
}

async function openAddress(parts: Parts, fragment: string, query: URLSearchParams): Promise<void> {
  const recent = await parts.rooms.recent(clock.date());
  if (isChallenge(fragment) || (fragment === '' && (query.has('deal') || query.has('board')))) {
    const challenge = fragment ? parseChallenge(fragment) : parseStored(query);
    if (!challenge.ok) {
      showEntrance(parts, recent, { problem: challenge.reason });
      return;
    }
    await playChallenge(parts, challenge.value);
    const count = challenge.value.leftOut;
    if (count > 0) parts.notices.show('invalid', { text: t.challenge.leftOut({ count }) });
    return;
  }
  const code = parseCode(fragment);
  const saved = code.ok && recent.find((room) => room.code === code.value && room.isSeated);
  const [rooms, broker] = saved ? await Promise.all([loadRooms(), findBroker()]) : [];
  if (saved && rooms) rooms.resumeRoom(parts, broker?.ok ? { ...saved, broker: broker.value } : saved);
  else if (code.ok) showEntrance(parts, recent, { code: code.value });
  else showEntrance(parts, recent, fragment ? { problem: code.reason } : {});
}

// Another room or challenge, opened in this tab, changes only the fragment.
addEventListener('hashchange', location.reload.bind(location));
const app = openApp();
syncWhenPaired(app);
reloadWhenErased();
bindCommands({ settings: tableSettings(app.settings) });
void app.ready.then(async () => {
  await openAddress(partsOf(app), readFragment(), new URLSearchParams(location.search));
  startPageServices(app.notices);
});
