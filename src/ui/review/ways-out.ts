import { dealField } from '../../core/deal';
import { t } from '../../i18n/t';
import { formatReviewLink } from '../../review/link';
import { standardForm } from '../../review/solutions/standard-form';
import { throttled } from '../../review/throttled';
import { bindCommands } from '../board/commands';
import { bindActions } from '../kit/actions';
import { follow } from '../kit/follow';
import { copyText } from '../kit/share';
import { fullLink, gameAddress, reviewAddress } from '../shell/addresses';
import { chance } from '../shell/device';
import type { Parts } from './parts';

/** So that a reload, or Back from practice, returns to this move. The rest of the link stays as it came. */
function keepPlace({ cursor }: Parts): void {
  const fields = new URLSearchParams(location.hash.slice(1));
  fields.set('move', String(cursor.inGame + 1));
  history.replaceState(null, '', `#${fields.toString()}`);
}

const isWonHere = ({ link, cursor }: Parts): boolean => link.game.rules.isWon(cursor.position);

function tryFromHere(parts: Parts): void {
  const { link, cursor, notices } = parts;
  if (isWonHere(parts)) {
    notices.say(t.review.wonHere());
    return;
  }
  keepPlace(parts);
  location.assign(
    gameAddress(link.game, {
      ...dealField(link.deal),
      attempt: chance.id(),
      practice: cursor.tokens.join(' '),
    }),
  );
}

/** Practice from a position, and links to the game and to one move of it. */
export function offerWaysOut(parts: Parts): void {
  const { link, cursor, notices } = parts;
  const { copied } = t.review;
  const copy = (at: number, said: string): Promise<void> =>
    copyText(fullLink(reviewAddress(formatReviewLink({ ...link, at }))), notices.say, said);
  // Safari refuses more than a few changes of address a second.
  const keepPlaceSoon = throttled(keepPlace.bind(null, parts), 500);
  follow(
    () => cursor.inGame,
    (_, isFirst) => {
      if (!isFirst) keepPlaceSoon();
    },
  );
  bindActions({ try: { run: tryFromHere.bind(null, parts), isEnabled: () => !isWonHere(parts) } });
  bindCommands({
    'copy-game': () => copy(0, copied.game()),
    'copy-moves': {
      run: () =>
        copyText(standardForm(link.game.rules, link.deal, link.line), notices.say, t.play.movesCopied()),
      isShown: () => link.game.rules.hasPublishedSolutions,
    },
    'copy-move': () =>
      copy(
        cursor.inGame,
        cursor.inGame < link.moves.length ? copied.move({ move: cursor.inGame + 1 }) : copied.end(),
      ),
  });
}
