import { gameWithId } from '../../games/catalogue';
import { parseReviewLink } from '../../review/link';
import type { GameStore } from '../../storage/game-store';
import { ReviewStore } from '../../storage/review-store';
import { wireSettings } from '../shell/settings-sheet';
import { fill, find } from '../kit/elements';
import { startPageServices } from '../shell/page-services';
import { Messages } from '../kit/notices';
import { openStorage } from '../shell/open-storage';
import { reviewAddress, reviewOf } from '../shell/review-address';
import { tendSheets } from '../kit/sheets';
import { admit } from './admission';
import { wirePaste } from './paste-sheet';
import { ReviewScreen } from './screen';

const messages = new Messages();

function showNothing(title: string, reason: string): void {
  const panel = find('#nothing', HTMLElement);
  find('main', HTMLElement).dataset['view'] = 'nothing';
  panel.querySelector('h2')?.after(find('[role="status"]', HTMLElement));
  fill(panel, { title });
  if (reason) messages.show('nothing', { text: reason });
}

/** Puts a stored game's moves in the address, so that it is a link like any other. */
async function spellOutAttempt(id: string, store: GameStore): Promise<boolean> {
  const record = await store.get(id);
  const game = typeof record === 'object' && gameWithId(record.game);
  if (game) history.replaceState(null, '', reviewAddress(reviewOf(game, record)));
  return Boolean(game);
}

async function openReview(): Promise<void> {
  if (location.hash === '') {
    showNothing('Review a game', '');
    return;
  }
  const { database, store, settings } = await openStorage(messages);
  wireSettings(settings);
  const attempt = new URLSearchParams(location.hash.slice(1)).get('attempt');
  if (attempt !== null && !(await spellOutAttempt(attempt, store))) {
    showNothing('That game is not here', 'The link is to a game that is not stored on this device.');
    return;
  }
  const link = parseReviewLink(location.hash.slice(1));
  if (!link.ok) {
    showNothing('This link has a mistake', link.reason);
    return;
  }
  const { refusal, isMarked = false, table } = await admit(link.value, store, settings);
  find('#back-to-table', HTMLAnchorElement).href = table;
  if (refusal === undefined) {
    new ReviewScreen(link.value, isMarked, new ReviewStore(database), messages).open();
    return;
  }
  Object.assign(find('#nothing .primary', HTMLAnchorElement), {
    href: table,
    textContent: 'Back to the game',
  });
  showNothing('Not yet', refusal);
}

tendSheets();
wirePaste();
addEventListener('hashchange', location.reload.bind(location));
void openReview().then(startPageServices.bind(null, messages));
