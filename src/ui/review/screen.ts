import { formatMove } from '../../core/notation';
import type { Position } from '../../core/position';
import { gameName } from '../../games/catalogue';
import type { ReadLink } from '../../review/link';
import type { ReviewStore } from '../../storage/review-store';
import type { Table } from '../../table/table';
import { formatAddress, fullLink } from '../shell/addresses';
import { chance } from '../shell/device';
import { buttonsFor, fill, find, onActions } from '../kit/elements';
import type { Messages } from '../kit/notices';
import { onHiddenChange } from '../shell/page-life';
import { reviewAddress } from '../shell/review-address';
import { copyText } from '../kit/share';
import { openSheet } from '../kit/sheets';
import { tableOnPage } from '../board/felt';
import { Analyst } from '../../review/analyst';
import { captionFor } from './caption';
import { Cursor } from '../../review/cursor';
import { Findings } from './findings';
import { shapeSuits, withCards } from './move-list';
import { suggestDeal } from './paste-sheet';
import { throttled } from '../../review/throttled';
import { Transport } from './transport';

const MARKED = 'You have not won this deal, so your win will count as assisted.';

/** A game on the real table, to be looked at and not played, with its analysis around it. */
export class ReviewScreen {
  readonly #link: ReadLink;
  readonly #isMarked: boolean;
  readonly #messages: Messages;
  readonly #root = find('[data-table]', HTMLElement);
  readonly #analyst: Analyst;
  readonly #cursor: Cursor;
  readonly #table: Table;
  readonly #transport: Transport;
  readonly #findings: Findings;
  // Safari refuses more than a few changes of address a second.
  readonly #keepPlaceSoon = throttled(this.#keepPlace.bind(this), 500);
  #onTable: Position | undefined;
  #pointedOut = '';

  constructor(link: ReadLink, isMarked: boolean, store: ReviewStore, messages: Messages) {
    find('main', HTMLElement).dataset['view'] = 'game';
    shapeSuits();
    this.#link = link;
    this.#isMarked = isMarked;
    this.#messages = messages;
    this.#analyst = new Analyst(link, store);
    this.#cursor = new Cursor(link);
    const onMove = messages.say.bind(messages, 'This is a replay. To play on yourself, press Try from here.');
    this.#table = tableOnPage(link.game, this.#cursor.position, messages, { onMove, onAmend: onMove });
    this.#transport = new Transport(this.#cursor, link.moves.length, this.#moved.bind(this));
    this.#findings = new Findings(link, this.#analyst.analysis, this.#transport.goTo);
  }

  open(): void {
    const { game, deal, problem } = this.#link;
    const name = `${gameName(game)} · Deal ${deal}`;
    fill(document, { 'game-name': name, fault: problem ?? '' });
    suggestDeal(this.#link);
    this.#messages.announce(`${name}. ${problem ?? ''} ${this.#isMarked ? MARKED : ''}`);
    this.#showCaveats();
    this.#wire();
    this.#showCursor();
    void this.#analyse();
  }

  #wire(): void {
    const { pause } = this.#transport;
    onActions({
      menu: () => {
        pause();
        openSheet('menu');
      },
      try: this.#tryFromHere.bind(this),
      'copy-game': this.#copyLink.bind(this, false),
      'copy-move': this.#copyLink.bind(this, true),
    });
    onHiddenChange((hidden) => {
      if (hidden) pause();
    });
    this.#messages.onFocusLost = (): void => buttonsFor('play')[0]?.focus();
    document.addEventListener('keydown', (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector('dialog[open]')) return;
      // On the cards the keys read the table, as they do in a game.
      const owner = document.activeElement?.closest('[data-place]') ? this.#table : this.#transport;
      if (owner.handleKey(event)) event.preventDefault();
    });
  }

  async #analyse(): Promise<void> {
    const hasLasted = await this.#analyst.run(() => {
      this.#findings.showAnalysis();
      this.#showCaveats();
      this.#showCursor();
    });
    const actions = { 'Try again': location.reload.bind(location) };
    if (!hasLasted)
      this.#messages.show('solver', { text: 'The solver stopped before it had finished.', actions });
  }

  #showCaveats(): void {
    const caveats = [
      this.#isMarked && this.#analyst.analysis.firstLost > 0 && MARKED,
      this.#link.game.family.hidesCards && 'The solver knows the face-down cards.',
    ];
    fill(document, { caveat: caveats.filter(Boolean).join(' ') });
  }

  /** So that a reload, or Back from practice, returns to this move. The rest of the link stays as it came. */
  #keepPlace(): void {
    const fields = new URLSearchParams(location.hash.slice(1));
    fields.set('move', String(this.#cursor.inGame + 1));
    history.replaceState(null, '', `#${fields.toString()}`);
  }

  #moved(): void {
    this.#showCursor();
    this.#keepPlaceSoon();
    if (!this.#transport.isPlaying) this.#messages.announce(find('.caption', HTMLElement).innerText);
  }

  #showCursor(): void {
    const { game, deal } = this.#link;
    const { position, made } = this.#cursor;
    const { played, playedWords, advised, advisedWords } = captionFor(
      this.#link,
      this.#analyst.analysis,
      this.#cursor,
    );
    const status = game.rules.isWon(position) ? 'won' : 'playing';
    const hasArrows = !this.#transport.isPlaying;
    const hint = advised && hasArrows ? formatMove(position, advised) : undefined;
    const pointedOut = [hint, played && hasArrows].join();
    if (position !== this.#onTable) this.#table.show(position, this.#onTable ? 'move' : 'jump');
    // Only on a change, since it would take a card out of the player's hand.
    if (position !== this.#onTable || pointedOut !== this.#pointedOut)
      this.#table.showHint(
        advised && hasArrows ? { move: advised, isGuess: false } : undefined,
        hasArrows ? played : undefined,
      );
    [this.#onTable, this.#pointedOut] = [position, pointedOut];
    Object.assign(this.#root.dataset, { game: game.id, deal, moves: made, status });
    if (hint) this.#root.dataset['hint'] = hint;
    else delete this.#root.dataset['hint'];
    for (const [id, move, words] of [
      ['#played', played, playedWords],
      ['#advised', advised, advisedWords],
    ] as const) {
      find(id, HTMLElement).replaceChildren(...withCards(words));
      find(id, HTMLElement).classList.toggle('has-arrow', move?.kind === 'carry');
    }
    buttonsFor('try')[0]?.setAttribute('aria-disabled', String(status === 'won'));
    this.#transport.show();
    this.#findings.showCursor(this.#cursor);
  }

  #tryFromHere(): void {
    const { game, deal } = this.#link;
    const { position, tokens } = this.#cursor;
    if (game.rules.isWon(position)) {
      this.#messages.say('The game is won here. Step back first.');
      return;
    }
    this.#keepPlace();
    const practice = new URLSearchParams({ practice: tokens.join(' ') });
    location.assign(`${formatAddress(game, { deal, attempt: chance.id() })}#${practice.toString()}`);
  }

  #copyLink(toMove: boolean): void {
    const at = toMove ? this.#cursor.inGame : 0;
    const target = !toMove
      ? 'the game'
      : at < this.#link.moves.length
        ? `move ${at + 1}`
        : 'the end of the game';
    void copyText(
      fullLink(reviewAddress({ ...this.#link, at })),
      this.#messages,
      `The link to ${target} is copied.`,
    );
  }
}
