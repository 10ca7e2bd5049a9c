import type { DealId } from '../../core/deal';
import type { Game } from '../../games/catalogue';
import { t } from '../../i18n/t';
import { unpackWin } from '../../race/line-code';
import type { Row } from '../../race/standings';
import { formatReviewLink } from '../../review/link';
import { cloneTemplate, fill, find, setData } from '../kit/elements';
import { follow } from '../kit/follow';
import { reviewAddress } from '../shell/addresses';
import { resultOf, shownName } from './words';

interface Standings {
  readonly rows: readonly Row[];
  /** In a live room the player goes by their name, as the others see it. */
  readonly isLive: boolean;
  /** The deal, once the player may see how the others won it. */
  readonly toReview: { readonly game: Game; readonly deal: DealId } | undefined;
}

function itemFor(row: Row, { rows, isLive, toReview }: Standings): HTMLElement {
  const { state, seconds, percent, place, isOwn, remark, line } = row;
  const item = cloneTemplate('standing');
  const name = shownName(row);
  setData(item, { state, remark });
  item.classList.toggle('own', isOwn);
  item.classList.toggle('pinned', row === rows.findLast((other) => other.isOwn));
  fill(item, {
    place: place ? t.race.place({ place }) : '',
    name,
    you: isOwn && isLive ? t.race.you() : '',
    count: resultOf(row),
    state:
      remark || seconds === undefined ? t.race.state[remark ?? state]({ percent }) : t.games.moveCount(row),
  });
  item.style.setProperty('--done', `${percent}%`);
  const review = find('a', HTMLAnchorElement, item);
  const won = toReview && line !== undefined && unpackWin(toReview.game, toReview.deal, line);
  review.hidden = !won;
  item.classList.toggle('has-link', !!won);
  review.setAttribute('aria-label', isOwn ? t.race.reviewOwn() : t.race.reviewOf({ name }));
  if (won) review.href = reviewAddress(formatReviewLink({ ...toReview, moves: won }));
  // Leaving a room's page would leave the room.
  if (isLive) review.target = '_blank';
  return item;
}

export const itemsFor = (standings: Standings): HTMLElement[] =>
  standings.rows.map((row) => itemFor(row, standings));

export function followStandings(read: () => Standings): void {
  follow(read, (standings) => {
    find('#standings', HTMLElement).replaceChildren(...itemsFor(standings));
  });
}
