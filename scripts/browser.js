import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from './setup.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** @returns {string[]} */
function usualPlaces() {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA];
  return [
    ...NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ...windowsFolders.flatMap((folder) =>
      folder ? [join(folder, 'Google/Chrome/Application/chrome.exe')] : [],
    ),
  ];
}

/** @returns {Promise<string | undefined>} */
async function findBrowser() {
  const chosen = process.env['CHROMIUM_PATH'];
  if (chosen) {
    if (existsSync(chosen)) return chosen;
    throw new Error(`CHROMIUM_PATH names ${chosen}, which does not exist.`);
  }
  const { chromium } = await import('@playwright/test');
  return [...usualPlaces(), chromium.executablePath()].find((path) => existsSync(path));
}

/**
 * The path of a Chromium for the tests, which is installed if there is none.
 * @returns {Promise<string>}
 */
export async function ensureBrowser() {
  const found = await findBrowser();
  if (found) return found;
  const canUseApt = process.getuid?.() === 0 && spawnSync('apt-get', ['--version']).status === 0;
  console.error(`No browser found. Installing ${canUseApt ? "Debian's" : "Playwright's"} Chromium…`);
  run(
    canUseApt
      ? 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium'
      : 'npx playwright install chromium',
    2,
  );
  const installed = await findBrowser();
  if (!installed) throw new Error('Chromium was installed but cannot be found. Set CHROMIUM_PATH.');
  return installed;
}
