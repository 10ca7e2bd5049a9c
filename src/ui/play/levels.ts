import { effect } from '@preact/signals-core';
import type { Game } from '../../games/catalogue';
import { gradeOf } from '../../hints/deal-queue';
import { t } from '../../i18n/t';
import type { Settings } from '../../play/settings';
import { cloneTemplate } from '../kit/elements';
import type { Parts } from './parts';

/** That of new games. There is none while any deal is allowed, since only a deal that can be won has a level. */
export const chosenLevel = (game: Game, settings: Settings): Game['grades'][number] | undefined =>
  settings.get('anyDeal') ? undefined : game.grades[gradeOf(game, settings)];

export function optionButton(label: string, isChosen: () => boolean, choose: () => void): HTMLElement {
  const button = cloneTemplate('game-option', { label });
  button.addEventListener('click', choose);
  effect(() => {
    button.setAttribute('aria-pressed', String(isChosen()));
  });
  return button;
}

/** Deals the level that was just chosen. A game that has begun is never thrown away for that without a word. */
export function dealChosenLevel({ play, settings, notices }: Parts): void {
  const level = chosenLevel(play.game, settings);
  if (!level) return;
  const text = t.chooser.levelChosen({ grade: t.games.grade[level]() });
  if (!play.canGiveUp.value) play.newGame();
  else notices.show('replaced', { text, actions: { [t.board.newGame()]: play.newGame }, seconds: 15 });
}
