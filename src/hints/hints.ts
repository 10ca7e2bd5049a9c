import { batch, signal, type ReadonlySignal } from '@preact/signals-core';
import type { Face } from '../core/card';
import type { CoachAdvice, Objection, Standing } from '../core/coaching';
import { passedOverBy } from '../core/explain/obvious';
import { cardsIn, stockOf } from '../core/position';
import { isFetch, type Reason } from '../core/explain/reason';
import { isSameMove, type Carry, type Move } from '../core/rules';
import { positionOf, viewOf } from '../core/view';
import type { Help, HelpRefusal } from '../play/help';
import type { Hint, MidEnd } from '../play/mid-end';
import type { Coaching } from './coaching';
import type { DeadEnd } from './dead-end';
import { guessMove } from './guess';
import type { Advice, HintSource } from './hint-source';
import { alternativeTo, objectionTo, type Inquiry } from './other-moves';

/** Enough of a win to get through a whole stock to the card that it is after. */
const MOVES_TO_FETCH = 30;

/** A move with its reason, and the moves that its words speak of. */
export interface Suggestion {
  readonly kind: 'move';
  readonly move: Move;
  readonly plan: readonly Move[];
  readonly reason: Reason;
  readonly passedOver?: { readonly move: Carry; readonly objection: Objection } | undefined;
  /** Only for a hint that is not the first for its position. */
  readonly standing?: Standing;
}

/** What there is to tell the player, in answer to one request for help. */
export type Reply =
  | { readonly kind: 'refused'; readonly refusal: HelpRefusal }
  | Suggestion
  /** The solver's move in a game that hides cards, asked for or after the way back. Only a run of draws is explained. */
  | { readonly kind: 'peek' | 'way-on'; readonly move: Move; readonly reason: Reason }
  /** The player is following a run of draws, or has come to the card that it was after. */
  | { readonly kind: 'drawing' | 'drawn'; readonly card: Face }
  /** The player went back, and has since left every win that the solver can find. */
  | { readonly kind: 'astray' }
  | { readonly kind: 'guess'; readonly move: Move | undefined }
  | { readonly kind: 'lost' | 'dead-deal' | 'no-solution' | 'solution' | 'nothing-useful' | 'no-coach' }
  /** `certain` if the position after it is proved lost, and `none` if no win was found to go back to. */
  | { readonly kind: 'went-back'; readonly to: 'certain' | 'known' | 'none' };

type Reasoned = Pick<CoachAdvice, 'plan' | 'reason'>;

function suggestionOf({ plan, reason }: Reasoned): Suggestion | undefined {
  const [move] = plan;
  return move && { kind: 'move', move, plan: plan.slice(0, reason.moves), reason };
}

/** A run of draws is one hint, so its words outlast each draw. */
function afterDraw(reply: Reply | undefined, { position }: MidEnd): Reply | undefined {
  const fetch = reply && 'reason' in reply && isFetch(reply.reason) ? reply.reason : undefined;
  const drawing =
    reply?.kind === 'drawing' ? reply : fetch && ({ kind: 'drawing', card: fetch.card } as const);
  if (!drawing) return undefined;
  const isWanted = (card?: Face): boolean =>
    card?.rank === drawing.card.rank && card.suit === drawing.card.suit;
  const stock = stockOf(position.peek());
  if (isWanted((stock?.showsTop ? stock.cards : cardsIn(position.peek(), 'waste')).at(-1)))
    return { ...drawing, kind: 'drawn' };
  return cardsIn(position.peek(), 'foundation').some(isWanted) ? undefined : drawing;
}

