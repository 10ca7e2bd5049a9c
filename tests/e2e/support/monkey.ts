import type { Page } from '@playwright/test';
import { formatCard } from '../../../src/core/card';
import { dealPosition } from '../../../src/core/deal';
import type { Position } from '../../../src/core/position';
import type { Game } from '../../../src/games/catalogue';
import type { GameRecord } from '../../../src/play/record';
import { SECOND_TAP_MS } from '../../../src/ui/kit/second-press';
import { gameOf, lineOf, WINS } from '../../support/games';
import { untilAtRest, watchWork } from './at-rest';
import { untilShown } from './pages';
import { expect } from './site';
import {
  addressOf,
  doubleTap,
  drag,
  expectReady,
  middleOf,
  open,
  playByKeyboard,
  playByMouse,
  playByTapping,
  playByTyping,
  SIZES,
  stepsOf,
  reach,
  type Point,
} from './table';

const KEYS = [
  ...'1234567890abcdwfzzh',
  'Shift+Z',
  'Enter',
  'Escape',
  'ArrowLeft',
  'ArrowRight',
  'ArrowUp',
  'ArrowDown',
];

type Stored = Omit<GameRecord, 'steps'> & { steps: string };

interface Shown {
  count: number;
  cards: (string | undefined)[];
}

interface View {
  deal: number;
  records: Stored[];
  current: string | undefined;
  moves: number;
  canRedo: boolean;
  places: Shown[];
  tops: Point[];
  spots: Point[];
  hinted: Point[];
  isWon: boolean;
}

/** Runs in the page: what it shows, and what is stored. */
async function look(): Promise<View> {
  const table = document.querySelector<HTMLElement>('[data-table]')!;
  const [records, current] = await new Promise<[Stored[], { id: string; shelf: string }[]]>((resolve) => {
    const opening = indexedDB.open('spidercells');
    opening.onsuccess = () => {
      const database = opening.result;
      const transaction = database.transaction(['games', 'current']);
      const reads = ['games', 'current'].map((name) => transaction.objectStore(name).getAll());
      transaction.oncomplete = () => resolve([reads[0]!.result, reads[1]!.result]);
      database.close();
    };
  });
  const { game, deal } = table.dataset;
  const middleOf = (element: Element): Point => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const places = [...table.querySelectorAll('[data-place]')];
  return {
    deal: Number(deal),
    records,
    current: current.find(({ shelf }) => shelf === game)?.id,
    moves: Number(table.dataset['moves']),
    canRedo: document.querySelector('.toolbar [data-action="redo"]')!.ariaDisabled === 'false',
    places: places.map((place) => ({
      // A card of a pyramid or a peak has no label around it, and its place is hidden once it has gone.
      count: place.ariaLabel
        ? (place.ariaLabel.match(/\d+(?= (card|face))/g) ?? []).reduce((sum, count) => sum + Number(count), 0)
        : Number(!place.matches('[hidden]')),
      cards: [...place.querySelectorAll<HTMLElement>('[data-card]')].map((card) => card.dataset['card']),
    })),
    tops: places
      .filter((place) => !place.matches('[hidden]'))
      .map((place) => middleOf(place.lastElementChild!)),
    spots: [...table.querySelectorAll('button')].filter((button) => button.offsetParent).map(middleOf),
    hinted: [...table.querySelectorAll('.hinted')].map(middleOf),
    isWon: table.dataset['status'] === 'won',
  };
}

/** Runs in the page. A deal is drawn as one random word, and ids as more. */
function seedDeals(seed: number): void {
  const { getRandomValues } = Crypto.prototype;
  crypto.getRandomValues = ((words: Uint32Array<ArrayBuffer>) =>
    words.length === 1
      ? words.fill((seed = (seed * 48271) % 2147483647))
      : getRandomValues.call(crypto, words)) as Crypto['getRandomValues'];
}

/** A pile shows all its face-up cards, the discards none, and any other place at least its top one. */
function asShown(position: Position, shown: Shown[]): Shown[] {
  return position.map(({ kind, cards, faceDown }, index) => {
    const faceUp = kind === 'discard' ? [] : cards.slice(faceDown).map(formatCard);
    return {
      count: cards.length,
      cards: kind === 'pile' ? faceUp : faceUp.slice(-(shown[index]!.cards.length || 1)),
    };
  });
}

/** What an action may ask for. A stray tap or key can press a notice's New game. Any other action asks for nothing. */
const ASKS_FOR: Record<string, string[]> = {
  ...Object.fromEntries(
    ['tap', 'double tap', 'drag', 'key', 'hint', 'interrupted drag'].map((name) => [
      name,
      ['move', 'new game'],
    ]),
  ),
  ...Object.fromEntries(['undo', 'redo', 'restart'].map((name) => [name, ['travel']])),
  'the opening': ['move'],
  'new game': ['new game'],
};

