import type { Game } from '../../games/catalogue';
import { worded } from '../../i18n/explain';
import { t } from '../../i18n/t';
import type { MidEnd } from '../../play/mid-end';
import type { Terms } from '../../race/document';
import { Board } from '../board/board';
import { bindCommands } from '../board/commands';
import { blankTable } from '../board/felt';
import { showKeysOf } from '../board/keys';
import { followStatus } from '../board/status';
import { fill, find } from '../kit/elements';
import { openSheet } from '../kit/sheets';
import { rulesAddress } from '../shell/addresses';
import type { App } from '../shell/app';
import { showView } from './views';
import { goalName } from './words';
import { keepNoticesClearOfCards } from '../board/notice-place';

const OF_UNDO = ['undo', 'redo', 'restart']
  .map((name) => `[data-action="${name}"], [data-key="${name}"]`)
  .join();

/** The ordinary table with no solver beside it, for one game after another. */
export class ContestTable {
  readonly #app: App;
  readonly #clearTable = blankTable();
  #life = new AbortController();

  constructor(app: App, kind: 'race' | 'challenge') {
    this.#app = app;
    for (const part of document.querySelectorAll<HTMLElement>('[data-only]'))
      if (part.dataset['only'] !== kind) part.remove();
    bindCommands({ menu: openSheet.bind(null, 'menu'), keys: openSheet.bind(null, 'keys') });
  }

  /** Shows the table with no cards on it. */
  prepare(
    game: Game,
    { undo: hasUndo, timed = false }: Pick<Terms, 'undo' | 'timed'> = { undo: true },
  ): void {
    const name = t.games.name[game.id]();
    this.close();
    this.#app.notices.clear('outcome', 'remark');
    this.#clearTable();
    showKeysOf(game);
    fill(document, { 'game-name': name, 'full-name': name, moves: 0, points: '' });
    find('[data-score="points"]', HTMLElement).hidden = !game.rules.points;
    fill(document, {
      goal: goalName({ timed }),
      'how-to-win': timed ? t.race.firstWins() : t.race.fewestWins({ hasUndo }),
    });
    for (const control of document.querySelectorAll<HTMLElement>(OF_UNDO)) control.hidden = !hasUndo;
    bindCommands({ rules: { href: () => rulesAddress(game.family) } }, this.#life.signal);
    showView('table');
    find('[data-table]', HTMLElement).focus({ preventScroll: true });
  }

  deal(play: MidEnd, showWin?: () => void): void {
    const { notices } = this.#app;
    const { signal } = this.#life;
    const board = new Board(play, this.#app);
    keepNoticesClearOfCards(signal);
    const showStuck = (status: string): void => {
      const back = { [t.board.undo()]: play.undo, [t.board.restart()]: play.restart };
      if (status === 'stuck')
        notices.show('outcome', {
          text: t.board.stuck(),
          actions: play.canUndo.value ? back : {},
          isAboutCards: true,
          outlastsActions: true,
        });
      else notices.clear('outcome');
    };
    const hint = (): void => {
      const { refusal } = play.permission('hint');
      if (refusal) notices.say(worded(t.help.refusal, refusal));
    };
    bindCommands({ hint }, signal);
    signal.addEventListener('abort', followStatus(play, showStuck, showWin));
    signal.addEventListener('abort', board.close.bind(board));
  }

  /** Takes no more input. */
  close(): void {
    this.#life.abort();
    this.#life = new AbortController();
  }
}
