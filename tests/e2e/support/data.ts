import { readFileSync } from 'node:fs';
import type { Page, Locator } from '@playwright/test';
import { expect } from './site';
import { button } from './table';

export const dataReport = (page: Page): Locator => page.locator('#data').getByRole('status');

export const figure = (page: Page, name: string): Locator =>
  page.locator('.figures div', { has: page.getByText(name, { exact: true }) }).locator('dd');

export async function openStats(page: Page, query = ''): Promise<void> {
  await page.goto(`stats/${query}`);
  await expect(page.getByRole('main')).not.toHaveAttribute('aria-busy');
}

/** Chooses a file in the statistics page's Import. */
export async function importFile(page: Page, content: string | Uint8Array): Promise<void> {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Import backup').click();
  const file = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(content) };
  await (await choosing).setFiles(file);
}

export async function seed(page: Page, backup: string): Promise<void> {
  await openStats(page);
  await importFile(page, backup);
  await expect(dataReport(page)).toContainText('Added');
}

export async function downloaded(page: Page, buttonName: string): Promise<string> {
  const downloading = page.waitForEvent('download');
  await button(page, buttonName).click();
  return readFileSync(await (await downloading).path(), 'utf8');
}
