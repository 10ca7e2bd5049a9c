import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals-core';
import type { Alternative, CoachAdvice, CoachResult, Objection } from '../core/coaching';
import type { Carry, Move } from '../core/rules';
import { viewOf } from '../core/view';
import type { MidEnd } from '../play/mid-end';
import type { AskCoach } from './adviser';

/** `waiting` until it has answered, and `failed` if it cannot. */
export type Awaiting<Reply> = Reply | 'waiting' | 'failed';

/** A signal with the answer to a question, which is put again whenever a signal that it reads has changed. */
export function answerTo<Reply>(
  ask: (signal: AbortSignal) => Promise<Reply | undefined> | undefined,
): ReadonlySignal<Awaiting<Reply>> {
  const reply = signal<Awaiting<Reply>>('waiting');
  effect(() => {
    const interest = new AbortController();
    reply.value = 'waiting';
    void ask(interest.signal)?.then((answer) => {
      if (!interest.signal.aborted) reply.value = answer ?? 'failed';
    });
    return interest.abort.bind(interest, undefined);
  });
  return reply;
}

/** What the coach says of the game on the table. It thinks when the player moves, and rests when they do not. */
export class Coaching {
  /** On the position. It is worked out ahead of any hint, so that one comes at once. */
  readonly advice: ReadonlySignal<Awaiting<CoachAdvice>>;
  /** On the deal: an index into the game's grades, and the coach's own game once the player has begun. */
  readonly grade: ReadonlySignal<Awaiting<number | null>>;
  readonly result: ReadonlySignal<Awaiting<CoachResult>>;
  readonly #play: MidEnd;
  readonly #ask: AskCoach;

  constructor(play: MidEnd, ask: AskCoach) {
    this.#play = play;
    this.#ask = ask;
    const mayAdvise = computed(() => !play.permission('hint').refusal);
    this.advice = answerTo((signal) => (mayAdvise.value ? this.#advise('indicator', signal) : undefined));
    this.grade = answerTo((signal) =>
      ask({ purpose: 'review', question: { kind: 'grade', deal: play.deal.value }, signal }),
    );
    this.result = answerTo((signal) =>
      play.hasBegun.value
        ? ask({ purpose: 'par', question: { kind: 'result', deal: play.deal.value }, signal })
        : undefined,
    );
  }

  async hint(signal: AbortSignal): Promise<CoachAdvice | undefined> {
    const advice = this.advice.peek();
    return typeof advice === 'object' ? advice : untracked(() => this.#advise('hint', signal));
  }

  objectionTo(move: Carry, signal: AbortSignal): Promise<Objection | undefined> {
    const view = viewOf(this.#play.line.peek());
    return this.#ask({ purpose: 'hint', question: { kind: 'objection', view, move }, signal });
  }

  alternativeTo(shown: readonly Move[], signal: AbortSignal): Promise<Alternative | null | undefined> {
    const view = viewOf(this.#play.line.peek());
    return this.#ask({ purpose: 'hint', question: { kind: 'alternative', view, shown }, signal });
  }

  #advise(purpose: 'hint' | 'indicator', signal: AbortSignal): Promise<CoachAdvice | undefined> {
    return this.#ask({ purpose, question: { kind: 'advice', view: viewOf(this.#play.line.value) }, signal });
  }
}

export interface CoachComparison extends CoachResult {
  /** Whether the player did better, without help. */
  readonly isTriumph: boolean;
}

/** Sets a win beside the coach's game on the same deal. */
export const compareWithCoach = (coach: CoachResult, moves: number, assisted: boolean): CoachComparison => ({
  ...coach,
  isTriumph: !assisted && (!coach.won || moves < coach.moves),
});
