import { formatCard } from '../core/card';
import type { CoachAdvice } from '../core/coaching';
import { applyMove, applyMoves } from '../core/moves';
import type { Position } from '../core/position';
import { isFetch, reasonFor } from '../core/explain/reason';
import { isSameMove, type Move, type Rules } from '../core/rules';
import { isUsual } from '../core/usual';
import { positionOf, withBlanks, withoutBlanks, type View } from '../core/view';
import { decide, decideWithout, weighBlindMove, type Plan, type Thought } from './decide';
import { chanceFrom } from './odds';
import { plainPlan } from './plain-plan';
import { CERTAIN, type Mind } from './weigh';

/** The network learnt from a hastier player than the coach. This turns its log-odds into the coach's own. */
export interface Scale {
  readonly slope: number;
  readonly shift: number;
}

/** Work that can be broken off at each yield. */
export type Thinking<Result> = Generator<undefined, Result>;

type KeptPlan = Plan & Pick<CoachAdvice, 'isUnrated'>;

/** It forgets its plan after each run of so many moves that show no card, which bounds the work for one view. */
const LONGEST_MEMORY = 200;
const PLANS_KEPT = 1000;
/** Only a win that is in sight is certain. */
const LEAST_DOUBT = 0.005;

/** Advice from the player's view alone. One view always gets the same advice. */
export class Coach {
  readonly rules: Rules;
  readonly mind: Mind;
  readonly #thought: Thought;
  readonly #scale: Scale;
  readonly #plans = new Map<string, KeptPlan>();

  constructor(rules: Rules, mind: Mind, thought: Thought, scale: Scale) {
    [this.rules, this.mind, this.#thought, this.#scale] = [rules, mind, thought, scale];
  }

  /**
   * It plans where the last new card showed, and keeps to that plan for as long as the player does. Every plan ends
   * with a new card, a win or a tidier table, so following the advice cannot go round in a circle.
   */
  *advise({ start, moves }: View): Thinking<CoachAdvice> {
    const forgotten = moves.length - (moves.length % LONGEST_MEMORY);
    let position = applyMoves(this.rules, withBlanks(start), moves.slice(0, forgotten));
    let plan = this.#planAt(position);
    for (const move of moves.slice(forgotten)) {
      yield;
      position = applyMove(this.rules, position, move);
      const [next, ...rest] = plan.moves;
      plan =
        next && rest.length > 0 && isSameMove(next, move) ? { ...plan, moves: rest } : this.#planAt(position);
    }
    const reason = reasonFor(this.rules, position, plan.moves, 'rearranges');
    const chance = this.#chanceOf(plan.logOdds);
    const salvages = chance === 0 && plan.moves.some(({ kind }) => kind === 'carry') && !isFetch(reason);
    return {
      plan: plan.moves,
      reason: salvages ? { code: 'salvages', moves: 1, inSuit: false } : reason,
      chance,
      ...(plan.isUnrated && { isUnrated: true }),
    };
  }

  /** The chance after a move that shows new cards, before they are seen. */
  chanceAfterBlindMove(view: View, move: Move): number {
    const position = positionOf(this.rules, view);
    if (!isUsual(this.rules, position)) return this.#chanceOf(this.#planAt(position).logOdds);
    const before = withoutBlanks(position);
    return this.#chanceOf(weighBlindMove(this.rules, this.mind, before, move, this.#thought.reach));
  }

  /** The first move of the best plan that begins with none of some moves. */
  bestMoveWithout(view: View, leftOut: readonly Move[]): Move | undefined {
    const position = positionOf(this.rules, view);
    if (!isUsual(this.rules, position)) return undefined;
    return decideWithout(this.rules, this.mind, withoutBlanks(position), this.#thought, leftOut)?.moves[0];
  }

  #chanceOf(logOdds: number): number {
    if (Math.abs(logOdds) === CERTAIN) return logOdds > 0 ? 1 : 0;
    const chance = chanceFrom(this.#scale.slope * logOdds + this.#scale.shift);
    return Math.min(1 - LEAST_DOUBT, Math.max(LEAST_DOUBT, chance));
  }

  #planAt(position: Position): KeptPlan {
    const sight = withoutBlanks(position);
    const key = sight
      .map(({ unseen, faces, passesLeft }) => [unseen, passesLeft, ...faces.map(formatCard)].join(' '))
      .join();
    const plan: KeptPlan =
      this.#plans.get(key) ??
      (isUsual(this.rules, position)
        ? decide(this.rules, this.mind, sight, this.#thought)
        : { ...plainPlan(this.rules, position), isUnrated: true });
    if (this.#plans.size >= PLANS_KEPT) this.#plans.clear();
    this.#plans.set(key, plan);
    return plan;
  }
}
