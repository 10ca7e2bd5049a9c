import { effect } from '@preact/signals-core';
import { gameWithId } from '../../games/catalogue';
import { t } from '../../i18n/t';
import { ALL, faultIn, goalsOf, type Choice } from '../../puzzles/choice';
import { solvedIn } from '../../puzzles/next';
import { readOption } from '../kit/choices';
import { fill, find } from '../kit/elements';
import type { Training } from './training';

const typed = (name: keyof Choice): string => readOption(name)?.trim() ?? '';

/** Takes any choice that the address makes. If it has no puzzles, this changes nothing and returns why. */
export function chooseByAddress(training: Training): string | undefined {
  if (!typed('game') && !typed('goal')) return undefined;
  const choice = { game: typed('game') || ALL, goal: typed('goal') || ALL };
  const [fault, game] = [faultIn(training.shipped, choice), gameWithId(choice.game)];
  if (!fault) {
    training.choose(choice);
    return undefined;
  }
  if (fault === 'pair' && game)
    return t.train.noSuchPair({ game: t.games.name[game.id](), text: choice.goal });
  const option = fault === 'game' ? 'game' : 'goal';
  return t.kit.notAChoice({ option, text: choice[option] });
}

/** Keeps the sheet's lists and the player's choice in step. The goals on offer are those of the chosen game. */
export function followChoice(training: Training, onChosen: () => void): void {
  const sheet = find('#choose-puzzles', HTMLElement);
  const games = find('[name="game"]', HTMLSelectElement, sheet);
  const goals = find('[name="goal"]', HTMLSelectElement, sheet);
  // Safari shows a hidden option, so those that are not offered leave the page.
  const options = [...goals.options];
  effect(() => {
    const { game, goal } = training.choice.value;
    const offered = [ALL, ...goalsOf(training.shipped, game)];
    const shown = options.filter(({ value }) => offered.includes(value));
    if (shown.length !== goals.length || shown.some(({ isConnected }) => !isConnected))
      goals.replaceChildren(...shown);
    [games.value, goals.value] = [game, goal];
  });
  effect(() => {
    const [chosen, tries] = [training.chosen.value, training.tries.value];
    const solved = solvedIn(tries);
    fill(sheet, {
      tally: t.train.tally({ solved: chosen.filter(({ id }) => solved.has(id)).length, all: chosen.length }),
    });
  });
  sheet.addEventListener('change', () => {
    training.choose({ game: games.value, goal: goals.value });
    onChosen();
  });
}
