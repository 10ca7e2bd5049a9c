import { signal, type Signal } from '@preact/signals-core';
import { dealPosition, type DealId } from '../core/deal';
import type { Position } from '../core/position';
import { PAR_SLICES, type Answer, type DealFacts } from '../core/question';
import type { CoachAdvice } from '../core/coaching';
import { HORIZON, reasonFor } from '../core/explain/reason';
import type { Move } from '../core/rules';
import type { Game } from '../games/catalogue';
import type { Hint } from '../play/mid-end';
import type { KnownWin } from './reviewed-wins';
import type { Ask } from './solver-client';
import { positionKey, WinningLines } from './winning-lines';

export type Advice =
  ({ readonly verdict: 'winnable' } & Hint) | { readonly verdict: 'unwinnable' | 'unknown' };

/** Where the facts of each deal are kept. */
export interface FactStore {
  get(game: string, deal: DealId): Promise<DealFacts | undefined>;
  put(facts: DealFacts): Promise<void>;
}

/** How long the solver has for a verdict on a whole deal. */
const DEAL_MS = 20_000;

/** How long the solver has for each purpose. A proof ends by itself, so its limit is only a backstop. */
const TIMES = {
  provedPar: { findMs: DEAL_MS, shortenMs: 60_000 },
  bestPar: { findMs: DEAL_MS, shortenMs: 60_000, shortenSlices: PAR_SLICES },
  hint: { findMs: 8000, shortenMs: 30 },
  indicator: { findMs: 3000, shortenMs: 0 },
  // For the moves that a hint is compared with, while the player waits for it.
  any: { findMs: 100, shortenMs: 0 },
  short: { findMs: 100, shortenMs: 30 },
};

const noFacts = (game: Game, deal: DealId): DealFacts => ({
  game: game.id,
  deal,
  verdict: 'unknown',
  line: [],
  optimal: false,
  grade: null,
  settled: false,
});

/** All that the solver has said about one deal: its verdict, grade and par, and the way on from each position. */
export class HintSource {
  readonly deal: DealId;
  readonly facts: Signal<DealFacts>;
  /** Resolves when the deal's own verdict and par are as good as they will get. */
  readonly studied: Promise<void>;
  readonly #game: Game;
  readonly #ask: Ask;
  readonly #store: FactStore;
  /** Counts what has been learnt, so that whatever has read `known` is worked out again. */
  readonly #news = signal(0);
  readonly #start: Position;
  readonly #lines: WinningLines;
  readonly #dismissal = new AbortController();
  /** Positions that had a hint's full time and stayed unknown. */
  readonly #baffling = new Set<string>();
  #solverFailed = false;
  #adopting: Promise<unknown> = Promise.resolve();

  constructor(game: Game, deal: DealId, ask: Ask, store: FactStore, start = dealPosition(game.rules, deal)) {
    this.#game = game;
    this.#ask = ask;
    this.#store = store;
    this.deal = deal;
    this.#start = start;
    this.#lines = new WinningLines(game.rules);
    this.facts = signal(noFacts(game, deal));
    this.studied = this.#study();
  }

  dismiss(): void {
    this.#dismissal.abort();
  }

