import type { Page, Locator } from '@playwright/test';
import { expect } from './site';
import { button } from './table';

export const syncState = (page: Page): Locator => page.locator('#pairing [data-field="state"]');

/** Leaves both on `/sync/`. */
export async function pair(first: Page, second: Page, site = ''): Promise<void> {
  await first.goto(`${site}sync/`);
  await button(first, 'Pair a device').click();
  await second.goto(await first.getByRole('textbox', { name: 'Pairing link' }).inputValue());
  await button(second, 'Pair').click();
  await expect(first.getByRole('list', { name: 'Paired devices' })).toContainText('Open now');
}
