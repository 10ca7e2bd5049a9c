import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import puppeteer from 'puppeteer-core';
import { vi } from 'vitest';
import { oldestFirefox, otherEngines } from '../../scripts/browser.js';

/* Playwright drives only its own builds of these, so each gets the same few verbs from a driver that fits it. */

const { firefox, webKitDriver } = otherEngines();
const oldest = oldestFirefox();

async function startFirefox() {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: firefox });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (work, argument) => page.evaluate(work, argument),
    resize: (width, height) => page.setViewport({ width, height }),
    type: (keys) => page.keyboard.type(keys),
    async trace([first, ...rest]) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function startWebDriver([command, ...options], capabilities = {}) {
  const port = await freePort();
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn(command, [...options, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => process.kill(-driver.pid);
  const call = async (path, body, method = body ? 'POST' : 'GET') => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  const { sessionId } = await vi
    .waitFor(() => call('status'), { timeout: 30_000 })
    .then(() => call('session', { capabilities }))
    .catch((error) => (stop(), Promise.reject(error)));
  const session = (path, body) => call(`session/${sessionId}/${path}`, body);
  const evaluate = (work, argument = null) =>
    session('execute/sync', { script: `return (${work})(arguments[0])`, args: [argument] });
  const act = (type, actions) => session('actions', { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => session('url', { url }),
    // Firefox's driver refreshes past the service worker.
    reload: async () => session('url', { url: await session('url') }),
    evaluate,
    async resize(width, height) {
      const toolbar = await evaluate(() => outerHeight - innerHeight);
      await session('window/rect', { width, height: height + toolbar });
      await vi.waitUntil(async () => (await evaluate(() => innerWidth)) === width, { timeout: 30_000 });
    },
    type: (keys) =>
      act(
        'key',
        [...keys].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    trace(points) {
      const [first, ...rest] = points.map(({ x, y }) => ({
        type: 'pointerMove',
        duration: 0,
        x: Math.round(x),
        y: Math.round(y),
      }));
      return act('pointer', [
        first,
        { type: 'pointerDown', button: 0 },
        ...rest,
        { type: 'pointerUp', button: 0 },
      ]);
    },
    screenshot: async () => Buffer.from(await session('screenshot'), 'base64'),
    close: () => call(`session/${sessionId}`, undefined, 'DELETE').finally(stop),
  };
}

const startWebKit = () => startWebDriver(['xvfb-run', '-a', '-s', '-screen 0 1400x1000x24', webKitDriver]);

const startOldestFirefox = () =>
  startWebDriver([oldest.driver], {
    alwaysMatch: {
      'moz:firefoxOptions': {
        binary: oldest.firefox,
        args: ['-headless'],
      },
    },
  });

export const ENGINES = { Firefox: startFirefox, 'Firefox 110': startOldestFirefox, WebKitGTK: startWebKit };
