import { exitIn } from '../../core/clearing';
import { mentionRun, type RunMention } from '../../core/mention';
import { carriesOf, liftRefusal, refusal } from '../../core/moves';
import { cardsOf, placeAt, stockFeedsWaste, type Position, type Run } from '../../core/position';
import type { Refusal } from '../../core/refusal';
import { carry, USE_STOCK, type Carry, type Move, type Rules } from '../../core/rules';
import { aimedCarry, bestCarries, headFits, intendedCarry } from '../../core/targets';
import type { Hit } from '../layout/hit';

/** Why something was refused, and what to point at. */
export interface Complaint {
  readonly reason: Refusal | { readonly code: 'nowhere-to-go' | 'nowhere-else'; readonly run: RunMention };
  readonly run?: Run;
  readonly places?: readonly number[];
}

export interface HandHost {
  readonly position: () => Position;
  readonly hinted: () => Move | undefined;
  /** Makes a legal move. `position` gives its result as soon as this returns. */
  readonly play: (move: Move) => void;
  /** The same, in place of the last move. */
  readonly amend: (move: Move) => void;
  /** Where a move cannot be taken back, a second tap is a move of its own. */
  readonly mayAmend: () => boolean;
  readonly complain: (complaint: Complaint) => void;
  readonly heldChanged: (run: Run | undefined) => void;
}

interface SentRun {
  readonly cardId: number | undefined;
  /** Its other places, next one first, ending with where it is. */
  readonly choices: readonly Carry[];
  readonly result: Position;
  readonly at: number;
}

/** For this long after a tap, tapping the same card is a change of mind and not a new move. */
const SECOND_THOUGHTS_MS = 2500;

/** Turns what a player points at into moves, whatever the device. */
export class Hand {
  tapToSelect = false;
  readonly #rules: Rules;
  readonly #host: HandHost;
  #held: Run | undefined;
  #sent: SentRun | undefined;

  constructor(rules: Rules, host: HandHost) {
    this.#rules = rules;
    this.#host = host;
  }

  get held(): Run | undefined {
    return this.#held;
  }

