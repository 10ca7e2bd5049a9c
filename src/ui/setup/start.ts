import { LANGUAGES } from '../../i18n/languages';
import { t } from '../../i18n/t';
import { applySetup, parseSetup, SETUP_SWITCHES, type Setup } from '../../play/setup';
import { bindActions, type Action } from '../kit/actions';
import { cloneTemplate, fill, find } from '../kit/elements';
import type { App } from '../shell/app';
import { showInstallSteps } from '../shell/install-steps';
import { openSitePage } from '../shell/site-page';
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
  const rows = changes.map(([name, chosen]) => {
    const row = cloneTemplate('change');
    fill(row, { words: t.setup.row({ name, value: chosen }) });
    return row;
  });
  find('#done ul', HTMLElement).replaceChildren(...rows);
  fill(document, { heading: t.setup.doneTitle() });
  find('#making', HTMLElement).hidden = true;
  find('#done', HTMLElement).hidden = false;
}

async function followLink({ settings, notices }: App): Promise<void> {
  const fragment = location.hash.slice(1) || String(history.state);
  const setup = parseSetup(fragment, Object.keys(LANGUAGES));
  if (!setup.ok) {
    notices.show('setup', { text: t.site.badOption(setup.reason) });
    return;
  }
  if (location.hash) await applySetup(setup.value, settings);
  // Back then shows this page again, without undoing what has been chosen since.
  history.replaceState(fragment, '', location.pathname);
  showDone(setup.value);
}

export function start(install: Action): void {
  let followed: Promise<void> | undefined;
  const { notices } = openSitePage(async (app) => {
    if (location.hash || history.state) await (followed ??= followLink(app));
  });
  offerLink(notices.say);
  addEventListener('hashchange', location.reload.bind(location));
  bindActions({
    install,
    'install-text': { isShown: () => install.isShown?.() ?? true },
    'install-steps': showInstallSteps,
  });
}
