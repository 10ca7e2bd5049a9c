import { batch, signal, type ReadonlySignal } from '@preact/signals-core';
import type { Reason } from '../core/reason';
import type { Move } from '../core/rules';
import type { Help, HelpRefusal, Stake } from '../play/help';
import type { MidEnd } from '../play/mid-end';
import type { Coaching } from './coaching';
import type { DeadEnd } from './dead-end';
import { guessMove } from './guess';
import type { Advice, HintSource } from './hint-source';

/** What there is to tell the player, in answer to one request for help. */
export type Reply =
  | { readonly kind: 'refused'; readonly refusal: HelpRefusal }
  | { readonly kind: 'move'; readonly move: Move; readonly reason: Reason }
  /** The solver's move in a game that hides cards, asked for or after the way back. It has no reason that the player could see. */
  | { readonly kind: 'peek' | 'way-on'; readonly move: Move }
  /** The player went back, and has since left every win that the solver can find. */
  | { readonly kind: 'astray' }
  | { readonly kind: 'guess'; readonly move: Move | undefined }
  | { readonly kind: 'lost' | 'dead-deal' | 'no-solution' | 'solution' | 'nothing-useful' | 'no-coach' }
  /** `certain` if the position after it is proved lost, and `none` if no win was found to go back to. */
  | { readonly kind: 'went-back'; readonly to: 'certain' | 'known' | 'none' };

/** Asks the player whether to take help that has a cost. */
export type AskPlayer = (stake: Stake) => Promise<boolean>;

interface HintParts {
  readonly source: ReadonlySignal<HintSource>;
  readonly askPlayer: AskPlayer;
  readonly coaching: Coaching | undefined;
  readonly deadEnd: ReadonlySignal<DeadEnd | undefined>;
}

/**
 * The Hint button. Where cards are hidden it gives the coach's move, and the solver speaks only when asked to peek.
 * Elsewhere it gives a winning move, or the news that there is none, or a guess that is called a guess. The way back
 * promises a win, so after it every hint is the solver's, and none is a guess.
 */
export class Hints {
  /** About the position on the table. Any change clears it. */
  readonly reply = signal<Reply | undefined>(undefined);
  readonly isThinking = signal(false);
  readonly #play: MidEnd;
  readonly #source: ReadonlySignal<HintSource>;
  readonly #askPlayer: AskPlayer;
  readonly #coaching: Coaching | undefined;
  readonly #deadEnd: HintParts['deadEnd'];
  /** Ends whatever is being worked out for the position on the table. */
  #interest = new AbortController();
  #isCounted = false;

  constructor(play: MidEnd, { source, askPlayer, coaching, deadEnd }: HintParts) {
    this.#deadEnd = deadEnd;
    this.#coaching = coaching;
    this.#play = play;
    this.#source = source;
    this.#askPlayer = askPlayer;
    play.change.subscribe(() => {
      this.#interest.abort();
      this.#isCounted = false;
      this.isThinking.value = false;
      this.reply.value = undefined;
    });
  }

  /** Whether the solver knows more than the player, so that its advice is a peek and must be marked as one. */
  get canPeek(): boolean {
    return this.#coaching !== undefined;
  }

  readonly hint = async (): Promise<void> => {
    if (this.isThinking.value) return;
    const needsSolver = this.#play.record.value.wentBack === true || this.#deadEnd.value === 'lost';
    await (this.#coaching && !needsSolver ? this.#askCoach(this.#coaching) : this.#askSolver());
  };

  readonly peek = async (): Promise<void> => {
    const advice = await this.consult('hint');
    if (advice?.verdict === 'unknown') this.#tell({ kind: 'no-solution' }, false);
    if (advice?.verdict !== 'winnable') return;
    this.#play.showHint({ ...advice, from: 'solver' });
    this.#tell({ kind: 'peek', move: advice.move });
  };

  async #askCoach(coaching: Coaching): Promise<void> {
    if (!(await this.#isAllowed('hint'))) return;
    const answer = await this.#thinking(async (signal) => ({ advice: await coaching.hint(signal) }));
    if (!answer) return;
    const { advice } = answer;
    const move = advice?.plan[0];
    if (move) this.#play.showHint({ move, isAlone: false, from: 'coach' });
    if (!advice) this.#tell({ kind: 'no-coach' }, false);
    else this.#tell(move ? { kind: 'move', move, reason: advice.reason } : { kind: 'nothing-useful' });
  }

  async #askSolver(): Promise<void> {
    const advice = await this.consult('hint');
    const play = this.#play;
    const position = play.position.value;
    if (advice?.verdict === 'winnable' && this.#coaching) {
      play.showHint({ ...advice, from: 'solver' });
      this.#tell({ kind: 'way-on', move: advice.move });
    } else if (advice?.verdict === 'winnable') {
      play.showHint(advice);
      this.#tell({ kind: 'move', move: advice.move, reason: this.#source.value.reasonAt(position) });
    } else if (advice?.verdict === 'unknown' && (this.#coaching ?? play.record.value.wentBack)) {
      this.#tell({ kind: 'astray' }, false);
    } else if (advice?.verdict === 'unknown') {
      const move = guessMove(play.game.rules, position, play.line.value.positions);
      if (move) play.showHint({ move, isAlone: false, isGuess: true });
      this.#tell({ kind: 'guess', move }, move !== undefined);
    }
  }

  /** The solver's advice, or nothing if it may not be given or the player has moved on. A loss is told here. */
  async consult(help: 'hint' | 'solution'): Promise<Advice | undefined> {
    const position = this.#play.position.value;
    if (!(await this.#isAllowed(help))) return undefined;
    const source = this.#source.value;
    const advice = await this.#thinking((signal) => source.recommend(position, signal));
    const isDeadDeal = source.facts.value.verdict === 'unwinnable';
    if (advice?.verdict === 'unwinnable')
      this.#tell({ kind: isDeadDeal ? 'dead-deal' : 'lost' }, !isDeadDeal);
    return advice;
  }

  /** Undoes to the last position that is known to be winnable. */
  readonly goBack = async (): Promise<void> => {
    if (!(await this.#isAllowed('way-back'))) return;
    const found = await this.#thinking(async (signal) => ({
      last: await this.#source.value.lastWinnable(this.#play.stepPositions, signal),
    }));
    if (!found) return;
    const { last } = found;
    if (last) {
      this.#play.noteHelp('way-back');
      this.#play.goBackTo(last.index);
    }
    this.#tell({ kind: 'went-back', to: !last ? 'none' : last.certain ? 'certain' : 'known' }, false);
  };

  async #isAllowed(help: Help): Promise<boolean> {
    const { refusal, asks } = this.#play.permission(help);
    const position = this.#play.position.value;
    if (refusal) this.#tell({ kind: 'refused', refusal }, false);
    if (refusal || (asks && !(await this.#askPlayer(asks)))) return false;
    // The table may have changed while the question stood, through another tab.
    return position === this.#play.position.value;
  }

  /** Asking twice about one position is one hint. */
  #tell(reply: Reply, isHint = true): void {
    batch(() => {
      if (isHint && !this.#isCounted) this.#play.noteHelp('hint');
      this.#isCounted ||= isHint;
      this.reply.value = reply;
    });
  }

  async #thinking<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> {
    this.#interest.abort();
    const { signal } = (this.#interest = new AbortController());
    this.isThinking.value = true;
    const result = await work(signal);
    if (signal.aborted) return undefined;
    this.isThinking.value = false;
    return result;
  }
}