  /** The places that would take a run, or whose card would make a pair with it. */
  targetsOf(run: Run): number[] {
    const position = this.#host.position();
    return this.#rules.clears === 'pairs'
      ? [...position.keys()].filter((to) => !refusal(this.#rules, position, this.#aim(run, to)))
      : carriesOf(this.#rules, position, run).map(({ to }) => to);
  }

  /** In a clearing game, the one place that a card can try if it needs no partner. */
  exitFor(run: Run): number | undefined {
    const exit = exitIn(this.#host.position());
    const { clears } = this.#rules;
    return clears === 'neighbours' || (clears && this.targetsOf(run).includes(exit)) ? exit : undefined;
  }

  /** The run that starts at a card. */
  runAt({ place, depth }: Hit): Run | undefined {
    const { cards } = placeAt(this.#host.position(), place);
    return depth === undefined ? undefined : { from: place, count: cards.length - depth };
  }

  /** Whether a run can be picked up. If not, the player is told why. */
  tryToLift(run: Run): boolean {
    const position = this.#host.position();
    const reason = this.#rules.isWon(position)
      ? ({ code: 'already-won' } as const)
      : liftRefusal(this.#rules, position, run);
    if (reason !== undefined) this.#host.complain({ reason });
    return reason === undefined;
  }

  hold(run: Run | undefined): void {
    if (run === this.#held) return;
    this.#held = run;
    this.#host.heldChanged(run);
  }

  /** A finger, pen or mouse. Returns whether it has left something there that a second tap would play. */
  tap(hit: Hit, now: number): boolean {
    const position = this.#host.position();
    const [run, isStock] = [this.runAt(hit), this.isStock(hit)];
    if (isStock) this.useStock();
    else if (this.#rules.clears) this.#clear(hit);
    else if (this.#held && this.#held.from !== hit.place) this.#placeHeld(this.#held, hit);
    else if (this.#held && (!run || run.count === this.#held.count)) this.hold(undefined);
    else if (run && this.tryToLift(run)) {
      if (this.#held || this.tapToSelect) this.hold(run);
      else this.#send(run, now);
    }
    // A second tap that only turns the next card, or only selects one, is harmless and may well be meant.
    const isHarmless = isStock ? stockFeedsWaste(position) : this.tapToSelect;
    return position !== this.#host.position() && !isHarmless;
  }

  /** A key or a screen reader: picks up, then puts down. Twice on one card sends it to its best place. */
  press(hit: Hit, now: number): void {
    const held = this.#held;
    const run = this.runAt(hit) ?? { from: hit.place, count: 1 };
    if (this.isStock(hit)) this.useStock();
    else if (this.#rules.clears) this.#clear(hit);
    else if (held && held.from !== hit.place)
      this.#try(intendedCarry(this.#rules, this.#host.position(), held, hit.place));
    else if (held?.count === run.count) this.#send(run, now);
    else if (this.tryToLift(run)) this.hold(run);
  }

  /** Tries a card on the foundations, in a game that plays to them. Returns whether it went. */
  sendHome(hit: Hit): boolean {
    const position = this.#host.position();
    const run = this.runAt(hit);
    const home = position.findIndex(({ kind }) => kind === 'foundation');
    const isInPlay = !this.isStock(hit) && placeAt(position, hit.place).kind !== 'foundation';
    if (run && isInPlay && this.#rules.playsHome && this.tryToLift(run)) this.drop(run, home);
    return position !== this.#host.position();
  }

  drop(run: Run, place: number): void {
    this.#try(this.#aim(run, place));
  }

  /** The place that a drop on this one means. */
  placeMeant(run: Run, place: number): number {
    return this.#rules.clears ? place : this.#aim(run, place).to;
  }

  useStock(): void {
    const position = this.#host.position();
    this.#try(
      USE_STOCK,
      this.#rules.stock?.waitsFor?.(position).map((place) => position.indexOf(place)),
    );
  }

  /** A card that lies face up on the stock is a card like any other. */
  isStock({ place, depth = -1 }: Hit): boolean {
    const { kind, faceDown } = placeAt(this.#host.position(), place);
    return kind === 'stock' && depth < faceDown;
  }

  #aim(run: Run, place: number): Carry {
    return aimedCarry(this.#rules, this.#host.position(), run, place);
  }

  /** There is no place to choose, so a card goes at once, whatever the settings. One that needs a partner waits for it. */
  #clear(hit: Hit): void {
    const position = this.#host.position();
    const [held, run] = [this.#held, this.runAt(hit) ?? { from: hit.place, count: 1 }];
    if (held?.from === run.from) {
      this.hold(undefined);
      return;
    }
    if (!this.tryToLift(run)) return;
    const needsPartner = this.exitFor(run) === undefined;
    const move = held && needsPartner ? this.#aim(held, run.from) : carry(run, exitIn(position));
    const reason = refusal(this.#rules, position, move);
    this.hold(reason && needsPartner ? run : undefined);
    if (!reason) this.#host.play(move);
    else if (held !== undefined || this.targetsOf(run).length === 0) this.#host.complain({ reason, run });
  }

  /** A tap on a card that will not take the held one may be a change of mind, so that card is held instead. */
  #placeHeld(held: Run, hit: Hit): void {
    const position = this.#host.position();
    const run = this.runAt(hit);
    this.drop(held, hit.place);
    const refused = position === this.#host.position();
    if (refused && run && liftRefusal(this.#rules, position, run) === undefined) this.hold(run);
  }

  #try(move: Move, places: readonly number[] = []): void {
    this.hold(undefined);
    const reason = refusal(this.#rules, this.#host.position(), move);
    if (reason === undefined) this.#host.play(move);
    else this.#host.complain({ reason, places });
  }

  /** The refusal by a pile that would take the run's first card alone. */
  #whyTooLong(run: Run): Refusal | undefined {
    const position = this.#host.position();
    return position
      .map((_, to) => carry(run, to))
      .filter((move) => move.to !== run.from && headFits(this.#rules, position, move))
      .sort((a, b) => placeAt(position, b.to).cards.length - placeAt(position, a.to).cards.length)
      .map((move) => refusal(this.#rules, position, move))[0];
  }

  #hintFor({ from, count }: Run): Carry | undefined {
    const move = this.#host.hinted();
    return move?.kind === 'carry' && move.from === from && move.count === count ? move : undefined;
  }

  #send(run: Run, now: number): void {
    this.hold(undefined);
    const position = this.#host.position();
    const cardId = cardsOf(position, run)[0]?.id;
    const sent = this.#sent;
    const hinted = this.#hintFor(run);
    const again =
      !hinted &&
      this.#host.mayAmend() &&
      sent?.result === position &&
      sent.cardId === cardId &&
      now - sent.at < SECOND_THOUGHTS_MS;
    const [move, ...others] = again
      ? sent.choices
      : [
          ...(hinted ? [hinted] : []),
          ...bestCarries(this.#rules, position, run).filter(({ to }) => to !== hinted?.to),
        ];
    if (!move || (again && others.length === 0)) {
      const nowhere = {
        code: again ? 'nowhere-else' : 'nowhere-to-go',
        run: mentionRun(position, run),
      } as const;
      this.#host.complain({ reason: (again ? undefined : this.#whyTooLong(run)) ?? nowhere, run });
      return;
    }
    if (again) this.#host.amend(move);
    else this.#host.play(move);
    this.#sent = { cardId, choices: [...others, move], result: this.#host.position(), at: now };
  }
}
