/* What a site's owner sets in the environment of a build. docs/hosting.md lists them. */

function setting(name: string, shape: RegExp, example: string): string {
  const value = process.env[name] ?? '';
  if (value === '' || shape.test(value)) return value;
  throw new Error(`${name} must be ${example}, not "${value}".`);
}

/** With a slash at each end: a bare /solitaire is outside the service worker's scope. */
export function basePath(): string {
  const path = setting('BASE_PATH', /^\/*([\w~-][\w.~-]*(\/+|$))*$/, 'a path such as /solitaire/');
  return ['', ...path.split('/').filter(Boolean), ''].join('/');
}

export const raceBroker = (): string =>
  setting(
    'RACE_BROKER',
    /^wss?:\/\/([\w.-]+|\[[\da-f:]+\])(:\d+)?(\/[\w./~-]*)?$/i,
    'an address such as wss://example.org/mqtt',
  );

export const siteUrl = (): string =>
  setting('SITE_URL', /^https?:\/\/[\w.-]+(:\d+)?(\/\S*)?$/i, 'an address such as https://example.org');
