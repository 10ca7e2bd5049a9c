import type { Page, Locator } from '@playwright/test';
import { stepOf } from '../../../src/core/autoplay';
import { formatCard } from '../../../src/core/card';
import { cardsCleared } from '../../../src/core/clearing';
import { dealPosition, type DealId } from '../../../src/core/deal';
import { packRecord } from '../../../src/storage/move-list';
import { gameOf, lineOf } from '../../support/games';
import { recordOf } from '../../support/records';
import { expect } from './site';

export interface Point {
  x: number;
  y: number;
}

/** A use of the stock has only `index` and `from`, and a move of a clearing game adds only its `cards`. */
export interface Step {
  index: number;
  from: string;
  to?: string;
  count?: number;
  nth?: number;
  head?: string;
  cards?: string[];
}

export const SIZES = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
  { width: 390, height: 780 },
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
  { width: 3840, height: 2160 },
];

export const table = (page: Page): Locator => page.locator('[data-table]');
export const place = (page: Page, name: string): Locator => page.locator(`[data-place="${name}"]`);
export const cardsIn = (page: Page, name: string): Locator => place(page, name).locator('[data-card]');
export const card = (page: Page, name: string): Locator => page.locator(`[data-card="${name}"]`);
export const status = (page: Page): Locator => page.getByRole('status');
export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });
export const toolbar = (page: Page, name: string): Locator => button(page.locator('.toolbar'), name);

export const expectMoves = (page: Page, count: number): Promise<void> =>
  expect(table(page)).toHaveAttribute('data-moves', String(count));
export const expectDeal = (page: Page, deal: DealId): Promise<void> =>
  expect(table(page)).toHaveAttribute('data-deal', String(deal));
export const expectReady = (page: Page): Promise<void> =>
  expect(table(page)).toHaveAttribute('data-status', /./);

export function addressOf(game: string, deal: DealId): string {
  const { family, options } = gameOf(game);
  return `./${family.path}?${new URLSearchParams({ ...options, deal: String(deal) })}`;
}

export async function open(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await expectReady(page);
}

/** On a phone some of the open menu's entries are one press further. */
export async function reach(page: Page, entry: Locator): Promise<Locator> {
  await page.locator('#menu[open]').waitFor();
  const part = await entry.evaluate(
    (one: HTMLElement) => !one.offsetParent && one.closest<HTMLElement>('[data-part]')?.dataset['part'],
  );
  if (part) await page.locator(`[data-leads-to="${part}"]`).press('Enter');
  return entry;
}

export const menuEntry = (page: Page, name: string): Promise<Locator> =>
  reach(page, page.locator('#menu .entries').getByRole('button', { name, exact: true, includeHidden: true }));

export async function fromMenu(page: Page, name: string): Promise<void> {
  await toolbar(page, 'Menu').click();
  await (await menuEntry(page, name)).click();
}

export async function turnOn(page: Page, setting: string): Promise<void> {
  await fromMenu(page, 'Settings');
  const control = page.getByLabel(setting);
  await page.locator('#settings[open]').waitFor();
  if (await control.isHidden()) await page.locator('#settings [data-action="looks"]').press('Enter');
  await control.check();
  await page.keyboard.press('Escape');
}

/** The face-up cards of every place, as the page shows them. */
export const shown = (page: Page): Promise<string[]> =>
  page
    .locator('[data-place]')
    .evaluateAll((places) =>
      places.map((place) =>
        [...place.querySelectorAll<HTMLElement>('[data-card]')].map((card) => card.dataset['card']).join(' '),
      ),
    );

export async function middleOf(locator: Locator): Promise<Point> {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Each move of a line that autoplay leaves to the player, in the page's terms. `nth` counts the face-up cards of
 * a pile from the bottom, and `index` the moves before it.
 */
export function stepsOf(game: string, deal: DealId, tokens: string | readonly string[]): Step[] {
  const { rules } = gameOf(game);
  const { moves, positions } = lineOf(rules, dealPosition(rules, deal), tokens);
  let made = 0;
  return moves.flatMap((move, index) => {
    if (index < made) return [];
    made += stepOf(rules, positions[index]!, move, true).moves.length;
    if (move.kind === 'stock') return { index, from: 's' };
    const source = positions[index]![move.from]!;
    if (rules.clears)
      return { index, from: source.name, cards: cardsCleared(positions[index]!, move).map(formatCard) };
    const depth = source.cards.length - move.count;
    const to = positions[index]![move.to]!.name;
    return {
      index,
      from: source.name,
      to,
      count: move.count,
      nth: source.kind === 'pile' ? depth - source.faceDown : -1,
      head: formatCard(source.cards[depth]!),
    };
  });
}

export async function drag(page: Page, from: Point, to: Point): Promise<void> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
}

/** The events carry their own times, so a busy machine cannot stretch the gap between the taps. */
export async function doubleTap(
  page: Page,
  { x, y }: Point,
  { gapMs = 200, drift = 0, byTouch = false } = {},
): Promise<void> {
  const device = await page.context().newCDPSession(page);
  // No event can be older than its page.
  await page.waitForFunction((ms) => performance.now() > ms, gapMs);
  const now = Date.now();
  for (const [at, point] of [
    [now - gapMs, { x, y }],
    [now, { x, y: y + drift }],
  ] as const) {
    const timestamp = at / 1000;
    if (byTouch) {
      await device.send('Input.dispatchTouchEvent', { timestamp, type: 'touchStart', touchPoints: [point] });
      await device.send('Input.dispatchTouchEvent', { timestamp, type: 'touchEnd', touchPoints: [] });
    } else
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await device.send('Input.dispatchMouseEvent', {
          timestamp,
          type,
          ...point,
          button: 'left',
          clickCount: 1,
        });
  }
  await device.detach();
}

