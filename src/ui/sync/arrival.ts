import { effect, signal } from '@preact/signals-core';
import { gameWithId } from '../../games/catalogue';
import { explainFrom } from '../../i18n/explain';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { optionsOf } from '../../play/address';
import type { GameRecord } from '../../play/record';
import type { Backup } from '../../storage/backup/format';
import { parseCarriedGame } from '../../storage/carried-game';
import { mergeBackup } from '../../storage/merge/backup';
import { hasLineOf } from '../../storage/merge/lines';
import { findSyncLink } from '../../sync/links';
import { bindActions } from '../kit/actions';
import { fill, find } from '../kit/elements';
import { gameAddress } from '../shell/addresses';
import { PROBLEMS } from '../features/backups/jobs';
import { chance } from '../shell/device';
import type { SitePage } from '../features/site-page';
import { describeGame } from './game-links';
import type { PairingPanel } from './pairing-panel';

/** What a link asks for. Nothing is changed until the player agrees. */
interface Arrival {
  readonly heading: string;
  readonly text: string;
  readonly secret?: string;
  readonly carried?: { readonly backup: Backup; readonly record: GameRecord };
}

const refusal = (text: string): Arrival => ({ heading: t.race.badLink(), text });

function pairingArrival(secret: string, { pairing, hasNoBroker }: PairingPanel): Arrival {
  const heading = t.sync.joinTitle();
  if (hasNoBroker.value) return refusal(t.sync.state['no-broker']());
  if (pairing.value?.secret === secret)
    return { heading: t.sync.alreadyPaired(), text: t.sync.openElsewhere() };
  return { heading, secret, text: sentences(t.sync.joinText(), pairing.value && t.sync.leavesEarlier()) };
}

function arrivalOf(text: string, panel: PairingPanel): Arrival | undefined {
  const link = findSyncLink(text);
  if (!link?.ok) return link && refusal(t.sync.problem[link.reason.code]());
  if ('secret' in link.value) return pairingArrival(link.value.secret, panel);
  const backup = parseCarriedGame(link.value.items);
  const record = backup.ok ? backup.value.games[0] : undefined;
  if (!backup.ok || !record) {
    const cause = !backup.ok && 'cause' in backup.reason && explainFrom(PROBLEMS, backup.reason.cause);
    return refusal(cause || t.sync.problem['bad-game-link']());
  }
  const { name, detail } = describeGame(record);
  return { heading: name, text: detail, carried: { backup: backup.value, record } };
}

async function takeGame(page: SitePage, { backup, record }: NonNullable<Arrival['carried']>): Promise<void> {
  const game = gameWithId(record.game);
  if (!game || !(await mergeBackup(page.database, backup, { revivesAs: chance.id() }))) return;
  await page.changed('saved');
  // The game may have gone further here, or another way.
  const records = await page.store.ofDeal(record.game, record.deal);
  const here = records.find((one) => hasLineOf(one, record));
  location.assign(gameAddress(game, { ...optionsOf(record), attempt: (here ?? record).id }));
}

/** Returns the way to look for a link in an address. */
export function receiveLinks(page: SitePage, panel: PairingPanel): (text: string) => void {
  const box = find('#arrival', HTMLElement);
  const given = signal('');
  const arrival = signal<Arrival | undefined>(undefined);
  const close = (): void => {
    given.value = '';
    // A secret should not stay in the browser's history.
    history.replaceState(null, '', location.pathname);
  };
  effect(() => {
    const { heading = '', text = '' } = (arrival.value = arrivalOf(given.value, panel)) ?? {};
    fill(box, { heading, text });
    box.hidden = heading === '';
  });
  bindActions({
    decline: close,
    pair: {
      isShown: () => arrival.value?.secret !== undefined,
      run: async (): Promise<void> => {
        const { secret } = arrival.value ?? {};
        if (secret && (await panel.join(secret))) close();
      },
    },
    'take-game': {
      isShown: () => arrival.value?.carried !== undefined,
      run: () => arrival.value?.carried && takeGame(page, arrival.value.carried),
    },
  });
  return (text) => {
    if (!findSyncLink(text)) return;
    given.value = text;
    find('h2', HTMLElement, box).focus();
  };
}
