import { signal } from '@preact/signals-core';
import { numberOf } from '../../../core/deal';
import { t } from '../../../i18n/t';
import { needsBroker, type Deal } from '../../../play/settings';
import { eraseEverything } from '../../../storage/archive';
import { dropFarewell, replacePairing } from '../../../storage/pairing-store';
import { farewellTo, type End, type Farewell } from '../../../sync/farewell';
import type { Pairing } from '../../../sync/pairing';
import type { Ending, Status } from '../../../sync/status';
import { follow } from '../../kit/follow';
import type { Notices } from '../../kit/notices';
import { pageAddress } from '../../shell/addresses';
import type { App } from '../../shell/app';
import { isHidden } from '../../shell/page-life';
import { openChannel, tell, type News } from '../../shell/tabs';
import { Line, type LineReport } from './line';
import { storedPairing } from './stored-pairing';

/** Between the tabs of one device. The tab with the highest claim holds the connection, and reports to the others. */
type Word = LineReport | { readonly claim: number } | 'given-up' | 'changed';

/** `untold` while the broker has yet to get an order for the other devices. */
export type Ended = 'done' | 'untold' | 'failed';

/** In session storage, for the page that then says what happened. */
export const ERASED_KEY = 'spidercells:erased';

const RETRY_MS = 10_000;

/** How long a player waits for the broker to take a device's last changes, or an order. An order is sent later in any case. */
const DELIVERY_MS = 5000;

export function tellOfForks(notices: Notices, forked: readonly Deal[]): void {
  const [first] = forked;
  if (!first) return;
  notices.show('forked', {
    text: t.data.forked({ count: forked.length, deal: numberOf(first.deal) }),
    actions: { [t.stats.history()]: location.assign.bind(location, `${pageAddress('stats/')}#history`) },
  });
}

