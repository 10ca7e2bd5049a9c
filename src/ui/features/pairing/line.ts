import { proxy, wrap, type Remote } from 'comlink';
import { findBroker } from '../find-broker';
import type { Report, WorkerLink } from './pair-worker';
import { reloadIfStale } from '../../shell/stale';
import PairWorker from './pair-worker?worker';

export type LineReport = Report | { readonly unreachable: 'offline' | 'no-broker' };

/** One worker that holds the device's connection. Once it has reported `unreachable`, it is of no more use. */
export class Line {
  /** Nothing if it could not be opened. */
  readonly link: Promise<Remote<WorkerLink> | undefined>;
  #worker: Worker | undefined;
  #isClosed = false;

  constructor(report: (report: LineReport) => void) {
    this.link = this.#open((news) => {
      if (!this.#isClosed) report(news);
    });
  }

  close(): void {
    this.#isClosed = true;
    this.#worker?.terminate();
  }

  async #open(report: (report: LineReport) => void): Promise<Remote<WorkerLink> | undefined> {
    const broker = await findBroker();
    if (!broker.ok) report({ unreachable: broker.reason.code });
    if (!broker.ok || this.#isClosed) return undefined;
    const worker = (this.#worker = new PairWorker());
    worker.onerror = reloadIfStale;
    const link = wrap<WorkerLink>(worker);
    const isOpen = await new Promise<boolean>((resolve) => {
      worker.addEventListener('error', resolve.bind(null, false));
      link.open(broker.value, proxy(report)).then(resolve, resolve.bind(null, false));
    });
    if (!isOpen) report({ unreachable: 'offline' });
    return isOpen ? link : undefined;
  }
}
