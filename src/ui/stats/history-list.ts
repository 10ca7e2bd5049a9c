import { plural } from '../../core/words';
import { gameName, gameWithId } from '../../games/catalogue';
import { localDate, shortDate } from '../../play/calendar';
import { formatDuration } from '../../play/stopwatch';
import { OUTCOME_NAMES, type Summary } from '../../play/summary';
import { formatAddress, puzzleOf } from '../shell/addresses';
import { buttonsFor, cloneTemplate, fill, find, onActions } from '../kit/elements';
import { puzzleTitle } from '../board/puzzle-name';
import { storedReviewAddress } from '../shell/review-address';

const PAGE_ROWS = 20;

const unbroken = (words: string): string => words.replaceAll(' ', '\u00a0');

function rowFor(summary: Summary): HTMLElement {
  const { outcome, moves, par, at } = summary;
  const game = gameWithId(summary.game);
  const row = cloneTemplate('history-row');
  const names = { game: game ? gameName(game) : summary.game, puzzle: puzzleTitle(summary) };
  const date = localDate(at);
  const verb = outcome === 'won' ? 'Play again' : 'Resume';
  const help = [summary.assisted && 'assisted', summary.undos > 0 && plural(summary.undos, 'undo')];
  row.dataset['outcome'] = outcome;
  fill(row, {
    ...names,
    verb,
    outcome: OUTCOME_NAMES[outcome],
    detail: `${plural(moves, 'move')}${par === undefined ? '' : `, par ${par}`}`,
    when: [`${shortDate(date)} ${date.slice(0, 4)}`, `time ${formatDuration(summary.elapsedMs)}`, ...help]
      .filter((part) => part !== false)
      .map(unbroken)
      .join(' · '),
  });
  if (!game) return row;
  const review = find('.review-link', HTMLAnchorElement, row);
  review.href = storedReviewAddress(summary.id);
  review.setAttribute('aria-label', `Review: ${names.game}, ${names.puzzle}`);
  const options = { ...puzzleOf(summary), attempt: summary.id };
  const action = find('a.button', HTMLAnchorElement, row);
  find('.row-link', HTMLAnchorElement, row).href = formatAddress(game, options);
  action.href = formatAddress(game, { ...options, play: 1 });
  action.setAttribute('aria-label', `${verb}: ${names.game}, ${names.puzzle}`);
  return row;
}

/** The history, a page at a time. */
export class HistoryList {
  readonly #section = find('#history', HTMLElement);
  #games: readonly Summary[] = [];
  #page = 0;

  constructor() {
    onActions({ newer: this.#turn.bind(this, -1), older: this.#turn.bind(this, 1) });
  }

  rewind(): void {
    this.#page = 0;
  }

  show(games: readonly Summary[]): void {
    const lastPage = Math.max(0, Math.ceil(games.length / PAGE_ROWS) - 1);
    this.#games = games;
    this.#page = Math.max(0, Math.min(this.#page, lastPage));
    const first = this.#page * PAGE_ROWS;
    const rows = games.slice(first, first + PAGE_ROWS).map(rowFor);
    find('ol', HTMLElement, this.#section).replaceChildren(...rows);
    const range =
      lastPage > 0 ? `${first + 1}–${first + rows.length} of ${games.length}` : plural(games.length, 'game');
    fill(this.#section, { range: games.length > 0 ? range : 'No games match these choices.' });
    for (const [action, end] of [
      ['newer', 0],
      ['older', lastPage],
    ] as const) {
      for (const button of buttonsFor(action)) {
        button.hidden = lastPage === 0;
        button.setAttribute('aria-disabled', String(this.#page === end));
      }
    }
  }

  #turn(pages: number): void {
    const before = this.#page;
    this.#page += pages;
    this.show(this.#games);
    if (this.#page === before) return;
    this.#section.scrollIntoView();
    find('h2', HTMLElement, this.#section).focus({ preventScroll: true });
  }
}
