import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import { gameWithId } from '../../games/catalogue';
import { formatDuration } from '../../i18n/figures';
import { labels } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { puzzleOf } from '../../play/address';
import { localDate } from '../../play/calendar';
import { modeOf } from '../../play/modes';
import { mentionAttempt } from '../../play/record';
import type { Summary } from '../../play/summary';
import { hasFairPar } from '../../stats/par';
import { namePoints } from '../board/points';
import { bindActions, type Action } from '../kit/actions';
import { cloneTemplate, fill, find } from '../kit/elements';
import { gameAddress, storedReviewAddress } from '../shell/addresses';
import { keepInAddress, readOption } from '../kit/choices';
import { follow } from '../kit/follow';

const PAGE_ROWS = 20;

const unbroken = (words: string | false): string | false => words && words.replaceAll(' ', '\u00a0');

function rowFor(summary: Summary, remove: (game: Summary) => void): HTMLElement {
  const { outcome, moves, par, at, assisted, undos } = summary;
  const game = gameWithId(summary.game);
  const row = cloneTemplate('history-row');
  const name = game ? t.games.name[game.id]() : summary.game;
  const attempt = t.games.attemptTitle(mentionAttempt(summary));
  // A race that is over cannot be resumed, but its deal can be played alone.
  const isPastRace = summary.origin.kind === 'race' && outcome !== 'won' && outcome !== 'playing';
  const verb = outcome === 'won' || isPastRace ? t.board.playAgain() : t.board.resume();
  const when = [
    t.stats.playedOn({ date: localDate(at) }),
    t.stats.time({ time: formatDuration(summary.elapsedMs) }),
    // Help matters only where a medal or a rival is at stake.
    assisted && modeOf(summary).remembersHelp && t.stats.assisted(),
    undos > 0 && t.stats.undos({ undos }),
  ];
  const score = game?.rules.leadsWithPoints === true && t.board.scored(namePoints(game, summary.points));
  const counts =
    par !== undefined && hasFairPar(summary.game)
      ? t.stats.movesAndPar({ moves, par })
      : t.games.moveCount({ moves });
  row.dataset['outcome'] = outcome;
  fill(row, {
    game: name,
    puzzle: attempt,
    verb,
    // Most games for points are played to their end without a win.
    outcome: score && outcome === 'lost' ? t.stats.notWon() : t.stats.outcome[outcome](),
    detail: labels(unbroken(score), counts),
    when: labels(...when.map(unbroken)),
  });
  const bin = find('.delete', HTMLElement, row);
  bin.setAttribute('aria-label', t.stats.rowAction({ action: t.stats.delete(), game: name, attempt }));
  // Its record is what keeps help with the deal off every device until the round is over.
  bin.hidden = summary.origin.kind === 'race' && outcome === 'playing';
  bin.addEventListener('click', remove.bind(null, summary));
  if (!game) return row;
  const link = (selector: string, href: string, action?: string): void => {
    const anchor = find(selector, HTMLAnchorElement, row);
    anchor.href = href;
    if (action) anchor.setAttribute('aria-label', t.stats.rowAction({ action, game: name, attempt }));
  };
  const options = { ...puzzleOf(summary), attempt: summary.id };
  link('.row-link', gameAddress(game, options));
  link('a.button', gameAddress(game, { ...(isPastRace ? puzzleOf(summary) : options), play: 1 }), verb);
  link('.review-link', storedReviewAddress(summary.id), t.board.review());
  return row;
}

/** The history, a page at a time. Other choices start it from its first page. */
export function followHistory(
  games: ReadonlySignal<readonly Summary[]>,
  choices: ReadonlySignal<unknown>,
  deleteGame: (game: Summary) => Promise<void>,
): void {
  const section = find('#history', HTMLElement);
  const wanted = signal(Math.max(0, Math.floor(Number(readOption('page'))) - 1 || 0));
  const lastPage = computed(() => Math.max(0, Math.ceil(games.value.length / PAGE_ROWS) - 1));
  const page = computed(() => Math.min(wanted.value, lastPage.value));
  const turn = (pages: number): Action => {
    const isEnabled = (): boolean => page.value + pages >= 0 && page.value + pages <= lastPage.value;
    const run = (): void => {
      if (!isEnabled()) return;
      wanted.value = page.value + pages;
      keepInAddress('page', String(wanted.value + 1), 'history');
      section.scrollIntoView();
      find('h2', HTMLElement, section).focus({ preventScroll: true });
    };
    return { run, isEnabled, isShown: () => lastPage.value > 0 };
  };
  bindActions({ newer: turn(-1), older: turn(1) });
  follow(
    () => choices.value,
    () => {
      // The player's own choice takes the page out of the address. One that the page makes as it opens does not.
      if (!readOption('page')) wanted.value = 0;
    },
  );
  const remove = (game: Summary): void => {
    find('h2', HTMLElement, section).focus({ preventScroll: true });
    void deleteGame(game);
  };
  follow(
    () => ({
      skipped: page.value * PAGE_ROWS,
      all: games.value.length,
      // These come in while the page is open, and no row shows them.
      shown: games.value
        .slice(page.value * PAGE_ROWS, (page.value + 1) * PAGE_ROWS)
        .map((game) => ({ ...game, level: undefined, accuracy: undefined, coach: undefined })),
    }),
    ({ skipped, all, shown }) => {
      find('ol', HTMLElement, section).replaceChildren(...shown.map((game) => rowFor(game, remove)));
      const range = { first: skipped + 1, last: skipped + shown.length, all };
      fill(section, { range: all > PAGE_ROWS ? t.stats.range(range) : t.stats.count(range) });
    },
  );
}
