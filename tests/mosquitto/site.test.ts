import { chromium } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import config from '../../playwright.config';
import { createRoom, joinRoom, standings, startRound } from '../e2e/support/race';
import { buildWith, expect as expectPage, serve } from '../e2e/support/site';
import { startMosquitto } from './mosquitto';

// Building the site takes minutes on a busy machine.
const TIMEOUT_MS = 900_000;

test(
  'a site built with RACE_BROKER races on Mosquitto, even over plain http',
  async () => {
    const broker = await startMosquitto();
    onTestFinished(broker.stop);
    // Vitest sets these, and a build would take them for its own.
    const unset = Object.fromEntries(
      ['BASE_URL', 'MODE', 'DEV', 'PROD', 'SSR'].map((name) => [name, undefined]),
    );
    const site = await serve(buildWith({ ...unset, RACE_BROKER: broker.url }, 'test-results/mosquitto-site'));
    onTestFinished(site.stop);
    const { executablePath, args } = config.use.launchOptions;
    // Under any name but loopback's own, a page is as insecure as on a home network.
    const browser = await chromium.launch({
      executablePath,
      args: [...args, '--no-proxy-server', '--host-resolver-rules=MAP home.test 127.0.0.1'],
    });
    onTestFinished(() => browser.close());

    const [ann, bo] = [await browser.newPage(), await browser.newPage()];
    const sockets = [];
    bo.on('websocket', (socket) => sockets.push(socket.url()));
    const link = await createRoom(ann, 'Ann', site.url.replace('127.0.0.1', 'home.test'));
    await joinRoom(bo, 'Bo', link);
    await startRound(bo, [ann, bo]);
    await ann.keyboard.type('1a');
    await expectPage(standings(bo).filter({ hasText: 'Ann' })).toContainText('1 move');
    expect([await bo.evaluate(() => isSecureContext), sockets[0]]).toEqual([false, `${broker.url}/`]);
  },
  TIMEOUT_MS,
);