/** No unfinished line is lost, given up or displaced unless the player asked, and then only the one on the table. */
function expectNothingLost(before: View, after: View, asked: string[] = []): void {
  for (const old of before.records.filter(({ status }) => status === 'playing')) {
    const now = after.records.find(({ id }) => id === old.id);
    const isOnTable = old.deal === before.deal;
    const steps = old.steps.split(',');
    // A move replaces what is under Redo, and a second tap the last move too.
    const kept = isOnTable && asked.includes('move') ? steps.slice(0, Math.max(0, old.cursor - 1)) : steps;
    expect(now?.steps.split(',').slice(0, kept.length)).toEqual(kept);
    if (!isOnTable || !asked.includes('new game')) expect(now?.status).not.toBe('given-up');
    if (old.id !== before.current || asked.includes('move') || asked.includes('new game')) continue;
    // Undo, Redo and Restart are play, so they make the game on the table current if they change it.
    if (asked.includes('travel') && after.moves !== before.moves)
      expect(after.records.find(({ id }) => id === after.current)?.deal).toBe(before.deal);
    else expect(after.current).toBe(old.id);
  }
}

const SHEETS = ['games', 'choose-deal', 'keys', 'looks', 'settings'];

/** The kinds of input that must each be seen to move a card. The tap is last, as a press straight after one is ignored. */
const DEVICES = { drag: playByMouse, key: playByKeyboard, tap: playByTapping };

/** Plays at random in one or two tabs, and after each action checks that the shown game is the stored one, and that none is lost. */
export class Monkey {
  /** How often each action was taken, and how many of them changed the count of moves. */
  tally: Record<string, number> & { changes: number } = { changes: 0 };
  page: Page;
  readonly game: Game;
  readonly address: string;
  readonly #win: (typeof WINS)[number];
  #state: number;
  #view!: View;
  #otherTab: Page | undefined;

  constructor(page: Page, game: string, seed: number) {
    this.page = page;
    this.game = gameOf(game);
    this.#win =
      WINS.find((win) => win.game === game && win.deal === 1) ?? WINS.find((win) => win.game === game)!;
    this.address = addressOf(game, this.#win.deal);
    this.#state = seed;
  }

  #below(limit: number): number {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * limit);
  }

  #pick<T>(list: readonly T[]): T {
    return list[this.#below(list.length)]!;
  }

  #anywhere(): Point {
    const { x, y } = this.#pick(this.#below(3) ? this.#view.tops : this.#view.spots);
    return { x: x + this.#below(21) - 10, y: y + this.#below(21) - 10 };
  }

