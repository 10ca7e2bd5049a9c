import { gameName, type Game } from '../../games/catalogue';
import { rulesAddress } from '../shell/addresses';
import { buttonsFor, fill, find, onActions } from '../kit/elements';
import { onHiddenChange } from '../shell/page-life';
import { openSheet } from '../kit/sheets';
import type { LiveGame } from '../../play/attempts';
import { askToPersist } from '../shell/storage-care';
import { Controller, type OutcomeView } from '../../play/mid-end';
import { STUCK } from '../play/outcome';
import { listenToKeys } from '../board/shortcuts';
import { isShowing, showView, type RacePage } from './page';

/** The ordinary table with no solver beside it, for one game after another. */
export class ContestTable {
  readonly #page: RacePage;
  readonly #blank = find('[data-table]', HTMLElement).cloneNode(true);
  #controller: Controller | undefined;

  constructor(page: RacePage, kind: 'race' | 'challenge') {
    const { messages } = page;
    this.#page = page;
    for (const part of document.querySelectorAll<HTMLElement>('[data-only]'))
      if (part.dataset['only'] !== kind) part.remove();
    for (const action of ['undo', 'redo', 'restart'] as const)
      onActions({ [action]: () => this.#controller?.[action]() });
    onActions({ menu: openSheet.bind(null, 'menu'), keys: openSheet.bind(null, 'keys') });
    listenToKeys(
      () => (isShowing('table') ? this.#controller : undefined),
      messages.say.bind(messages, `Hints are off in a ${kind}.`),
    );
    onHiddenChange((hidden) => this.#controller?.setHidden(hidden));
    page.onNews(() => void this.#controller?.catchUp());
    messages.onFocusLost = (): void => this.#controller?.table.focus();
  }

  /** Shows the table with no cards on it. A new element leaves the last game's listeners behind. */
  prepare(game: Game): void {
    this.#controller?.setHidden(true);
    this.#controller?.table.close();
    this.#controller = undefined;
    this.#page.messages.clear('outcome', 'remark');
    find('[data-table]', HTMLElement).replaceWith(this.#blank.cloneNode(true));
    fill(document, { 'game-name': gameName(game), moves: 0, points: '' });
    for (const button of ['undo', 'redo', 'restart'].flatMap(buttonsFor))
      button.setAttribute('aria-disabled', 'true');
    find('#rules-link', HTMLAnchorElement).href = rulesAddress(game.family);
    showView('table');
    find('[data-table]', HTMLElement).focus({ preventScroll: true });
  }

  deal(game: Game, live: LiveGame, mayUndo: boolean): Controller {
    const { messages, settings, shelfFor, tell } = this.#page;
    const controller = new Controller(
      {
        game,
        shelf: shelfFor(game),
        messages,
        settings,
        mayUndo,
        outcomeFor: this.#stuckNotice.bind(this, mayUndo),
        onSaved: tell.bind(null, 'saved'),
        onWin: askToPersist.bind(null, settings),
      },
      live,
    );
    return (this.#controller = controller);
  }

  #stuckNotice(mayUndo: boolean, { undo, restart }: Controller): OutcomeView {
    const { messages } = this.#page;
    let wasStuck = false;
    return {
      reset: () => (wasStuck = false),
      show: (_, stuck): void => {
        if (!stuck) messages.clear('outcome');
        else if (!wasStuck)
          messages.show('outcome', { text: STUCK, actions: mayUndo ? { Undo: undo, Restart: restart } : {} });
        wasStuck = stuck;
      },
    };
  }
}