/** Asks the player whether to take help that has a cost. */
export type AskPlayer = () => Promise<boolean>;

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
  /** About the position on the table. Any change clears it, except a draw that it asked for. */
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
  /** The moves that have been suggested for the position, the best first. */
  #shown: Suggestion[] = [];

  constructor(play: MidEnd, { source, askPlayer, coaching, deadEnd }: HintParts) {
    this.#deadEnd = deadEnd;
    this.#coaching = coaching;
    this.#play = play;
    this.#source = source;
    this.#askPlayer = askPlayer;
    play.change.subscribe((change) => {
      const isDraw = change.kind === 'moved' && change.move.kind === 'stock';
      const reply = isDraw ? afterDraw(this.reply.peek(), play) : undefined;
      this.#interest.abort();
      this.#isCounted = reply !== undefined;
      this.#shown = [];
      this.isThinking.value = false;
      this.reply.value = reply;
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

  /** Hint again: the next best move, and once there is no other, the best again. */
  readonly another = async (): Promise<void> => {
    const [best] = this.#shown;
    if (!best || this.reply.value?.kind !== 'move') return this.hint();
    if (this.isThinking.value || !(await this.isAllowed('hint'))) return;
    const shown = this.#shown.map(({ move }) => move);
    const answer = await this.#thinking(async (signal) => ({
      other: await (this.#coaching?.alternativeTo(shown, signal) ??
        alternativeTo(this.#inquiry(signal), shown)),
    }));
    if (!answer) return;
    const { other } = answer;
    const next = other && suggestionOf(other);
    if (other && next) this.#suggest({ ...next, standing: other.standing }, this.#shown);
    else this.#suggest({ ...best, passedOver: undefined, standing: { code: 'no-other' } });
  };

  readonly peek = async (): Promise<void> => {
    const advice = await this.consult('hint');
    if (advice?.verdict === 'unknown') this.#tell({ kind: 'no-solution' }, false);
    if (advice?.verdict === 'winnable') this.#showSolvers('peek', advice);
  };

  #showSolvers(kind: 'peek' | 'way-on', hint: Hint): void {
    const { reason } = this.#source.value.explain(this.#play.position.value, MOVES_TO_FETCH);
    this.#play.showHint({ ...hint, from: 'solver' });
    this.#tell({ kind, move: hint.move, reason });
  }

  #inquiry(signal: AbortSignal): Inquiry {
    const { game, position } = this.#play;
    return { rules: game.rules, source: this.#source.value, position: position.value, signal };
  }

  /** `earlier` are the better moves that have been shown already. */
  #suggest(suggestion: Suggestion, earlier: readonly Suggestion[] = []): void {
    const { move } = suggestion;
    const known = this.#source.value.known(this.#play.position.value);
    // Autoplay may have to sit out the solver's own move. Any other was weighed with what it sets off.
    const isAlone = known.verdict === 'winnable' && isSameMove(known.move, move) && known.isAlone;
    this.#play.showHint(this.#coaching ? { move, isAlone: false, from: 'coach' } : { move, isAlone });
    this.#shown = [...earlier, suggestion];
    this.#tell(suggestion);
  }

  /** With why it passes over the obvious move, if it does. That speaks of the whole plan, which it then keeps. */
  async #justified(advice: Reasoned, signal: AbortSignal): Promise<Suggestion | undefined> {
    const suggestion = suggestionOf(advice);
    if (!suggestion) return undefined;
    const { game, line } = this.#play;
    const seen = positionOf(game.rules, viewOf(line.value));
    const move = passedOverBy(game.rules, seen, suggestion.move, suggestion.reason);
    const objection = move && (await this.#objectionTo(move, signal));
    return move && objection
      ? { ...suggestion, plan: advice.plan, passedOver: { move, objection } }
      : suggestion;
  }

  #objectionTo(move: Carry, signal: AbortSignal): Promise<Objection | undefined> {
    return this.#coaching?.objectionTo(move, signal) ?? objectionTo(this.#inquiry(signal), move);
  }

  async #askCoach(coaching: Coaching): Promise<void> {
    if (!(await this.isAllowed('hint'))) return;
    const answer = await this.#thinking(async (signal) => {
      const advice = await coaching.hint(signal);
      const suggestion = advice && !signal.aborted ? await this.#justified(advice, signal) : undefined;
      return { advice, suggestion };
    });
    if (answer?.suggestion) this.#suggest(answer.suggestion);
    else if (answer?.advice) this.#tell({ kind: 'nothing-useful' });
    else if (answer) this.#tell({ kind: 'no-coach' }, false);
  }

  async #askSolver(): Promise<void> {
    const advice = await this.consult('hint');
    const play = this.#play;
    const position = play.position.value;
    if (advice?.verdict === 'winnable' && this.#coaching) {
      this.#showSolvers('way-on', advice);
    } else if (advice?.verdict === 'winnable') {
      const reasoned = this.#source.value.explain(position);
      const suggestion = await this.#thinking(this.#justified.bind(this, reasoned));
      if (suggestion) this.#suggest(suggestion);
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
    if (!(await this.isAllowed(help))) return undefined;
    const source = this.#source.value;
    const advice = await this.#thinking((signal) => source.recommend(position, signal));
    const isDeadDeal = source.facts.value.verdict === 'unwinnable';
    if (advice?.verdict === 'unwinnable')
      this.#tell({ kind: isDeadDeal ? 'dead-deal' : 'lost' }, !isDeadDeal);
    return advice;
  }

  /** Undoes to the last position that is known to be winnable. */
  readonly goBack = async (): Promise<void> => {
    if (!(await this.isAllowed('way-back'))) return;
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

  /** Tells the player if some help is refused, and asks them if it has a cost. */
  async isAllowed(help: Help): Promise<boolean> {
    const { refusal, asks } = this.#play.permission(help);
    const position = this.#play.position.value;
    if (refusal) this.#tell({ kind: 'refused', refusal }, false);
    if (refusal || (asks && !(await this.#askPlayer()))) return false;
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