  /** Takes over wins that were found elsewhere. Hints wait for them, and follow them unless they know a shorter one. */
  adopt(wins: Promise<readonly KnownWin[]>): void {
    this.#adopting = wins.then(async (found) => {
      for (const { from, line } of found) await this.#lines.addLine(from, line, true);
      this.#news.value++;
    });
  }

  /** Takes note of the game so far: whatever follows a lost position is lost. */
  follow(line: readonly Position[]): void {
    const [before, now] = line.slice(-2);
    if (!before || !now || !this.#lines.isLost(before)) return;
    this.#lines.addLost(now);
    this.#news.value++;
  }

  isLost(position: Position): boolean {
    return (
      this.facts.value.verdict === 'unwinnable' || (this.#news.value > 0 && this.#lines.isLost(position))
    );
  }

  /** What is known of a position that is not yet won, without asking the solver. */
  known(position: Position): Advice {
    if (this.isLost(position)) return { verdict: 'unwinnable' };
    const hint = this.#lines.advise(position);
    return hint ? { verdict: 'winnable', ...hint } : { verdict: 'unknown' };
  }

  /** The known win from a position, or its first moves. */
  planAt(position: Position, most = Infinity): Move[] {
    return this.#lines.lineFrom(position, most);
  }

  /** The start of the known win, and why to make its first move. */
  explain(position: Position, most = HORIZON): Pick<CoachAdvice, 'plan' | 'reason'> {
    const plan = this.planAt(position, most);
    return { plan, reason: reasonFor(this.#game.rules, position, plan, 'toward-win') };
  }

  /** The move to recommend. From the start it waits for the proof of par, so that hints end on par. */
  async recommend(position: Position, signal: AbortSignal): Promise<Advice> {
    if (this.#game.provesPar && positionKey(position) === positionKey(this.#start)) await this.studied;
    await this.#adopting;
    const needsNoMore =
      this.#lines.lookUp(position)?.polished === true ||
      this.isLost(position) ||
      this.#baffling.has(positionKey(position));
    return needsNoMore ? this.known(position) : this.#examine(position, 'hint', signal);
  }

  /** Whether a position can be won, by any line. */
  async judge(position: Position, signal?: AbortSignal): Promise<Advice> {
    const known = this.known(position);
    return known.verdict === 'unknown' ? this.#examine(position, 'indicator', signal) : known;
  }

  /** What a moment's search finds of a position that the player is not in. It looks for `any` win, or a `short` one. */
  async glance(position: Position, win: 'any' | 'short', signal: AbortSignal): Promise<Advice> {
    const known = this.known(position);
    const isEnough = win === 'any' ? known.verdict !== 'unknown' : known.verdict === 'unwinnable';
    if (isEnough) return known;
    const answer = await this.#ask({ purpose: 'hint', question: { position, ...TIMES[win] }, signal });
    await this.#note(position, answer, false);
    return this.known(position);
  }

  /**
   * In a line of positions, the last that is known to be winnable. It is `certain`
   * when the one after it is proved lost. Whatever follows a lost position is lost, so the search can halve.
   */
  async lastWinnable(
    line: readonly Position[],
    signal: AbortSignal,
  ): Promise<{ index: number; certain: boolean } | undefined> {
    let index = line.findLastIndex((position) => this.known(position).verdict === 'winnable');
    // The line's end may only look lost, so it is judged like the rest.
    let beyond = line.length;
    let certain = false;
    while (beyond - index > 1 && !signal.aborted) {
      const middle = Math.floor((index + beyond) / 2);
      const { verdict } = await this.judge(line[middle] ?? this.#start, signal);
      if (verdict === 'winnable') index = middle;
      else [beyond, certain] = [middle, verdict === 'unwinnable'];
    }
    return index < 0 ? undefined : { index, certain };
  }

  async #examine(position: Position, purpose: 'hint' | 'indicator', signal?: AbortSignal): Promise<Advice> {
    // With a line in hand, there is no call to wait long for a better one.
    const { shortenMs, findMs } = TIMES[purpose];
    const question = { position, shortenMs, findMs: this.#lines.lookUp(position) ? shortenMs : findMs };
    const answer = await this.#ask({ purpose, question, signal });
    await this.#note(position, answer, purpose === 'hint');
    if (answer?.verdict === 'unknown' && purpose === 'hint') this.#baffling.add(positionKey(position));
    if (answer && this.#solverFailed) {
      this.#solverFailed = false;
      void this.#study();
    }
    return this.known(position);
  }

  async #note(position: Position, answer: Answer | undefined, isPolished: boolean): Promise<void> {
    if (answer?.verdict === 'winnable') await this.#lines.addLine(position, answer.moves, isPolished);
    if (answer?.verdict === 'unwinnable') this.#lines.addLost(position);
    if (answer) this.#news.value++;
  }

  async #study(): Promise<void> {
    const { signal } = this.#dismissal;
    const stored = await this.#store.get(this.#game.id, this.deal);
    if (stored) await this.#believe(stored);
    const { settled, verdict, optimal } = this.facts.value;
    // A proof that ran out of time on an earlier visit gets another try.
    if (settled && (verdict === 'unwinnable' || optimal || !this.#game.provesPar)) return;
    const times = this.#game.provesPar ? TIMES.provedPar : TIMES.bestPar;
    const question = { position: this.#start, grade: true, ...times };
    let learning = Promise.resolve();
    const answer = await this.#ask({
      purpose: 'par',
      question,
      signal,
      onProgress: (found) => {
        learning = learning.then(this.#learn.bind(this, false, found));
      },
    });
    await learning;
    if (signal.aborted) return;
    if (answer) await this.#learn(true, answer);
    else await this.#believe({ ...this.facts.value, settled: true });
    this.#solverFailed = !answer;
  }

  async #learn(settled: boolean, { verdict, moves, optimal, grade }: Answer): Promise<void> {
    const old = this.facts.value;
    // An interrupted search starts again from worse lines than it has already given.
    const keepsOld = old.verdict === 'winnable' && (verdict !== 'winnable' || old.line.length < moves.length);
    const best = keepsOld ? {} : { verdict, line: [...moves], optimal };
    await this.#believe({ ...old, ...best, grade: grade ?? old.grade, settled });
    if (this.facts.value.verdict !== 'unknown') void this.#store.put(this.facts.value);
  }

  async #believe(facts: DealFacts): Promise<void> {
    if (facts.verdict === 'winnable' && !(await this.#lines.addLine(this.#start, facts.line, true))) return;
    this.facts.value = facts;
  }
}

/**
 * A game may be given up before the solver has a verdict on its deal, and an import brings no proofs. This asks about
 * each such deal once, so that none which cannot be won counts as a loss. `onDeadDeal` hears of each that cannot.
 */
export async function judgeLostDeals(
  game: Game,
  deals: Iterable<DealId>,
  {
    ask,
    facts,
    onDeadDeal,
  }: { readonly ask: Ask; readonly facts: FactStore; readonly onDeadDeal?: () => void },
): Promise<void> {
  for (const deal of deals) {
    if (await facts.get(game.id, deal)) continue;
    const question = { position: dealPosition(game.rules, deal), findMs: DEAL_MS, shortenMs: 0 };
    const answer = await ask({ purpose: 'indicator', question });
    if (!answer) return;
    const { verdict, moves: line, optimal } = answer;
    // A table in another tab may have found out more in the meantime.
    if (await facts.get(game.id, deal)) continue;
    await facts.put({ ...noFacts(game, deal), verdict, line, optimal, settled: verdict === 'unwinnable' });
    if (verdict === 'unwinnable') onDeadDeal?.();
  }
}
