import { effect } from '@preact/signals-core';
import { formatMove } from '../../core/notation';
import type { Position } from '../../core/position';
import type { Move } from '../../core/rules';
import { moveWords } from '../../i18n/moves';
import { t } from '../../i18n/t';
import { setTableData, tableOnPage } from '../board/felt';
import { find } from '../kit/elements';
import { withCards } from './move-list';
import type { Caption, Critic, Parts } from './parts';
import { handleTransportKey } from './transport';
import { keepNoticesClearOfCards } from '../board/notice-place';
import { isSheetOpen } from '../kit/sheets';

function showLine(id: string, move: Move | undefined, words: string): void {
  const line = find(`#${id}`, HTMLElement);
  line.replaceChildren(...withCards(words));
  line.classList.toggle('has-arrow', move !== undefined);
}

function captionFor({ link, cursor }: Parts, critic: Critic): Caption {
  const { made, inGame, position, nextMove, branch } = cursor;
  const won = link.game.rules.isWon(position) ? t.review.story.won({ moves: made }) : '';
  if (!branch) return won ? { playedWords: won, advisedWords: '' } : critic.caption();
  return {
    playedWords: critic.branchName({ turn: inGame + 1 }),
    advised: nextMove,
    advisedWords: nextMove
      ? t.review.caption.move({ turn: made + 1, move: moveWords(position, nextMove) })
      : won,
  };
}

/** The game on the real table, to be looked at and not played, with its arrows and caption. */
export function followReplay(parts: Parts, critic: Critic): void {
  const { link, cursor, notices } = parts;
  const { game, deal } = link;
  const onMove = notices.say.bind(null, t.review.onlyReplay());
  const table = tableOnPage(game, cursor.position, notices, {
    onMove,
    onAmend: onMove,
    mayAmend: () => false,
  });
  keepNoticesClearOfCards();
  let shown:
    { readonly position: Position; readonly arrows: string; readonly isPlaying: boolean } | undefined;
  effect(() => {
    const [{ position, made }, isPlaying] = [cursor, cursor.isPlaying.value];
    const caption = captionFor(parts, critic);
    const { played, advised } = isPlaying ? ({} as Partial<typeof caption>) : caption;
    const hint = advised && formatMove(game.rules, position, advised);
    const [before, arrows] = [shown, [hint, played !== undefined].join()];
    const hasMoved = position !== before?.position;
    shown = { position, arrows, isPlaying };
    if (hasMoved) table.show(position, before ? 'move' : 'jump');
    // Only on a change, since it would take a card out of the player's hand.
    if (hasMoved || arrows !== before.arrows)
      table.showHint(advised && { move: advised, isGuess: false }, played);
    setTableData({
      game: game.id,
      deal,
      moves: made,
      status: game.rules.isWon(position) ? 'won' : 'playing',
      hint,
    });
    showLine('played', caption.played, caption.playedWords);
    showLine('advised', caption.advised, caption.advisedWords);
    if (before && !isPlaying && (hasMoved || before.isPlaying))
      notices.announce(find('.caption', HTMLElement).innerText);
  });
  document.addEventListener('keydown', (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || isSheetOpen.peek()) return;
    // On the cards the keys read the table, as they do in a game.
    const isOnCards = document.activeElement?.closest('[data-place]');
    if (isOnCards ? table.handleKey(event) : handleTransportKey(parts, event)) event.preventDefault();
  });
}
