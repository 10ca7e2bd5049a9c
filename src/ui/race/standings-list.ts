import type { DealId } from '../../core/deal';
import type { Game } from '../../games/catalogue';
import { t } from '../../i18n/t';
import { unpackWin } from '../../race/line-code';
import { leadersOf, type Row } from '../../race/standings';
import { formatReviewLink } from '../../review/link';
import { cloneTemplate, fill, find, setData } from '../kit/elements';
import { follow } from '../kit/follow';
import { reviewAddress } from '../shell/addresses';

interface Standings {
  readonly rows: readonly Row[];
  /** In a live room the player goes by their name, as the others see it. */
  readonly isLive: boolean;
  /** The deal, once the player may see how the others won it. */
  readonly toReview: { readonly game: Game; readonly deal: DealId } | undefined;
}

export const shownName = ({ name }: { readonly name: string }): string => name || t.race.nameless();

function itemFor(row: Row, { rows, isLive, toReview }: Standings): HTMLElement {
  const { state, moves, percent, place, isOwn, remark, line } = row;
  const item = cloneTemplate('standing');
  const name = shownName(row);
  setData(item, { state, remark });
  item.classList.toggle('own', isOwn);
  item.classList.toggle('pinned', row === rows.findLast((other) => other.isOwn));
  fill(item, {
    place: place ? t.race.place({ place }) : '',
    name,
    you: isOwn && isLive ? t.race.you() : '',
    count: t.games.moveCount({ moves }),
    state: t.race.state[remark ?? state]({ percent }),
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

/** So that a name written from right to left does not pull the sentence along. */
export const isolated = (name: string): string =>
  /[\u0590-\u08FF]/.test(name) ? `\u2068${name}\u2069` : name;

/** Who is ahead, as a sentence needs to know it. Nothing if nobody has finished. */
export function mentionLeaders(rows: readonly Row[]): Parameters<typeof t.race.headline.won>[0] | undefined {
  const leaders = leadersOf(rows);
  const [first = '', second = ''] = leaders.map(shownName).map(isolated);
  if (!leaders[0]) return undefined;
  const [{ isOwn, moves }, count] = [leaders[0], leaders.length];
  return { leaders: { count, isOwn, first, second, others: count - 1 }, isPlural: count > 1 || isOwn, moves };
}
