import { walkOffline } from '../e2e/support/offline-walk';
import { buildWith, expect, serve, test } from '../e2e/support/site';

test.use({ serviceWorkers: 'allow' });

test('a build for a sub-path has its owner’s addresses, and works there offline', async ({ page }, info) => {
  const settings = {
    BASE_PATH: '/games/solitaire',
    SITE_URL: 'https://example.org',
    CONTACT_URL: 'https://example.org/help',
  };
  const site = await serve(buildWith(settings, info.outputPath('site')));
  const fetched = (file) => page.request.get(site.url + file);
  expect(await (await fetched('')).text()).toContain(
    '"https://example.org/games/solitaire/pictures/share.jpg"',
  );
  expect(await (await fetched('contact.json')).json()).toEqual({ contact: settings.CONTACT_URL });
  expect((await (await fetched('manifest.webmanifest')).json()).shortcuts[0].url).toBe(
    '/games/solitaire/daily/',
  );
  await walkOffline(page, site);
});
