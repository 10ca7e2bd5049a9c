import { LATER_GAME, laterBackup } from '../support/later-release';
import { backupText, recordOf } from '../support/records';
import { dataReport, openStats, seed } from './support/data';
import { untilShown } from './support/pages';
import { DIST, expect, serve, test } from './support/site';
import { pair, syncState } from './support/sync';
import {
  button,
  card,
  expectDeal,
  expectMoves,
  middleOf,
  open,
  place,
  status,
  stored,
  toolbar,
} from './support/table';

test.use({ solver: false });

test('a game goes on at the other device, though the two are never open together', async ({
  page,
  newDevice,
}) => {
  const sockets = [];
  page.on(
    'request',
    (request) => /pair-worker|client\.|race\.json/.test(request.url()) && sockets.push(request.url()),
  );
  await open(page, './?deal=1');
  await page.keyboard.type('1a1b');
  await expectMoves(page, 2);
  expect(sockets).toEqual([]);
  const tablet = await newDevice();
  await pair(page, tablet);
  await expect(tablet.getByRole('list', { name: 'Paired devices' })).toContainText('Open now · 1 game');
  await tablet.goto('about:blank');

  await untilShown(page, 'freecell/?deal=2');
  await page.keyboard.type('1a2b3c');
  await expect.poll(() => stored(page, 'settings')).toContain('freecell');
  await page.goto('sync/');
  await expect(syncState(page)).toContainText('latest moves are sent');
  await expect(page.getByRole('list', { name: 'Paired devices' })).toContainText('Last heard');
  await page.goto('about:blank');

  await open(tablet, 'play/');
  await expect(tablet).toHaveURL(/freecell/);
  await expectDeal(tablet, 2);
  await expectMoves(tablet, 5);
  await tablet.keyboard.type('zzz');
  await expectMoves(tablet, 0);
});

test('a move shows on the other open device, but waits for a card in hand, and then both lines are kept', async ({
  page,
  newDevice,
}) => {
  const tablet = await newDevice();
  await pair(page, tablet);
  for (const device of [page, tablet]) await open(device, './?deal=1');
  await page.keyboard.type('1a');
  await expectMoves(tablet, 1);

  const [from, to] = [await middleOf(card(tablet, '9C')), await middleOf(place(tablet, 'c'))];
  await tablet.mouse.move(from.x, from.y);
  await tablet.mouse.down();
  await tablet.mouse.move(to.x, to.y, { steps: 2 });
  await page.keyboard.type('1b31');
  await expect.poll(async () => (await stored(tablet))[0].cursor).toBe(3);
  await expectMoves(tablet, 1);
  await tablet.mouse.up();
  await expectMoves(tablet, 2);
  for (const device of [page, tablet]) {
    await expect(status(device)).toContainText('played on in two different ways');
    expect((await stored(device)).map(({ steps }) => steps).sort()).toEqual(['1a,1b,31', '1a,2c']);
  }
  await expectMoves(page, 3);

  await toolbar(page, 'New game').click();
  await page.keyboard.type('1a');
  await button(tablet, 'Go to it').click();
  await expectDeal(tablet, await page.locator('[data-table]').getAttribute('data-deal'));
});

test('a move waits for a card that a key has picked up, and a setting crosses with no press after it @thorough', async ({
  page,
  newDevice,
}) => {
  const tablet = await newDevice();
  await pair(page, tablet);
  for (const device of [page, tablet]) await open(device, './?deal=1');
  await page.keyboard.type('1a');
  await expectMoves(tablet, 1);
  await tablet.keyboard.type('2');
  await page.keyboard.type('1b');
  await expect.poll(async () => (await stored(tablet))[0].cursor).toBe(2);
  await expectMoves(tablet, 1);
  await tablet.keyboard.press('Escape');
  await expectMoves(tablet, 2);
  await page.locator('#looks [value="wine"]').evaluate((input) => input.click());
  await expect(tablet.locator('html')).toHaveClass(/table-wine/);
});

test('a later release’s games are kept, and its last game does not disturb the other device @thorough', async ({
  page,
  newDevice,
}) => {
  const tablet = await newDevice();
  await pair(page, tablet);
  await open(tablet, 'play/');
  await tablet.evaluate(() => (window.isSamePage = true));
  await seed(page, JSON.stringify(laterBackup()));
  await expect(dataReport(page)).toContainText('Added 1 game. Kept 4 games that only a newer version');
  await expect.poll(() => stored(tablet, 'settings')).toContain(LATER_GAME);
  await open(page, './?deal=2');
  await page.keyboard.type('1a');
  await expectDeal(tablet, 2);
  expect([(await stored(tablet)).length, await tablet.evaluate(() => window.isSamePage)]).toEqual([6, true]);
});

test('Erase everything asks which devices, and can reach the others @thorough', async ({
  page,
  newDevice,
}) => {
  await seed(page, backupText([recordOf()]));
  const tablet = await newDevice();
  await pair(page, tablet);
  await expect.poll(() => stored(tablet)).toHaveLength(1);
  await open(tablet, './?deal=1');
  await openStats(page);
  await button(page, 'Erase everything').click();
  await button(page, 'All devices').press('Enter');
  await expect(dataReport(page)).toContainText('Your other devices will be erased');
  await expect(tablet.getByText('as you asked on another device')).toBeVisible();
  for (const device of [page, tablet])
    await expect.poll(async () => [await stored(device), await stored(device, 'pairing')]).toEqual([[], []]);
});

