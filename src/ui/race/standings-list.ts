import { ordinal, plural } from '../../core/words';
import type { Game } from '../../games/catalogue';
import { unpackWin } from '../../race/line-code';
import type { Standing, State } from '../../race/standings';
import { cloneTemplate, fill, find } from '../kit/elements';
import { reviewAddress } from '../shell/review-address';

export interface Row extends Standing {
  readonly isOwn: boolean;
  /** Said in place of the state: that the player is away, or had help. */
  readonly remark?: string | undefined;
}

const STATES: Record<Exclude<State, 'playing'>, string> = {
  finished: 'Finished',
  'out-of-time': 'Did not finish',
  'gave-up': 'Gave up',
  invalid: 'Invalid',
};

interface Options {
  /** In a live room the player goes by their name, as the others see it. */
  readonly isLive: boolean;
  /** The deal, once the player may see how the others won it. */
  readonly toReview: { readonly game: Game; readonly deal: number } | undefined;
}

function itemFor(row: Row, { isLive, toReview }: Options): HTMLElement {
  const { name, state, moves, percent, place, isOwn, remark, line } = row;
  const item = cloneTemplate('standing');
  item.dataset['state'] = state;
  item.classList.toggle('own', isOwn);
  fill(item, {
    place: place ? ordinal(place) : '',
    name,
    you: isOwn && isLive ? ' (you)' : '',
    count: plural(moves, 'move'),
    state: remark ?? (state === 'playing' ? `${percent}%` : STATES[state]),
  });
  item.style.setProperty('--done', `${percent}%`);
  const review = find('a', HTMLAnchorElement, item);
  const won = toReview && line !== undefined && unpackWin(toReview.game, toReview.deal, line);
  review.hidden = !won;
  review.setAttribute('aria-label', isOwn ? 'Review your game' : `Review the game of ${name}`);
  if (won) review.href = reviewAddress({ ...toReview, moves: won });
  // Leaving a room's page would leave the room.
  if (isLive) review.target = '_blank';
  return item;
}

let shown = '';

export function showStandings(rows: readonly Row[], options: Options): void {
  const state = JSON.stringify([rows, options.toReview?.deal]);
  if (state !== shown)
    find('#standings', HTMLElement).replaceChildren(...rows.map((row) => itemFor(row, options)));
  shown = state;
}

/** Who is ahead, as the subject of a sentence. */
export function leadersOf(
  rows: readonly Row[],
): { names: string; isPlural: boolean; moves: string } | undefined {
  const leaders = rows.filter(({ place }) => place === 1).sort((a, b) => Number(b.isOwn) - Number(a.isOwn));
  const [first] = leaders;
  if (!first) return undefined;
  const named = leaders.length > 2 ? [first] : leaders;
  const others = leaders.length > 2 ? [`${leaders.length - 1} others`] : [];
  return {
    // Isolated, so that a name written from right to left does not pull the sentence along.
    names: [...named.map(({ name, isOwn }) => (isOwn ? 'You' : isolated(name))), ...others].join(' and '),
    isPlural: leaders.length > 1 || first.isOwn,
    moves: plural(first.moves, 'move'),
  };
}

const isolated = (name: string): string => (/[\u0590-\u08FF]/.test(name) ? `\u2068${name}\u2069` : name);
