import { parseGameId } from '../games/catalogue';
import { WORKER_BYTES, type Order, type Report } from '../core/question';
import { review } from './review';
import { solve } from './solve';

interface Port<In, Out> {
  onmessage: ((event: { readonly data: In }) => void) | null;
  postMessage(message: Out): void;
}

declare const self: Port<Order, Report>;

const SLICE_MS = 10;
const HEARTBEAT_MS = 250;

const now = (): number => performance.now();
let work: (() => void) | undefined;
let isScheduled = false;

// A message to itself lets a new order in between slices, without the delay that a timer has.
const { port1, port2 } = new MessageChannel() as unknown as Record<'port1' | 'port2', Port<null, null>>;

function schedule(): void {
  if (work && !isScheduled) port2.postMessage(null);
  isScheduled ||= work !== undefined;
}

port1.onmessage = (): void => {
  isScheduled = false;
  work?.();
  schedule();
};

function begin({ id, game: gameId, question }: NonNullable<Order>): () => void {
  const game = parseGameId(gameId);
  if (!game.ok) throw new Error(`There is no game ${gameId}.`);
  const limits = { mostBytes: WORKER_BYTES, now };
  const solving =
    'known' in question ? review(game.value, question, limits) : solve(game.value, question, limits);
  let reportedAt = -Infinity;
  return () => {
    for (const end = now() + SLICE_MS; work && now() < end;) {
      const { value: answer, done = false } = solving.next();
      if (done) work = undefined;
      if (!answer && !done && now() - reportedAt < HEARTBEAT_MS) continue;
      self.postMessage({ id, answer, done });
      reportedAt = now();
    }
  };
}

self.onmessage = ({ data: order }): void => {
  work = order ? begin(order) : undefined;
  schedule();
};
