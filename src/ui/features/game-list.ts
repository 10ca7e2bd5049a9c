import { GAMES, type Game } from '../../games/catalogue';
import { LISTED, shortList } from '../../games/listing';
import { find } from '../kit/elements';

const ORDER: readonly string[] = LISTED.flatMap(({ games }) => games.map(({ id }) => id));

/** The page's `GameChoice`, cut down to the games that the player has played, with a button for the rest. */
export class GameList {
  readonly select = find('.game-choice select', HTMLSelectElement);
  readonly #more = find('.game-choice button', HTMLElement);
  /** Safari shows a hidden option, so those that are not offered leave the page. A choice that is no game comes first. */
  readonly #options = [...this.select.options].sort(
    (a, b) => ORDER.indexOf(a.value) - ORDER.indexOf(b.value),
  );
  readonly #offered = new Set<string>();

  constructor() {
    this.#more.addEventListener('click', () => {
      this.#offer(GAMES.map(({ id }) => id));
      this.select.focus();
      if ('showPicker' in this.select) this.select.showPicker();
    });
  }

  /** It may be called again as more are played. What has been offered stays. */
  shortenTo(played: readonly Game[]): void {
    this.#offer(shortList(played).map(({ id }) => id));
  }

  /** Chooses a game, whether or not it was on offer. */
  choose(id: string): void {
    if (this.#offered.size > 0) this.#offer([id]);
    // Setting a list's value while it is open would close it.
    if (this.select.value !== id) this.select.value = id;
  }

  #offer(ids: readonly string[]): void {
    const chosen = this.select.value;
    const count = this.#offered.size;
    for (const id of [chosen, ...ids]) this.#offered.add(id);
    if (this.#offered.size === count) return;
    const shown = this.#options.filter(({ value }) => this.#offered.has(value) || !ORDER.includes(value));
    this.select.replaceChildren(...shown);
    this.select.value = chosen;
    this.#more.hidden = shown.length === this.#options.length;
  }
}