/** A page's part in keeping a paired device in step. */
export class SyncClient {
  readonly status = signal<Status | undefined>(undefined);
  readonly unreachable = signal<'offline' | 'no-broker' | undefined>(undefined);
  /** Counts the changes to the stored farewells. */
  readonly farewellNews = signal(0);
  /** The ids of the farewells that the broker has been seen to hold. */
  readonly #delivered = signal<ReadonlySet<string>>(new Set());
  readonly #app: App;
  readonly #words = openChannel('spidercells-sync');
  /** Unlike the page's own channel, this hears what the page tells, and can tell the page. */
  readonly #news = openChannel();
  #line: Line | undefined;
  #claim = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(app: App) {
    this.#app = app;
    this.#words?.addEventListener('message', ({ data }: MessageEvent<Word>) => {
      this.#hear(data);
    });
    this.#news?.addEventListener('message', ({ data }: MessageEvent<News>) => {
      if (data !== 'synced') void this.sendChanges();
    });
    app.database.onWritten = (): void => {
      if (this.#line) void this.sendChanges();
      else this.#words?.postMessage('changed' satisfies Word);
    };
    addEventListener('online', this.#wake);
    // A worker that is frozen with its page would hold storage locked.
    addEventListener('pagehide', this.#giveUp);
    follow(
      () => [needsBroker(app.settings), isHidden.value] as const,
      ([isNeeded, isOutOfView], isFirst) => {
        if (!isNeeded) this.#stop();
        else if (!isOutOfView || isFirst) this.#wake();
      },
    );
  }

  async sendChanges(all = false): Promise<void> {
    if (all) this.#lead();
    await (await this.#line?.link)?.sendChanges(all);
  }

  /** Takes this device out of its pairing, and into the `next` if one is given. */
  end(how: End, next?: Pairing): Promise<Ended> {
    return this.#endWith(how, replacePairing.bind(null, this.#app.database, next));
  }

  /** The same, as everything here is erased. */
  erase(how: End): Promise<Ended> {
    return this.#endWith(how, this.#eraseHere.bind(this));
  }

  /** Takes another device off the list. Resolves to whether that is stored. */
  remove(device: string): Promise<boolean> {
    return this.#change(async () => {
      const pairing = await storedPairing(this.#app.database);
      pairing?.removed.push(device);
      return pairing !== undefined && replacePairing(this.#app.database, pairing);
    });
  }

  stopWaiting(farewell: Farewell): Promise<unknown> {
    return this.#change(dropFarewell.bind(null, this.#app.database, farewell));
  }

  /** The other tabs hear of it at once, since a move in one would bring its game back. */
  async #eraseHere(farewell?: Farewell): Promise<boolean> {
    const isErased = await eraseEverything(this.#app.database, farewell);
    if (isErased) tell('erased');
    return isErased;
  }

  async #endWith(how: End, store: (farewell?: Farewell) => Promise<boolean>): Promise<Ended> {
    this.#lead();
    // A worker that is ended meanwhile never answers.
    if (how === 'left')
      await Promise.race([
        this.#line?.link.then((link) => link?.flush()),
        new Promise((resolve) => setTimeout(resolve, DELIVERY_MS)),
      ]);
    let farewell: Farewell | undefined;
    const isStored = await this.#change(async () => {
      const pairing = await storedPairing(this.#app.database);
      return store((farewell = pairing && farewellTo(pairing, how, Date.now())));
    });
    if (!isStored) return 'failed';
    return how === 'left' || !farewell || (await this.#untilDelivered(farewell)) ? 'done' : 'untold';
  }

  #untilDelivered({ id }: Farewell): Promise<boolean> {
    return new Promise((resolve) => {
      const stop = this.#delivered.subscribe((ids) => {
        if (ids.has(id)) resolve(true);
      });
      setTimeout(() => {
        stop();
        resolve(false);
      }, DELIVERY_MS);
    });
  }

  /** The worker holds what is stored in memory, so it is ended first and begun again afterwards. */
  async #change<T>(work: () => Promise<T>): Promise<T> {
    this.#claimLine();
    this.#stop();
    const done = await work();
    await this.#app.settings.reload();
    tell('saved');
    // Something may have begun one meanwhile, from what was stored before.
    this.#stop();
    this.#lead();
    return done;
  }

  readonly #wake = (): void => {
    void this.#line?.link.then((link) => link?.connect());
    this.#lead();
  };

  readonly #giveUp = (): void => {
    if (this.#line) this.#words?.postMessage('given-up' satisfies Word);
    this.#stop();
  };

  #claimLine(): void {
    this.#claim = Math.max(Date.now(), this.#claim + 1) + Math.random();
    this.#words?.postMessage({ claim: this.#claim });
  }

  #lead(): void {
    if (this.#line || !needsBroker(this.#app.settings)) return;
    this.#claimLine();
    this.#line = new Line((report) => {
      this.#words?.postMessage(report);
      this.#hear(report);
      this.#act(report);
    });
  }

  #stop(): void {
    clearTimeout(this.#retry);
    this.#line?.close();
    this.#line = undefined;
    this.status.value = undefined;
  }

  #hear(word: Word): void {
    if (word === 'changed') void this.sendChanges();
    else if (word === 'given-up') {
      if (!document.hidden) this.#lead();
    } else if ('claim' in word) this.#hearClaim(word.claim);
    else if ('unreachable' in word) this.unreachable.value = word.unreachable;
    else if ('status' in word) [this.status.value, this.unreachable.value] = [word.status, undefined];
    else if ('forked' in word) tellOfForks(this.#app.notices, word.forked);
    else if ('delivered' in word) this.#delivered.value = new Set([...this.#delivered.value, word.delivered]);
    else if ('farewellsChanged' in word) {
      this.farewellNews.value++;
      void this.#app.settings.reload();
    } else if (word.ended !== 'erase') this.#app.notices.show('sync', { text: t.sync.ended[word.ended]() });
  }

  #hearClaim(claim: number): void {
    if (claim < this.#claim) return;
    this.#claim = claim;
    this.#stop();
  }

  /** What only the holder of the connection does. */
  #act(report: LineReport): void {
    if ('forked' in report) this.#news?.postMessage('synced' satisfies News);
    else if ('ended' in report) void this.#obey(report.ended, report.farewell);
    else if ('unreachable' in report) {
      this.#stop();
      if (report.unreachable === 'offline') this.#retry = setTimeout(this.#wake, RETRY_MS);
    }
  }

  async #obey(ending: Ending, farewell: Farewell | undefined): Promise<void> {
    if (ending !== 'erase') {
      await this.#change(replacePairing.bind(null, this.#app.database, undefined, farewell));
      return;
    }
    this.#stop();
    if (!(await this.#eraseHere(farewell))) return;
    // A table would bring its game back with the next move.
    sessionStorage.setItem(ERASED_KEY, '');
    location.assign(pageAddress('sync/'));
  }
}
