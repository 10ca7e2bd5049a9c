import { signal } from '@preact/signals-core';
import { t } from '../../i18n/t';
import type { Farewell } from '../../sync/farewell';
import type { Pairing } from '../../sync/pairing';
import { find } from '../kit/elements';
import { JobPanel } from '../features/backups/job-panel';
import { syncClient } from '../features/pairing/start';
import { openSitePage } from '../features/site-page';
import { ERASED_KEY } from '../features/pairing/client';
import { storedFarewells, storedPairing } from '../features/pairing/stored-pairing';
import { receiveLinks } from './arrival';
import { offerByHand } from './by-hand';
import { followFarewells } from './farewell-list';
import { listGamesInPlay, offerGameLinks } from './game-links';
import { PairingPanel } from './pairing-panel';

const pairing = signal<Pairing | undefined>(undefined);
const farewells = signal<readonly Farewell[]>([]);
const page = openSitePage(async (app) => {
  pairing.value = await storedPairing(app.database);
  farewells.value = await storedFarewells(app.database);
  await listGamesInPlay(app);
});

offerGameLinks(page);
void syncClient(page).then(async (client) => {
  const jobs = new JobPanel(page, find('#by-hand', HTMLElement));
  const panel = new PairingPanel(page, client, pairing);
  const receive = receiveLinks(page, panel);
  followFarewells(page, client, farewells);
  offerByHand(page, jobs);
  await page.readAgain();
  const readAddress = (): void => {
    receive(location.hash);
  };
  readAddress();
  addEventListener('hashchange', readAddress);
  if (!page.settings.wasRead.value || sessionStorage.getItem(ERASED_KEY) === null) return;
  sessionStorage.removeItem(ERASED_KEY);
  page.notices.show('sync', { text: t.sync.ended.erase() });
});
