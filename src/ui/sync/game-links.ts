import { gameWithId } from '../../games/catalogue';
import { labels } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { mentionAttempt, movesIn, type GameRecord } from '../../play/record';
import { ownTags } from '../../play/settings';
import { carriedGame, gamesInPlay } from '../../storage/carried-game';
import { ChallengeStore } from '../../storage/challenge-store';
import { gameFragment } from '../../sync/links';
import { bindActions } from '../kit/actions';
import { cloneTemplate, fill, find } from '../kit/elements';
import { drawQrCode } from '../kit/qr-code';
import { copyText, shareLines } from '../kit/share';
import { openSheet } from '../kit/sheets';
import { fullLink, pageAddress } from '../shell/addresses';
import type { App } from '../shell/app';

const MOST_LISTED = 5;

/** A longer link makes a code too fine for a phone's camera. */
const MOST_IN_CODE = 1200;

const field = (): HTMLInputElement => find('#game-link input', HTMLInputElement);

export function describeGame(record: GameRecord): Record<'name' | 'detail', string> {
  const game = gameWithId(record.game);
  const moves = movesIn(record.steps.join(), record.cursor);
  return {
    name: game ? t.games.name[game.id]() : record.game,
    detail: labels(t.sync.attempt({ attempt: mentionAttempt(record) }), t.games.moveCount({ moves })),
  };
}

async function showLink({ notices, database, settings }: App, record: GameRecord): Promise<void> {
  const results = await new ChallengeStore(database).get(record.game, record.deal);
  const fragment = gameFragment(carriedGame(record, results, ownTags(settings)));
  if (!fragment) {
    notices.say(t.sync.problem['too-long-for-link']());
    return;
  }
  const link = (field().value = fullLink(`${pageAddress('sync/')}#${fragment}`));
  const hasCode = link.length <= MOST_IN_CODE;
  const sheet = openSheet('game-link');
  fill(sheet, { how: t.sync.openGameLink({ hasCode }) });
  find('#game-code', HTMLElement).hidden = !hasCode;
  if (hasCode) drawQrCode(link, sheet);
}

let listed = '';

export async function listGamesInPlay(app: App): Promise<void> {
  const records = (await gamesInPlay(app.database)).slice(0, MOST_LISTED);
  // A list that is drawn again loses the focus.
  if (listed === JSON.stringify(records)) return;
  listed = JSON.stringify(records);
  const rows = records.map((record) => {
    const [row, words] = [cloneTemplate('game-in-play'), describeGame(record)];
    const button = find('button', HTMLElement, row);
    fill(row, words);
    button.setAttribute(
      'aria-label',
      t.stats.rowAction({ action: t.sync.carry(), game: words.name, attempt: words.detail }),
    );
    button.addEventListener('click', () => void showLink(app, record));
    return row;
  });
  find('#carry', HTMLElement).hidden = rows.length === 0;
  find('#carry ul', HTMLElement).replaceChildren(...rows);
}

export function offerGameLinks({ notices }: App): void {
  bindActions({
    'copy-game': () => copyText(field().value, notices.say, t.kit.linkCopied()),
    'share-game': () => shareLines([field().value], notices.say),
  });
}
