import { parseDealNumber } from '../../core/deal';
import { ok } from '../../core/result';
import { plural } from '../../core/words';
import { parseGameId } from '../../games/catalogue';
import { isChallenge, parseChallenge } from '../../race/challenge';
import { parseCode } from '../../race/code';
import { startPageServices } from '../shell/page-services';
import { playChallenge } from './challenge-screen';
import { showEntrance } from './entrance';
import { findBroker } from './find-broker';
import { openRacePage, type RacePage } from './page';

/** Some apps escape a link's fragment a second time. */
function readFragment(): string {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

/** A challenge that this device already has, as the history names it. */
function parseStored(query: URLSearchParams): ReturnType<typeof parseChallenge> {
  const game = parseGameId(query.get('game') ?? '');
  if (!game.ok) return game;
  const deal = parseDealNumber(query.get('deal') ?? '');
  return deal.ok ? ok({ game: game.value, deal: deal.value, wins: [], leftOut: 0 }) : deal;
}

async function openAddress(page: RacePage, fragment: string, query: URLSearchParams): Promise<void> {
  const recent = await page.rooms.recent(Date.now());
  if (isChallenge(fragment) || (fragment === '' && query.has('deal'))) {
    const challenge = fragment ? parseChallenge(fragment) : parseStored(query);
    if (!challenge.ok) {
      showEntrance(page, recent, { problem: challenge.reason });
      return;
    }
    await playChallenge(page, challenge.value);
    const { leftOut } = challenge.value;
    const text = `${plural(leftOut, 'result')} in the link did not replay to a win, and ${leftOut === 1 ? 'is' : 'are'} left out.`;
    if (leftOut > 0) page.messages.show('invalid', { text });
    return;
  }
  const code = parseCode(fragment);
  const saved = code.ok && recent.find((room) => room.code === code.value && room.isSeated);
  const [rooms, broker] = saved
    ? await Promise.all([import('./rooms').catch(() => undefined), findBroker()])
    : [];
  if (saved && rooms) rooms.resumeRoom(page, broker?.ok ? { ...saved, broker: broker.value } : saved);
  else if (code.ok) showEntrance(page, recent, { code: code.value });
  else showEntrance(page, recent, fragment ? { problem: code.reason } : {});
}

// Another room or challenge, opened in this tab, changes only the fragment.
addEventListener('hashchange', () => {
  location.reload();
});
void openRacePage().then(async (page) => {
  await openAddress(page, readFragment(), new URLSearchParams(location.search));
  startPageServices(page.messages);
});