/** Runs in the page: where a step is picked up and put down. */
export function gripsOf({ from, to, nth, cards }: Step): [from: Point, to?: Point] {
  const draw = from === 's' && document.querySelector('#draw:not([hidden])');
  const pressed =
    cards?.map((name) => document.querySelector(`[data-card="${name}"]`)!) ?? (draw ? [draw] : []);
  const [first, second] = pressed.map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  if (first) return second ? [first, second] : [first];
  const grip = (element: Element): Point => {
    const { x, y, width } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + 2 };
  };
  const [source, target] = [from, to].map((name) => document.querySelector(`[data-place="${name}"]`));
  return target
    ? [grip([...source!.querySelectorAll('[data-card]')].at(nth!)!), grip(target)]
    : [grip(source!)];
}

export async function playByMouse(page: Page, steps: readonly Step[]): Promise<void> {
  for (const [index, step] of steps.entries()) {
    const [from, to] = await page.evaluate(gripsOf, step);
    // Two quick clicks on one spot of the stock would be a double click.
    await (to
      ? drag(page, from, to)
      : page.mouse.click(from.x, from.y + (step.cards ? 0 : (index % 2) * 12)));
  }
}

/** A tap on a step's card, or on each of its pair. */
export async function playByTapping(page: Page, steps: readonly Step[]): Promise<void> {
  for (const step of steps) {
    const grips = await page.evaluate(gripsOf, step);
    for (const grip of grips.slice(0, step.cards?.length ?? 1)) await page.mouse.click(grip!.x, grip!.y);
  }
}

/** A card of a clearing game has no key, so its selector stands for Enter with the focus on it. */
const keysOf = (steps: readonly Step[]): string[] =>
  steps.flatMap(
    ({ from, to, count = 1, cards }) =>
      cards?.map((name) => `[data-card="${name}"]`) ?? [
        from === 's' ? 'd' : from,
        ...Array<string>(count - 1).fill('ArrowUp'),
        ...(to ? [to === 'h' ? 'f' : to] : []),
      ],
  );

export async function playByKeyboard(page: Page, steps: readonly Step[]): Promise<void> {
  for (const key of keysOf(steps))
    await (key.startsWith('[') ? page.press(key, 'Enter') : page.keyboard.press(key));
}

/** The quick way to reach a position: the keys' events are sent from within the page, with no frame between them. */
export const playByTyping = (page: Page, steps: readonly Step[]): Promise<void> =>
  page.evaluate((keys) => {
    for (const key of keys) {
      const isCard = key.startsWith('[');
      if (isCard) document.querySelector<HTMLElement>(key)!.focus();
      document.activeElement!.dispatchEvent(
        new KeyboardEvent('keydown', { key: isCard ? 'Enter' : key, bubbles: true, cancelable: true }),
      );
    }
  }, keysOf(steps));

export async function openAndPlay(
  page: Page,
  game: string,
  deal: DealId,
  moves: readonly string[],
): Promise<void> {
  const steps = stepsOf(game, deal, moves);
  await open(page, addressOf(game, deal));
  await playByTyping(page, steps);
  await expectMoves(page, steps.length);
}

/** Everything in one of the app's object stores. */
export const stored = <T = unknown>(page: Page, store = 'games'): Promise<T[]> =>
  page.evaluate(
    (store) =>
      new Promise<T[]>((resolve) => {
        const opening = indexedDB.open('spidercells');
        opening.onsuccess = () => {
          const database = opening.result;
          const reading = database.transaction(store).objectStore(store).getAll();
          reading.onsuccess = () => resolve(reading.result as T[]);
          database.close();
        };
      }),
    store,
  );

export const putStored = (page: Page, store: string, value: unknown): Promise<void> =>
  page.evaluate(
    ([store, value]) =>
      new Promise<void>((resolve) => {
        const opening = indexedDB.open('spidercells');
        opening.onsuccess = () => {
          const database = opening.result;
          database.transaction(store, 'readwrite').objectStore(store).put(value).transaction!.oncomplete =
            () => resolve();
          database.close();
        };
      }),
    [store, value] as const,
  );

/** Stores a line but for its last steps, opens it, and makes those. Some page of the site must have been shown. */
export async function winFromStored(
  page: Page,
  game: string,
  deal: DealId,
  moves: readonly string[],
  { play = playByTyping, last = 1, site = '' } = {},
): Promise<void> {
  const steps = stepsOf(game, deal, moves).slice(-last);
  const made = moves.slice(0, steps[0]!.index);
  await putStored(
    page,
    'games',
    packRecord(recordOf({ game, deal, steps: made, status: 'playing', at: Date.now() })),
  );
  await open(page, site + addressOf(game, deal));
  await expectMoves(page, made.length);
  await play(page, steps);
  await expect(table(page)).toHaveAttribute('data-status', 'won');
  await expectMoves(page, moves.length);
}

/** Headless pages are never hidden, so this says that one is. */
export const setHidden = (page: Page, hidden: boolean): Promise<void> =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