test('an order that is given with the server down is shown as waiting, and erases the lost phone once it is back @thorough', async ({
  page,
  newDevice,
}) => {
  const first = await serve(DIST);
  const phone = await newDevice();
  await open(phone, `${first.url}?deal=1`);
  await phone.keyboard.type('1a');
  await pair(page, phone, first.url);
  await phone.goto('about:blank');
  await page.route('**/race.json', (route) => route.abort());
  await page.goto(`${first.url}stats/`);
  await button(page, 'Erase everything').click();
  await button(page, 'All devices').press('Enter');
  await expect(dataReport(page)).toContainText('have not been told yet');
  await first.stop();
  const second = await serve(DIST, Number(new URL(first.url).port));
  await page.unroute('**/race.json');
  await page.goto(`${first.url}sync/`);
  await expect(page.locator('#farewells')).toContainText(/Not yet erased\s*Linux computer/);
  await phone.goto(first.url);
  await expect(phone.getByText('as you asked on another device')).toBeVisible();
  await expect(page.locator('#farewells')).toBeHidden();
  expect(await stored(phone)).toEqual([]);
  await second.stop();
});

test('a daily that was put down on one device is offered on the other, which can then be taken off the list @thorough', async ({
  page,
  newDevice,
}) => {
  const tablet = await newDevice();
  await pair(page, tablet);
  await open(tablet, 'freecell/');
  await open(page, './?daily=2026-12-25');
  await page.keyboard.type('1a');
  await button(tablet, 'Go to it').click();
  await expect(tablet).toHaveURL(/daily=2026-12-25/);
  await expectMoves(tablet, 1);

  await page.goto('sync/');
  await page.getByRole('button', { name: /^Remove/ }).click();
  await button(page.getByRole('dialog'), 'Remove').press('Enter');
  await expect(syncState(page)).toContainText('No other device');
  await expect(status(tablet)).toContainText('no longer paired');
});

test('over plain http a long history is not offered for copying @thorough', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await seed(page, backupText(Array.from({ length: 60 }, () => recordOf())));
  await page.goto('sync/');
  await button(page, 'Send my games').click();
  await expect(button(page, 'Save as a file')).toBeVisible();
  await expect(button(page, 'Copy')).toBeHidden();
});

test('with no broker, a box takes any link of ours, with the full stop of its sentence @thorough', async ({
  page,
  baseURL,
}) => {
  await page.route('**/race.json', (route) => route.fulfill({ json: { broker: null } }));
  await untilShown(page, 'race/');
  await page.getByLabel('paste a link').fill('Hello');
  await button(page, 'Open').click();
  await expect(page.getByText('There is no link')).toBeVisible();
  await page.getByLabel('paste a link').fill(`Try ${baseURL}freecell/?deal=617.`);
  await page.keyboard.press('Enter');
  await expectDeal(page, 617);
  await untilShown(page, 'sync/');
  await page.getByLabel('paste your games').fill(`${baseURL}review/#game=spidercells&deal=1&moves=1a+1b`);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('list', { name: 'Moves' }).getByRole('listitem')).toHaveCount(2);
});

test('a broker out of reach is said so, and a device can still unpair itself @thorough', async ({ page }) => {
  const { url, stop } = await serve(DIST);
  await page.goto(`${url}sync/`);
  await button(page, 'Pair a device').click();
  await expect(syncState(page)).toContainText('No other device');
  await stop();
  await expect(syncState(page)).toContainText('out of reach');
  await button(page, 'Unpair').click();
  await button(page, 'This device').press('Enter');
  await expect(page.getByText('no longer paired')).toBeVisible();
});

test('with no broker, the installed app offers to bring the games over, and one goes by link @thorough', async ({
  page,
  newDevice,
}) => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const [app, other] = [await newDevice({ permissions }), await newDevice()];
  await page.context().grantPermissions(permissions);
  await page.route('**/race.json', (route) => route.fulfill({ json: { broker: null } }));
  await open(page, './?deal=1');
  await page.keyboard.type('1a1b');
  await page.goto('sync/');
  await expect(syncState(page)).toContainText('no server for pairing');
  await expect(button(page, 'Pair a device')).toBeHidden();
  await button(page, 'Send my games').click();
  await button(page, 'Copy').press('Enter');
  await expect(page.getByText('Your games are copied')).toBeVisible();

  await app.addInitScript(() => {
    const { matchMedia } = window;
    window.matchMedia = (query) => matchMedia(query.includes('standalone') ? 'all' : query);
  });
  await open(app, './');
  await button(app, 'Bring my games over').click();
  const box = app.getByLabel('paste your games');
  const paste = async (text) => {
    await box.click();
    await app.evaluate((text) => navigator.clipboard.writeText(text), text);
    await app.keyboard.press('ControlOrMeta+v');
  };
  await paste(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(box).toHaveValue(/^\{/);
  await app.keyboard.press('Enter');
  await expect(app.getByText('Added 1 game')).toBeVisible();
  // A long history is taken as it is pasted.
  await paste(
    backupText(Array.from({ length: 200 }, (_, at) => recordOf({ id: `long-${at}`, game: 'freecell' }))),
  );
  await expect(app.getByText('Added 200 games')).toBeVisible();
  await expect(box).toHaveValue('');
  await open(app, './');
  await expectMoves(app, 2);

  await page.getByRole('button', { name: 'Get link' }).click();
  const link = await page.getByRole('textbox', { name: 'Link to the game' }).inputValue();
  await other.goto(link.slice(0, -9));
  await expect(other.getByText('damaged or cut short')).toBeVisible();
  await other.goto(link);
  await button(other, 'Play it here').click();
  await expectMoves(other, 2);
});
