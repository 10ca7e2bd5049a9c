import { readdirSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { FAMILIES } from '../../../src/games/catalogue';
import { DIST } from './site';

/** An address for each template. The app's own game has a table and rules that are unlike the others'. */
export const PAGES = [
  './',
  'klondike/',
  'rules/spidercells/',
  'rules/klondike/',
  'strategy/spider/',
  'daily/',
  'train/',
  'stats/',
  'sync/',
  'layout/',
  'setup/',
  'race/',
  'review/',
  'lesson/',
  'about/',
  '404.html',
];

/** The pages that the same templates make for the other families of games. */
export const otherPages = (): string[] =>
  [
    ...FAMILIES.map(({ path }) => path || './'),
    ...['rules', 'strategy'].flatMap((kind) =>
      readdirSync(`${DIST}/${kind}`).map((name) => `${kind}/${name}/`),
    ),
  ].filter((address) => !PAGES.includes(address));

export async function untilShown(page: Page, address: string): Promise<void> {
  await page.goto(address);
  // Every page takes this away once it has started.
  await page.waitForSelector('#cannot-start', { state: 'detached' });
  await page.waitForSelector('main:not([aria-busy], [data-view="waiting"])');
  if (/(^|\/)train\//.test(address)) await page.waitForSelector('[data-puzzle]');
  // What stands round a table comes after it.
  if (await page.locator('[data-family]').count())
    await page.waitForSelector('[data-field="short-name"]:not(:empty)', { state: 'attached' });
}

/** Shows each of the page's dialogs in turn, but for those that `seen` has. */
export async function inEachDialog(page: Page, seen: Set<string>, check: () => Promise<void>): Promise<void> {
  for (const dialog of await page.locator('dialog').all()) {
    // Dialogs of one name differ from page to page only if their controls do.
    const kind = await dialog.evaluate((one) => `${one.id} ${one.querySelectorAll('a, button').length}`);
    if (seen.has(kind)) continue;
    seen.add(kind);
    await dialog.evaluate((one: HTMLDialogElement) => one.showModal());
    await check();
    await dialog.evaluate((one: HTMLDialogElement) => one.close());
  }
}
