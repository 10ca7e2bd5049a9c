import type { ReadonlySignal } from '@preact/signals-core';
import { t } from '../../i18n/t';
import { localDate } from '../../play/calendar';
import type { Farewell } from '../../sync/farewell';
import { cloneTemplate, find } from '../kit/elements';
import { follow } from '../kit/follow';
import { confirmSheet } from '../kit/sheets';
import type { SitePage } from '../features/site-page';
import type { SyncClient } from '../features/pairing/client';
import { deviceRow, wordsOf } from './device-list';

function boxFor(farewell: Farewell, stopWaiting: () => void): HTMLElement {
  const box = cloneTemplate('farewell', {
    heading: farewell.end === 'erase' ? t.sync.notYetErased() : t.sync.notYetUnpaired(),
    text: t.sync.awaited({ date: localDate(farewell.until) }),
  });
  const rows = Object.entries(farewell.awaited).map(([id, peer]) =>
    deviceRow(wordsOf({ ...peer, id, isHere: false })),
  );
  find('ul', HTMLElement, box).append(...rows);
  find('.choices button', HTMLElement, box).addEventListener('click', stopWaiting);
  return box;
}

/** Lists the devices that have yet to confirm an order to unpair or erase. */
export function followFarewells(
  page: SitePage,
  client: SyncClient,
  farewells: ReadonlySignal<readonly Farewell[]>,
): void {
  const stopWaiting = async (farewell: Farewell): Promise<void> => {
    if (!(await confirmSheet('stop-waiting'))) return;
    await client.stopWaiting(farewell);
    await page.readAgain();
  };
  client.farewellNews.subscribe(() => void page.readAgain());
  follow(
    () =>
      farewells.value
        .filter(({ awaited, until }) => Object.keys(awaited).length > 0 && until > Date.now())
        .map((farewell) => ({ ...farewell, sequence: 0 })),
    (open) => {
      const boxes = open.map((farewell) => boxFor(farewell, () => void stopWaiting(farewell)));
      find('#farewells', HTMLElement).replaceChildren(...boxes);
    },
  );
}
