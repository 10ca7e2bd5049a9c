import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT, run } from './setup.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/**
 * @param {string} name
 * @returns {string[]}
 */
const onPath = (name) => (process.env['PATH'] ?? '').split(delimiter).map((folder) => join(folder, name));

/** @returns {boolean} */
const canUseApt = () => process.getuid?.() === 0 && spawnSync('apt-get', ['--version']).status === 0;

/**
 * @param {string} packages
 * @returns {string}
 */
const aptInstall = (packages) =>
  `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${packages}`;

/** @returns {string[]} */
function usualPlaces() {
  const { PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA];
  return [
    ...NAMES.flatMap(onPath),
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
  console.error(`No browser found. Installing ${canUseApt() ? "Debian's" : "Playwright's"} Chromium…`);
  run(canUseApt() ? aptInstall('chromium chromium-headless-shell') : 'npx playwright install chromium', 2);
  const installed = await findBrowser();
  if (!installed) throw new Error('Chromium was installed but cannot be found. Set CHROMIUM_PATH.');
  return installed;
}

/**
 * Chromium's headless shell runs the tests more quickly, but cannot install an app.
 * @returns {Promise<string>}
 */
export async function quickestBrowser() {
  const whole = await ensureBrowser();
  return (!process.env['CHROMIUM_PATH'] && onPath('chromium-headless-shell').find(existsSync)) || whole;
}

/**
 * The programs that `test:browsers` drives, which are installed if they are missing and that is possible.
 * @param {boolean} mayInstall
 * @returns {{ firefox: string, webKitDriver: string }}
 */
export function otherEngines(mayInstall = canUseApt()) {
  const [firefox, webKitDriver, display] = [
    ['firefox-esr', 'firefox'],
    ['WebKitWebDriver'],
    ['xvfb-run'],
  ].map((names) => names.flatMap(onPath).find(existsSync));
  if (firefox && webKitDriver && display) return { firefox, webKitDriver };
  const packages = 'firefox-esr webkit2gtk-driver xvfb xauth';
  if (!mayInstall)
    throw new Error(
      `These tests need Firefox, WebKitWebDriver and xvfb-run. On Debian, install: ${packages}`,
    );
  console.error("Installing Debian's Firefox and WebKitGTK…");
  run(aptInstall(packages), 2);
  return otherEngines(false);
}

/**
 * The oldest Firefox that the app supports, and a driver that fits it. Debian has neither, and conda-forge has both.
 * @returns {{ firefox: string, driver: string }}
 */
export function oldestFirefox() {
  const folder = join(ROOT, 'node_modules/.cache/firefox-110');
  const [firefox, driver] = [join(folder, 'bin/FirefoxApp/firefox'), join(folder, 'bin/geckodriver')];
  if (existsSync(firefox) && existsSync(driver)) return { firefox, driver };
  if (!onPath('micromamba').some(existsSync))
    throw new Error('These tests need micromamba, to install Firefox 110 from conda-forge.');
  console.error("Installing conda-forge's Firefox 110…");
  if (canUseApt()) run(aptInstall('libdbus-glib-1-2'), 2);
  run(`micromamba create -y -q -p ${JSON.stringify(folder)} -c conda-forge firefox=110 geckodriver=0.33`, 2);
  return { firefox, driver };
}
