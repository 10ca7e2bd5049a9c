import type { Order, Report } from '../core/question';
import { parseGameId, type Game } from '../games/catalogue';

interface Port<In, Out> {
  onmessage: ((event: { readonly data: In }) => void) | null;
  postMessage(message: Out): void;
}

declare const self: Port<Order<never>, Report>;

const SLICE_MS = 10;
const HEARTBEAT_MS = 250;

type Answering = (game: Game, question: never) => Generator<unknown, unknown>;

/** Makes this worker answer the page's orders, in slices of work so that a new order can replace the one in hand. */
export function serve(answering: Answering): void {
  let work: (() => void) | undefined;
  let isScheduled = false;

  // A message to itself lets a new order in between slices, without the delay that a timer has.
  const { port1, port2 } = new MessageChannel() as unknown as Record<'port1' | 'port2', Port<null, null>>;

  function schedule(): void {
    if (work && !isScheduled) port2.postMessage(null);
    isScheduled ||= work !== undefined;
  }

  function begin({ id, game: gameId, question }: NonNullable<Order<never>>): () => void {
    const game = parseGameId(gameId);
    if (!game.ok) throw new Error(`There is no game ${gameId}.`);
    const steps = answering(game.value, question);
    let reportedAt = -Infinity;
    return () => {
      for (const end = performance.now() + SLICE_MS; work && performance.now() < end;) {
        const { value: answer, done = false } = steps.next();
        if (done) work = undefined;
        if (!answer && !done && performance.now() - reportedAt < HEARTBEAT_MS) continue;
        self.postMessage({ id, answer, done });
        reportedAt = performance.now();
      }
    };
  }

  port1.onmessage = (): void => {
    isScheduled = false;
    work?.();
    schedule();
  };

  self.onmessage = ({ data: order }): void => {
    work = order ? begin(order) : undefined;
    schedule();
  };
}
