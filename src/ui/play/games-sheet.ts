import { effect } from '@preact/signals-core';
import { GAMES } from '../../games/catalogue';
import { gradeOf, type DealQueue } from '../../hints/deal-queue';
import { labels } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { mentionAttempt, moveCount } from '../../play/record';
import { fill, find } from '../kit/elements';
import { openSheet } from '../kit/sheets';
import type { Parts } from './parts';

/** Where the player left off in each game, or else the level that it will deal. A deal in progress may be of any. */
async function showStandings({ store, settings, play }: Parts, sheet: HTMLElement): Promise<void> {
  for (const game of GAMES) {
    const current = await store.current(game.id);
    const record = current && (await store.get(current.id));
    const grade = settings.get('anyDeal') ? undefined : game.grades[gradeOf(game, settings)];
    const standing =
      typeof record === 'object' && record.status === 'playing'
        ? t.play.leftOff({ attempt: mentionAttempt(record), moves: moveCount(record) })
        : labels(grade && t.games.grade[grade](), t.play.notBegun());
    const link = find(`[data-choice="${game.id}"]`, HTMLElement, sheet);
    fill(link, { standing });
    if (game === play.game) link.setAttribute('aria-current', 'true');
  }
}

/** The picker and its grades, and the way to open it. A game that has begun is never thrown away for a change of grade. */
export function gamesSheet(parts: Parts, queue: DealQueue): () => unknown {
  const { play, settings, notices } = parts;
  const sheet = find('#games', HTMLDialogElement);
  play.game.grades.forEach((name, grade) => {
    const button = find(`[data-grade="${grade}"]`, HTMLElement, sheet);
    effect(() => {
      button.setAttribute('aria-pressed', String(grade === queue.grade && !settings.get('anyDeal')));
    });
    button.addEventListener('click', () => {
      queue.choose(grade);
      sheet.close();
      const text = t.play.gradeChosen({ grade: t.games.grade[name]() });
      if (!play.canGiveUp.value) play.newGame();
      else notices.show('replaced', { text, actions: { [t.board.newGame()]: play.newGame }, seconds: 15 });
    });
  });
  return async () => {
    await showStandings(parts, sheet);
    openSheet('games');
  };
}
