import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from './support/site';
import { open } from './support/table';

const CLI = 'scripts/cli.js';

test('with no command it serves the site on PORT, and prints the address', async ({ page }) => {
  const server = spawn(process.execPath, [CLI], { env: { ...process.env, PORT: '0' } });
  try {
    const [address] = String(await once(server.stdout, 'data')).match(/http:\/\/127\.0\.0\.1:\d+\//);
    await open(page, address);
    const policy = page.locator('meta[http-equiv="content-security-policy"]');
    await expect(policy).toHaveAttribute('content', /default-src 'self'/);
    await expect(policy).not.toHaveAttribute('content', /unsafe/);
  } finally {
    server.kill();
  }
});

test('a port that is taken, or is no port, gets one line @thorough', ({ site }) => {
  const { port } = new URL(site.url);
  for (const [value, message] of [
    [port, `Port ${port} is in use`],
    ['http', '"http" is not a port'],
  ]) {
    const { status, stderr } = spawnSync(process.execPath, [CLI, 'serve', '--port', value], {
      encoding: 'utf8',
      env: { ...process.env, NODE_NO_WARNINGS: '1' },
    });
    expect(status).toBe(2);
    expect(stderr).toMatch(new RegExp(`^spidercells: ${message}.*\n$`));
  }
});
