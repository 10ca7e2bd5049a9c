import type { Answer, Order, Question, Report } from '../core/question';

/** Most urgent first. A more urgent question interrupts the one in hand, which starts again later. */
const URGENCY = ['hint', 'indicator', 'review', 'par', 'next deal'] as const;

export interface Request<Asked = Question, Reply = Answer> {
  readonly purpose: (typeof URGENCY)[number];
  readonly question: Asked;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: (answer: Reply) => void;
}

/** Resolves to nothing if the request was cancelled or the solver could not be kept alive. */
export type Ask<Asked = Question, Reply = Answer> = (
  request: Request<Asked, Reply>,
) => Promise<Reply | undefined>;

interface Job<Asked, Reply> extends Request<Asked, Reply> {
  readonly resolve: (answer: Reply | undefined) => void;
  deaths: number;
}

/** A working solver reports four times a second. The first report also waits for its download. */
const SILENCE_MS = 4000;
const FIRST_SILENCE_MS = 20_000;
const MOST_DEATHS = 3;

/** Starts the solver's worker. `hear` gets its reports, and `fail` is called if it cannot go on. */
export type StartWorker = (hear: (report: Report) => void, fail: () => void) => SolverWorker;

interface SolverWorker {
  postMessage(order: Order): void;
  terminate(): void;
}

/** The page's side of the solver's worker, or the coach's. One question is worked on at a time, which bounds the memory. */
export class SolverClient<Asked = Question, Reply = Answer> {
  readonly #game: string;
  readonly #startWorker: StartWorker;
  #jobs: Job<Asked, Reply>[] = [];
  #running: Job<Asked, Reply> | undefined;
  #orderId = 0;
  #worker: SolverWorker | undefined;
  #hasReported = false;
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #paused = true;

  constructor(game: string, startWorker: StartWorker) {
    this.#startWorker = startWorker;
    this.#game = game;
  }

  readonly ask: Ask<Asked, Reply> = (request) =>
    new Promise((resolve) => {
      const job = { ...request, resolve, deaths: 0 };
      const rank = ({ purpose }: Job<Asked, Reply>): number => URGENCY.indexOf(purpose);
      this.#jobs = [...this.#jobs, job].sort((a, b) => rank(a) - rank(b));
      request.signal?.addEventListener('abort', this.#finish.bind(this, job, undefined));
      if (request.signal?.aborted) this.#finish(job, undefined);
      else this.#runNext();
    });

  /** It starts paused. A pause ends the worker, which gives its memory back, and questions wait. */
  pause(paused: boolean): void {
    this.#paused = paused;
    if (paused) this.#endWorker();
    this.#runNext();
  }

  #finish(job: Job<Asked, Reply>, answer: Reply | undefined): void {
    this.#jobs = this.#jobs.filter((other) => other !== job);
    job.resolve(answer);
    this.#runNext();
  }

  #runNext(): void {
    const [job] = this.#jobs;
    if (this.#paused || job === this.#running) return;
    this.#running = job;
    const id = ++this.#orderId;
    const order: Order = job ? { id, game: this.#game, question: job.question } : null;
    this.#expectReport();
    try {
      if (job) this.#worker ??= this.#startWorker(this.#hear.bind(this), this.#recover.bind(this));
      this.#worker?.postMessage(order);
    } catch {
      this.#recover();
    }
  }

  #hear(report: Report): void {
    // The worker answers each kind of question with its own kind of reply.
    const { id, answer, done } = report as Report<Reply>;
    const job = this.#running;
    this.#hasReported = true;
    this.#expectReport();
    if (!job || id !== this.#orderId) return;
    if (done) this.#finish(job, answer);
    else if (answer !== undefined) job.onProgress?.(answer);
  }

  /** A worker that the system kills raises no event, so silence is the only sign. */
  #expectReport(): void {
    clearTimeout(this.#watchdog);
    if (!this.#running) return;
    this.#watchdog = setTimeout(this.#recover.bind(this), this.#hasReported ? SILENCE_MS : FIRST_SILENCE_MS);
  }

  #recover(): void {
    const job = this.#running;
    this.#endWorker();
    if (job && ++job.deaths >= MOST_DEATHS) this.#finish(job, undefined);
    else this.#runNext();
  }

  #endWorker(): void {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = this.#running = undefined;
    this.#hasReported = false;
  }
}
