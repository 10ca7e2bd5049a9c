import { sentences } from '../../i18n/joining';
import { LANGUAGES } from '../../i18n/languages';
import { t } from '../../i18n/t';
import { applySetup, parseSetup, SETUP_SWITCHES, type Setup, type SetupProblem } from '../../play/setup';
import { bindActions } from '../kit/actions';
import { cloneTemplate, fill, find } from '../kit/elements';
import { pageAddress } from '../shell/addresses';
import type { App } from '../shell/app';
import { deviceKind } from '../shell/device';
import { installAction } from '../shell/install';
import { openSitePage } from '../features/site-page';
import { offerLink } from './making';

function showDone(setup: Setup): void {
  const { label, value } = t.settings;
  const changes: [name: string, value: string][] = [
    [label.language(), LANGUAGES[setup.lang] ?? ''],
    [t.site.game(), t.games.name[setup.game.id]()],
    [t.stats.level(), t.games.grade[setup.level]()],
    [label.table(), value[setup.table]()],
    ...SETUP_SWITCHES.map((name): [string, string] => [
      label[name](),
      setup[name] ? t.setup.isOn() : t.setup.isOff(),
    ]),
  ];
  const rows = changes.map(([name, chosen]) =>
    cloneTemplate('change', { words: t.setup.row({ name, value: chosen }) }),
  );
  find('#done ul', HTMLElement).replaceChildren(...rows);
  fill(document, { heading: t.setup.doneTitle() });
  find('#making', HTMLElement).hidden = true;
  find('#done', HTMLElement).hidden = false;
}

/** Once a link has been followed, its fields stay in the address under this name. */
const FOLLOWED = 'followed';

const fieldsFollowed = (): string | null => new URLSearchParams(location.search).get(FOLLOWED);

/** An iPhone's installed app has storage of its own. With a manifest that names no start, it starts at this address instead. */
function startInstalledAppHere(): void {
  if (!['iphone', 'ipad'].includes(deviceKind())) return;
  const manifest = document.querySelector<HTMLLinkElement>('[rel="manifest"]');
  if (manifest) manifest.href = pageAddress(`setup.${document.documentElement.lang}.webmanifest`);
}

function showRefusal(problem: SetupProblem): void {
  const refusal = sentences(t.setup.badLink(), problem.text !== '' && t.setup.badValue(problem));
  fill(document, { heading: t.race.badLink(), refusal });
  find('#making', HTMLElement).hidden = true;
  find('#refused', HTMLElement).hidden = false;
}

async function followLink({ settings }: App): Promise<void> {
  const fields = location.hash.slice(1) || (fieldsFollowed() ?? '');
  const setup = parseSetup(fields, Object.keys(LANGUAGES));
  if (!setup.ok) {
    showRefusal(setup.reason);
    return;
  }
  const isLaunch = !location.hash && matchMedia('(display-mode: standalone)').matches;
  // Neither Back nor a later launch undoes what has been chosen since.
  const isFollowed = !location.hash && (isLaunch ? settings.get('isSetUp') : history.state === FOLLOWED);
  if (!isFollowed) await applySetup(setup.value, settings);
  if (isLaunch) {
    location.replace(pageAddress('play/'));
    // The page stays busy, and so out of sight, until it has gone.
    await new Promise(() => undefined);
  }
  history.replaceState(FOLLOWED, '', pageAddress('setup/', { [FOLLOWED]: fields }));
  startInstalledAppHere();
  showDone(setup.value);
}

const install = installAction();
let followed: Promise<void> | undefined;
const page = openSitePage(async (app) => {
  if (location.hash || fieldsFollowed()) await (followed ??= followLink(app));
});
offerLink(page);
addEventListener('hashchange', location.reload.bind(location));
bindActions({
  install,
  'install-text': { isShown: () => install.isShown?.() ?? true },
});
