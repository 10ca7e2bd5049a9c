import { dateOfDeal } from '../../daily/date-of-deal';
import { gameWithId } from '../../games/catalogue';
import { explain } from '../../i18n/explain';
import { t } from '../../i18n/t';
import { addDays } from '../../play/calendar';
import { admit, type Admission } from '../../review/admission';
import { formatReviewLink, parseReviewLink, reviewOf, type Reviewed } from '../../review/link';
import { ChallengeStore } from '../../storage/challenge-store';
import { bindCommands } from '../board/commands';
import { tableSettings } from '../board/table-settings';
import { fill, find } from '../kit/elements';
import { confirmSheet } from '../kit/sheets';
import { gameAddress, raceAddress, reviewAddress } from '../shell/addresses';
import { openApp } from '../shell/app';
import { clock } from '../shell/device';
import { startPageServices } from '../shell/page-services';
import { syncWhenPaired } from '../features/pairing/start';
import { tell } from '../shell/tabs';
import { today } from '../shell/today';
import { offerPaste } from './paste-sheet';
import { showReview } from './screen';

const app = openApp();
syncWhenPaired(app);

function showNothing(title: string, reason: string): void {
  const panel = find('#nothing', HTMLElement);
  find('main', HTMLElement).dataset['view'] = 'nothing';
  panel.querySelector('h2')?.after(find('[role="status"]', HTMLElement));
  fill(panel, { title });
  panel.classList.toggle('has-reason', reason !== '');
  if (reason) app.notices.show('nothing', { text: reason });
}

/** Puts a stored game's moves in the address, so that it is a link like any other. */
async function spellOutAttempt(id: string): Promise<boolean> {
  const record = await app.store.get(id);
  const game = typeof record === 'object' && gameWithId(record.game);
  if (game) history.replaceState(null, '', reviewAddress(formatReviewLink(reviewOf(game, record))));
  return Boolean(game);
}

const askToReview = async ({ game, deal }: Reviewed): Promise<Admission> =>
  admit(
    { game: game.id, deal },
    {
      ...app,
      now: clock.date(),
      isChallenge: (await new ChallengeStore(app.database).get(game.id, deal)).length > 0,
      findDaily: () => dateOfDeal(game, deal, addDays(today.value, 1)).catch(() => undefined),
      askPlayer: (stake) => {
        fill(document, { stake: t.review.stake[stake]() });
        return confirmSheet('review-help');
      },
      onMarked: tell.bind(null, 'saved'),
    },
  );

async function openReview(): Promise<void> {
  await app.ready;
  const attempt = new URLSearchParams(location.hash.slice(1)).get('attempt');
  if (attempt !== null && !(await spellOutAttempt(attempt))) {
    showNothing(t.review.notStoredTitle(), t.review.notStored());
    return;
  }
  const link = parseReviewLink(location.hash.slice(1));
  if (!link.ok) {
    showNothing(t.play.badLink(), explain(link.reason));
    return;
  }
  const { refusal, isMarked, back } = await askToReview(link.value);
  const href = 'room' in back ? raceAddress(back.room) : gameAddress(link.value.game, back.options);
  find('#back-to-table', HTMLAnchorElement).href = href;
  if (!refusal) {
    showReview(link.value, isMarked, app);
    return;
  }
  Object.assign(find('#nothing .primary', HTMLAnchorElement), { href, textContent: t.review.backToGame() });
  showNothing(t.review.notYet(), t.review.refusal[refusal]());
}

offerPaste(app.database);
bindCommands({ settings: tableSettings(app.settings) });
addEventListener('hashchange', location.reload.bind(location));
if (location.hash === '') showNothing(t.review.welcomeTitle(), '');
void (location.hash === '' ? app.ready : openReview()).then(startPageServices.bind(null, app.notices));
