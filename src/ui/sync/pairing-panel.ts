import { computed, effect, signal, type ReadonlySignal } from '@preact/signals-core';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { pairingFragment } from '../../sync/links';
import { newPairing, newSecret, type Pairing } from '../../sync/pairing';
import { peersOf } from '../../sync/status';
import { bindActions } from '../kit/actions';
import { fill, find } from '../kit/elements';
import { follow } from '../kit/follow';
import { drawQrCode, isLoopback } from '../kit/qr-code';
import { copyText, shareLines } from '../kit/share';
import { answerOf, confirmSheet } from '../kit/sheets';
import { fullLink, pageAddress } from '../shell/addresses';
import { findBroker } from '../features/find-broker';
import type { SitePage } from '../features/site-page';
import type { SyncClient } from '../features/pairing/client';
import { deviceKind } from '../shell/device';
import { deviceRow, wordsOf, type DeviceWords } from './device-list';

const RETELL_MS = 30_000;

/** Says how the pairing stands, lists its devices, and begins and ends it. */
export class PairingPanel {
  readonly pairing: ReadonlySignal<Pairing | undefined>;
  /** Known once the site has been asked. */
  readonly hasNoBroker = signal(false);
  readonly #page: SitePage;
  readonly #client: SyncClient;
  readonly #panel = find('#pairing', HTMLElement);
  readonly #link = find('#pairing-link', HTMLInputElement);
  readonly #isInviting = signal(false);
  readonly #isBusy = signal(false);
  readonly #peers = computed(
    () => this.pairing.value && (this.#client.status.value?.peers ?? peersOf(this.pairing.value)),
  );

  constructor(page: SitePage, client: SyncClient, pairing: ReadonlySignal<Pairing | undefined>) {
    this.#page = page;
    this.#client = client;
    this.pairing = pairing;
    void findBroker().then(
      (found) => (this.hasNoBroker.value = !found.ok && found.reason.code === 'no-broker'),
    );
    // The pairing may end on another device.
    follow(
      () => page.settings.get('isPaired'),
      () => void page.readAgain(),
    );
    effect(this.#show.bind(this));
    this.#listDevices();
    find('#loopback', HTMLElement).hidden = !isLoopback();
    this.#link.addEventListener('focus', this.#link.select.bind(this.#link));
    const { say } = page.notices;
    bindActions({
      invite: {
        run: this.#invite.bind(this),
        isShown: () => !this.hasNoBroker.value && !this.#isInviting.value,
      },
      unpair: { run: this.#unpair.bind(this), isShown: () => pairing.value !== undefined },
      'to-table': { isShown: () => Boolean(this.#peers.value?.length) },
      'copy-pairing': () => copyText(this.#link.value, say, t.kit.linkCopied()),
      'share-pairing': () => shareLines([this.#link.value], say),
    });
  }

  /** Leaves any earlier pairing. Resolves to whether the new one is stored. */
  async join(secret: string): Promise<boolean> {
    if (this.#isBusy.value) return false;
    this.#isBusy.value = true;
    const ended = await this.#client.end('left', newPairing(secret, deviceKind()));
    await this.#page.readAgain();
    this.#isInviting.value = this.#isBusy.value = false;
    return ended !== 'failed';
  }

  async #invite(): Promise<void> {
    if (this.pairing.value) void this.#client.sendChanges(true);
    else await this.join(newSecret());
    const { secret } = this.pairing.value ?? {};
    if (!secret) return;
    this.#link.value = fullLink(`${pageAddress('sync/')}#${pairingFragment(secret)}`);
    drawQrCode(this.#link.value, this.#panel);
    this.#isInviting.value = true;
    find('[data-action="copy-pairing"]', HTMLElement).focus({ preventScroll: true });
  }

  async #unpair(): Promise<void> {
    const answer = await answerOf('unpair');
    if (!answer) return;
    const { notices, readAgain } = this.#page;
    notices.show('sync', { text: t.sync.unpairing() });
    const ended = await this.#client.end(answer === 'all' ? 'unpair' : 'left');
    await readAgain();
    this.#isInviting.value = false;
    const text = sentences(t.sync.ended.unpair(), ended === 'untold' && t.sync.untold());
    notices.show('sync', { text: ended === 'failed' ? t.data.problem['storage-unreachable']() : text });
  }

  async #remove({ id, name }: DeviceWords): Promise<void> {
    fill(find('#remove-device', HTMLElement), { name });
    if (!(await confirmSheet('remove-device'))) return;
    await this.#client.remove(id);
    await this.#page.readAgain();
  }

  #listDevices(): void {
    const now = signal(0);
    setInterval(() => now.value++, RETELL_MS);
    follow(
      () => (now.value, this.#peers.value?.map(wordsOf) ?? []),
      (rows) => {
        find('ul', HTMLElement, this.#panel).replaceChildren(
          ...rows.map((row) => deviceRow(row, () => void this.#remove(row))),
        );
      },
    );
    let known = 0;
    // The link has done its work when one more device is there.
    this.#peers.subscribe((peers = []) => {
      if (peers.length > known) this.#isInviting.value = false;
      known = peers.length;
    });
  }

  #state(): keyof typeof t.sync.state {
    const { status, unreachable } = this.#client;
    const { connection = 'connecting', progress, isSent } = status.value ?? {};
    if (this.hasNoBroker.value) return 'no-broker';
    if (!this.pairing.value) return 'unpaired';
    if (unreachable.value) return 'offline';
    if (connection !== 'online') return connection;
    if (progress !== undefined) return 'receiving';
    if (!this.#peers.value?.length) return 'alone';
    return isSent ? 'sent' : 'sending';
  }

  #show(): void {
    const { progress, problem } = this.#client.status.value ?? {};
    const bar = find('progress', HTMLProgressElement, this.#panel);
    bar.hidden = progress === undefined;
    bar.value = progress ?? 0;
    fill(this.#panel, {
      state: t.sync.state[this.#state()](),
      problem: problem ? t.sync.problem[problem]() : '',
    });
    find('[data-action="invite"]', HTMLElement).classList.toggle('primary', !this.#peers.value?.length);
    find('#invitation', HTMLElement).hidden = !this.#isInviting.value || !this.pairing.value;
  }
}
