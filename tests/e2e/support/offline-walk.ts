import { winOf } from '../../support/games';
import { downloaded, figure } from './data';
import { expect, untilStored } from './site';
import { button, expectReady, open, playByTyping, status, stepsOf, table } from './table';

/** Visits a site once, stops its server, and then uses every kind of page. */
export async function walkOffline(page, { url, stop }) {
  const failed = [];
  // On the first visit the browser may check a file that it already has, as it does the chooser's pictures.
  page.on(
    'response',
    (response) => response.ok() || response.status() === 304 || failed.push(response.url()),
  );
  await open(page, url);
  await untilStored(page);
  await stop();

  const courts = page.waitForResponse('**/courts/KS.svg');
  await open(page, `${url}?deal=2`);
  expect((await courts).ok()).toBe(true);
  await page.keyboard.press('h');
  await expect(status(page)).toContainText('Move the');
  await expect(page.getByRole('banner')).toContainText('Medium');
  await playByTyping(page, stepsOf('spidercells', 2, winOf('spidercells', 2)));
  await expect(table(page)).toHaveAttribute('data-status', 'won');
  for (const [address, suits] of [
    ['spider/?suits=1', 1],
    ['spider?suits=2', 2],
    ['spider/?suits=4&deal=5', 4],
  ]) {
    await open(page, url + address);
    await expect(table(page)).toHaveAttribute('data-game', `spider-${suits}`);
  }
  await page.getByRole('link', { name: 'How to play' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('How to play Spider');
  await page.getByRole('link', { name: 'SpiderCells' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('How to play SpiderCells');
  await page.clock.setFixedTime('2026-12-25T12:00Z');
  await page.getByRole('link', { name: 'Daily' }).click();
  await page
    .getByRole('main')
    .getByRole('link', { name: /^SpiderCells/ })
    .click();
  await expect(page.getByRole('banner')).toContainText('Daily, 2');
  await page.getByRole('link', { name: 'Stats' }).click();
  await expect(figure(page, 'Won')).toHaveText('1');
  expect(JSON.parse(await downloaded(page, 'Export backup')).games).toHaveLength(1);
  await page.getByRole('link', { name: 'About' }).click();
  await expect(button(page, 'Copy a problem report')).toBeVisible();

  await page.goto(`${url}no/such/page`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Page not found');
  await page.getByRole('link', { name: 'Play SpiderCells' }).click();
  await expectReady(page);
  expect(failed).toEqual([]);
}
