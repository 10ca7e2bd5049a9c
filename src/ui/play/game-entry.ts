import { effect, signal, type ReadonlySignal, type Signal } from '@preact/signals-core';
import type { Family, Game } from '../../games/catalogue';
import { chooseGrade } from '../../hints/deal-queue';
import { variantOf, variantsOf } from '../../i18n/games';
import { labels } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { usualGame } from '../../play/opening';
import { mentionAttempt, moveCount, type GameRecord } from '../../play/record';
import type { Settings } from '../../play/settings';
import { cloneTemplate, fill, find } from '../kit/elements';
import { noteUncovered } from '../kit/second-press';
import { gameAddress, pageAddress } from '../shell/addresses';
import { chosenLevel, optionButton } from './levels';

/** What the chooser's entries share. */
export interface Choosing {
  readonly settings: Settings;
  /** The games in progress. */
  readonly waiting: ReadonlySignal<readonly GameRecord[]>;
  /** The games that were given a level since the chooser opened. */
  readonly regraded: Signal<readonly Game[]>;
  readonly wasOpened: ReadonlySignal<boolean>;
}

/** A family in the chooser: a link to its chosen game, and the options that choose it. */
export class GameEntry {
  readonly family: Family;
  readonly element: HTMLElement;
  readonly game: Signal<Game>;
  readonly #choosing: Choosing;
  readonly #toggle: HTMLElement;
  readonly #options = cloneTemplate('game-options');

  constructor(family: Family, choosing: Choosing) {
    this.family = family;
    this.element = find(`[data-choice="${family.id}"]`, HTMLElement);
    this.game = signal(usualGame(family, choosing.settings));
    this.#choosing = choosing;
    this.#toggle = find('button', HTMLElement, this.element);
    this.#addOptions();
    this.reset();
    effect(() => {
      this.#showChoice();
      this.#showWaysOn();
    });
    // On its own, since a browser may fetch and parse the whole file each time that this is set.
    effect(() => {
      const picture = pageAddress(`games.svg#${this.game.value.id}`);
      if (choosing.wasOpened.value) find('use', SVGElement, this.element).setAttribute('href', picture);
    });
  }

  /** What a search can find one of its games by. */
  namesOf(game: Game): string[] {
    return find(`[data-about="${game.id}"]`, HTMLElement, this.element).dataset['names']?.split(',') ?? [];
  }

  reset(): void {
    this.game.value = usualGame(this.family, this.#choosing.settings);
    this.#unfold(false);
  }

  get #level(): Game['grades'][number] | undefined {
    return chosenLevel(this.game.value, this.#choosing.settings);
  }

  #unfold(isOpen: boolean): void {
    this.#toggle.setAttribute('aria-expanded', String(isOpen));
    this.#options.hidden = !isOpen;
  }

  #addOptions(): void {
    const { games, levels = [] } = this.family;
    const { settings, regraded } = this.#choosing;
    const variants = (games.length > 1 ? games : []).map((game) =>
      optionButton(
        variantOf(t, game.options),
        () => game === this.game.value,
        () => (this.game.value = game),
      ),
    );
    const grades = levels.map((level, grade) =>
      optionButton(
        t.games.grade[level](),
        () => level === this.#level,
        () => {
          chooseGrade(this.game.value, grade, settings);
          regraded.value = [...regraded.value, this.game.value];
        },
      ),
    );
    find('.variants', HTMLElement, this.#options).append(...variants);
    find('.grades', HTMLElement, this.#options).append(...grades);
    if (levels.length > 0)
      fill(this.#options, { levels: this.element.dataset['levels'] ?? t.chooser.levels() });
    this.element.append(this.#options);
    this.#toggle.addEventListener('click', () => {
      this.#unfold(this.#options.hidden);
      this.element.scrollIntoView({ block: 'nearest' });
      noteUncovered();
    });
  }

  #showChoice(): void {
    const [game, level] = [this.game.value, this.#level];
    const chosen = [
      ...variantsOf(t, game.options),
      level ? t.games.grade[level]() : this.family.levels && t.stats.level(),
    ].filter(Boolean);
    fill(this.element, { chosen: chosen.join('\n') });
    const name = t.chooser.optionsOf({ name: t.games.family[this.family.id]() });
    this.#toggle.setAttribute('aria-label', labels(name, ...chosen));
    for (const part of this.element.querySelectorAll<HTMLElement>('[data-about]'))
      part.hidden = part.dataset['about'] !== game.id;
  }

  /** A game that has begun is never thrown away for a change of level, but a deal that is only laid out is. */
  #showWaysOn(): void {
    const [game, level, { waiting, regraded }] = [this.game.value, this.#level, this.#choosing];
    const record = waiting.value.find((one) => one.game === game.id);
    const isRegraded = level !== undefined && regraded.value.includes(game);
    const [usual, anew] = [gameAddress(game), gameAddress(game, isRegraded ? { level } : {})];
    const [back, fresh] = [
      find('[data-way="back"]', HTMLAnchorElement, this.#options),
      find('[data-way="new"]', HTMLAnchorElement, this.#options),
    ];
    Object.assign(back, { href: usual, hidden: !record });
    Object.assign(fresh, {
      href: anew,
      hidden: record !== undefined && !isRegraded,
      textContent: record ? t.board.newGame() : t.chooser.start(),
    });
    back.classList.toggle('primary', fresh.hidden);
    fresh.classList.toggle('primary', !fresh.hidden);
    find('a', HTMLAnchorElement, this.element).href = record ? usual : anew;
    fill(this.element, {
      standing: record
        ? t.chooser.leftOff({ attempt: mentionAttempt(record), moves: moveCount(record) })
        : '',
    });
  }
}
