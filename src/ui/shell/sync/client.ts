import { signal } from '@preact/signals-core';
import { t } from '../../../i18n/t';
import { eraseEverything } from '../../../storage/archive';
import { replacePairing } from '../../../storage/pairing-store';
import type { Ending, Status } from '../../../sync/status';
import { follow } from '../../kit/follow';
import { pageAddress } from '../addresses';
import type { App } from '../app';
import { isHidden } from '../page-life';
import { openChannel, tell, type News } from '../tabs';
import { tellOfForks } from './fork-notice';
import { Line, type LineReport } from './line';

/** Between the tabs of one device. The tab with the highest claim holds the connection, and reports to the others. */
type Word = LineReport | { readonly claim: number } | 'given-up' | 'changed';

/** In session storage, for the page that then says what happened. */
export const ERASED_KEY = 'spidercells:erased';

const RETRY_MS = 10_000;

/** Long enough for what a press has changed to be stored. */
const AFTER_INPUT_MS = 400;

/** A page's part in keeping a paired device in step. */
export class SyncClient {
  readonly status = signal<Status | undefined>(undefined);
  readonly unreachable = signal<'offline' | 'no-broker' | undefined>(undefined);
  readonly #app: App;
  readonly #words = openChannel('spidercells-sync');
  /** Unlike the page's own channel, this hears what the page tells, and can tell the page. */
  readonly #news = openChannel();
  #line: Line | undefined;
  #claim = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #afterInput: ReturnType<typeof setTimeout> | undefined;

  constructor(app: App) {
    this.#app = app;
    this.#words?.addEventListener('message', ({ data }: MessageEvent<Word>) => {
      this.#hear(data);
    });
    this.#news?.addEventListener('message', ({ data }: MessageEvent<News>) => {
      if (data !== 'synced') void this.sendChanges();
    });
    // Settings, puzzles and new deals are stored without a word to anybody, but each follows a press.
    for (const type of ['pointerup', 'keyup', 'change']) addEventListener(type, this.#sendSoon, true);
    addEventListener('online', this.#wake);
    // A worker that is frozen with its page would hold storage locked.
    addEventListener('pagehide', this.#giveUp);
    follow(
      () => [app.settings.get('isPaired'), isHidden.value] as const,
      ([isPaired, isOutOfView], isFirst) => {
        if (!isPaired) this.#stop();
        else if (isOutOfView && !isFirst) this.#sendSoon();
        else this.#wake();
      },
    );
  }

  async sendChanges(all = false): Promise<void> {
    if (all) this.#lead();
    await (await this.#line?.link)?.sendChanges(all);
  }

  /** Resolves to whether the other devices will hear of it. This one is still paired until `replace`. */
  async end(how: 'left' | 'unpair' | 'erase'): Promise<boolean> {
    this.#lead();
    return (await (await this.#line?.link)?.end(how)) ?? false;
  }

  /** Takes this device out of its pairing, and into another if one is given. Resolves to whether that is stored. */
  async replace(pairing?: object): Promise<boolean> {
    this.#stop();
    const isStored = await replacePairing(this.#app.database, pairing);
    await this.#app.settings.reload();
    tell('saved');
    this.#lead();
    return isStored;
  }

  readonly #sendSoon = (): void => {
    clearTimeout(this.#afterInput);
    this.#afterInput = setTimeout(() => {
      this.#words?.postMessage('changed' satisfies Word);
      void this.sendChanges();
    }, AFTER_INPUT_MS);
  };

  readonly #wake = (): void => {
    void this.#line?.link.then((link) => link?.connect());
    this.#lead();
  };

  readonly #giveUp = (): void => {
    if (this.#line) this.#words?.postMessage('given-up' satisfies Word);
    this.#stop();
  };

  #lead(): void {
    if (this.#line || !this.#app.settings.get('isPaired')) return;
    this.#claim = Math.max(Date.now(), this.#claim + 1) + Math.random();
    this.#words?.postMessage({ claim: this.#claim });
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
    else if (word.ended !== 'erase') this.#app.notices.show('sync', { text: t.sync.ended[word.ended]() });
  }

  #hearClaim(claim: number): void {
    if (claim < this.#claim) return;
    this.#claim = claim;
    this.#stop();
  }

  /** What only the holder of the connection does. */
  #act(report: LineReport): void {
    if ('forked' in report) this.#news?.postMessage('synced' satisfies News);
    else if ('ended' in report) void this.#obey(report.ended);
    else if ('unreachable' in report) {
      this.#stop();
      if (report.unreachable === 'offline') this.#retry = setTimeout(this.#wake, RETRY_MS);
    }
  }

  async #obey(ending: Ending): Promise<void> {
    if (ending !== 'erase') {
      await this.replace();
      return;
    }
    this.#stop();
    if (!(await eraseEverything(this.#app.database))) return;
    tell('erased');
    // A table would bring its game back with the next move.
    sessionStorage.setItem(ERASED_KEY, '');
    location.assign(pageAddress('sync/'));
  }
}
