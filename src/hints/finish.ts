import { batch, computed, effect, signal } from '@preact/signals-core';
import { applyMove, legalMoves } from '../core/moves';
import { cardsIn, type Position } from '../core/position';
import { USE_STOCK, type Rules } from '../core/rules';
import type { Help } from '../play/help';
import type { MidEnd } from '../play/mid-end';
import type { Coaching } from './coaching';
import type { Hints } from './hints';

/** Whether a game is won without thought, by making the first move that leaves less to do, and else drawing. */
export function isPlainWin(rules: Rules, start: Position): boolean {
  // Enough draws to come to the end of this pass, and go through another.
  const mostDraws = 2 * (cardsIn(start, 'stock').length + cardsIn(start, 'waste').length + 1);
  for (let position = start, draws = 0; !rules.isWon(position);) {
    const [before, work] = [position, rules.workLeft(position)];
    const better = legalMoves(rules, before)
      .map((move) => applyMove(rules, before, move))
      .find((after) => rules.workLeft(after) < work);
    draws = better ? 0 : draws + 1;
    if (!better && (draws > mostDraws || rules.stock?.mayUse(before) !== true)) return false;
    position = better ?? applyMove(rules, before, USE_STOCK);
  }
  return true;
}

/** Plays out a game that hid cards, once none is hidden and the coach sees the whole win. */
export class Finish {
  /** While there is a game to finish, whether doing so would make it an assisted one. */
  readonly offer = computed((): 'free' | 'assists' | undefined => {
    const help = this.#help.value;
    if (!help || this.#play.status.value !== 'playing') return undefined;
    const { refusal, asks, marks } = this.#play.permission(help);
    // That a tricky ending can be won is news, and a medal is never spent without the player's word.
    if (refusal || (asks && help !== 'plain-finish')) return undefined;
    return marks && !this.#play.record.value.assisted && !this.#play.isGivenAway.value ? 'assists' : 'free';
  });
  readonly #play: MidEnd;
  readonly #hints: Hints;
  readonly #coaching: Coaching | undefined;
  readonly #help = signal<Help | undefined>(undefined);

  constructor(play: MidEnd, hints: Hints, coaching: Coaching | undefined) {
    this.#play = play;
    this.#hints = hints;
    this.#coaching = coaching;
    effect(() => {
      const advice = coaching?.advice.value;
      // The offer stands while the coach thinks about a move, or it would blink at each one.
      if (advice === 'waiting' && play.change.value.kind === 'moved') return;
      // Clearing the last cards is the best of such a game, and no chore.
      const isSure = !play.game.rules.clears && typeof advice === 'object' && advice.chance === 1;
      this.#help.value = isSure ? this.#helpAt(play.position.peek()) : undefined;
    });
  }

  /** All the moves are made at once, so there is no half-finished game for Undo, Back or a second press to meet. */
  readonly start = async (): Promise<void> => {
    const play = this.#play;
    const position = play.position.value;
    const offered = this.#help.value;
    const advice = this.offer.value && (await this.#coaching?.hint(new AbortController().signal));
    if (advice?.chance !== 1 || position !== play.position.value) return;
    const help = this.#helpAt(position);
    // The offer may be from before the last move, and must not cost more than it said.
    if (help !== offered && help !== 'plain-finish') return;
    if (!(await this.#hints.isAllowed(help)) || position !== play.position.value) return;
    batch(() => {
      play.noteHelp(help);
      // The last few moves may follow by themselves.
      for (const move of advice.plan) if (!play.isWon.value) play.follow({ move, isAlone: true });
    });
  };

  #helpAt(position: Position): Help {
    return isPlainWin(this.#play.game.rules, position) ? 'plain-finish' : 'solution';
  }
}