  #press(action: string): Promise<void> {
    return this.page.evaluate(
      (action) => document.querySelector<HTMLElement>(`.toolbar [data-action="${action}"]`)!.click(),
      action,
    );
  }

  #resize(): Promise<void> {
    return this.page.setViewportSize(this.#pick(SIZES.slice(0, -1)));
  }

  /** Each with its weight. */
  #actions: Record<string, [number, () => Promise<void>]> = {
    tap: [26, ({ x, y } = this.#anywhere()) => this.page.mouse.click(x, y)],
    'double tap': [6, () => doubleTap(this.page, this.#anywhere())],
    drag: [18, () => drag(this.page, this.#anywhere(), this.#anywhere())],
    key: [28, () => this.page.keyboard.press(this.#pick(KEYS))],
    undo: [5, () => this.#press('undo')],
    redo: [3, () => this.#press('redo')],
    hint: [
      12,
      ([spot] = this.#view.hinted) => (spot?.x ? this.page.mouse.click(spot.x, spot.y) : this.#press('hint')),
    ],
    resize: [2, () => this.#resize()],
    'interrupted drag': [2, () => this.#interruptDrag()],
    'new game': [0.5, () => this.#press('new-game')],
    reload: [1, () => open(this.page, this.page.url())],
    'other tab': [2, () => this.#changeTab()],
    sheet: [2, () => this.#doubleTapInMenu(this.#pick(SHEETS))],
    restart: [1, () => this.#doubleTapInMenu('restart')],
    link: [1.5, () => open(this.page, addressOf(this.game.id, 1 + this.#below(3)))],
    back: [1.5, () => this.#leaveAndGoBack()],
  };

  async #doubleTapInMenu(action: string): Promise<void> {
    await this.#press('menu');
    const entry = await reach(this.page, this.page.locator(`#menu [data-action="${action}"]`));
    await entry.scrollIntoViewIfNeeded();
    await doubleTap(this.page, await middleOf(entry));
    // A sheet may read storage before it opens.
    await untilAtRest(this.page);
    await this.page.keyboard.press('Escape');
  }

  async #leaveAndGoBack(): Promise<void> {
    await untilShown(this.page, this.#pick(['stats/', 'daily/', addressOf(this.game.id, 4)]));
    await this.page.goBack();
    await expectReady(this.page);
  }

  async #interruptDrag(): Promise<void> {
    const [from, to] = [this.#anywhere(), this.#anywhere()];
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y);
    await (this.#below(2) ? this.#resize() : this.page.keyboard.press(this.#pick(KEYS)));
    await this.page.mouse.up();
  }

  async #changeTab(): Promise<void> {
    if (!this.#otherTab) await open((this.#otherTab = await this.page.context().newPage()), this.page.url());
    [this.page, this.#otherTab] = [this.#otherTab, this.page];
    await this.page.bringToFront();
  }

  async #check(name: string): Promise<void> {
    // What an action has set going must not be put down to the next one, or land under its taps.
    await untilAtRest(this.page);
    // A stray tap may have hit a notice's link.
    if (new URL(this.page.url()).pathname !== `/${this.game.family.path}`)
      await open(this.page, this.address);
    // Or opened a sheet, which would keep every later action from the table.
    await this.page.evaluate(() => document.querySelector<HTMLDialogElement>('dialog[open]')?.close());
    const view = await this.page.evaluate(look);
    const { rules } = this.game;
    expect(view.places.reduce((sum, { count }) => sum + count, 0)).toBe(52 * rules.decks);
    const lines = view.records
      .filter(({ deal }) => deal === view.deal)
      .map(({ steps, cursor }) =>
        steps
          .split(',')
          .slice(0, cursor)
          .flatMap((step) => step.split(' ')),
      );
    // A game has no record before its first move, though an earlier try at its deal may have one.
    const stored = [...lines, ...(view.moves === 0 && !view.canRedo ? [[]] : [])].map((moves) => ({
      moves: moves.length,
      places: asShown(lineOf(rules, dealPosition(rules, view.deal), moves).end, view.places),
    }));
    expect(stored).toContainEqual({ moves: view.moves, places: view.places });
    if (this.#view) expectNothingLost(this.#view, view, ASKS_FOR[name]);
    if (this.#view && view.moves !== this.#view.moves) this.tally.changes++;
    this.#view = view;
  }

  async #do(name: string): Promise<void> {
    this.tally[name] = (this.tally[name] ?? 0) + 1;
    await this.#actions[name]![1]();
    await this.#settle(name);
  }

  /** Taking over from the other tab follows its action by a moment. */
  #settle(name: string): Promise<void> {
    return expect(() => this.#check(name), `after ${name}`).toPass({
      intervals: [10, 50, 250],
      timeout: 15_000,
    });
  }

  /** Random input may all be refused, so each device first makes a move that is known to be legal, and so does Undo. */
  async #proveInput(): Promise<void> {
    const steps = stepsOf(this.game.id, this.#win.deal, this.#win.moves).slice(0, 6);
    const changeBy = async (name: string, act: () => Promise<void>): Promise<void> => {
      const { changes } = this.tally;
      await act();
      await this.#settle(name);
      expect(this.tally.changes, `${name} changed the game`).toBe(changes + 1);
    };
    await playByTyping(this.page, steps.slice(0, -1));
    await this.#settle('the opening');
    let draggedAt = 0;
    for (const [name, play] of Object.entries(DEVICES)) {
      // Any sooner, a press on the same card would be ignored as the last one's second tap.
      if (name === 'tap') await this.page.waitForFunction((at) => Date.now() > at, draggedAt + SECOND_TAP_MS);
      await changeBy(name, () => play(this.page, steps.slice(-1)));
      if (name === 'drag') draggedAt = Date.now();
      await changeBy('undo', () => this.#press('undo'));
    }
  }

  /** Every kind of action comes at least once. */
  async run(count: number): Promise<void> {
    await this.page.context().addInitScript(seedDeals, this.#state);
    await this.page.context().addInitScript(watchWork);
    await open(this.page, this.address);
    await this.#proveInput();
    const names = Object.keys(this.#actions);
    const lottery = names.flatMap((name) => Array<string>(this.#actions[name]![0] * 2).fill(name));
    const plan = [...names, ...Array.from({ length: count - names.length }, () => this.#pick(lottery))];
    while (plan.length > 0) {
      const [name = ''] = plan.splice(this.#below(plan.length), 1);
      if (this.#view.isWon) await this.#do('new game');
      await this.#do(name);
    }
    await this.#otherTab?.close();
  }
}
