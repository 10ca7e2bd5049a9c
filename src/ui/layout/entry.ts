import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals-core';
import { dealPosition, hasDeal } from '../../core/deal';
import type { LayoutProblem } from '../../core/forms/problem';
import { codeOf, recyclesIn } from '../../core/layout';
import type { Position } from '../../core/position';
import { fail, ok, type Result } from '../../core/result';
import { gameWithId, HOME_GAME, type Game } from '../../games/catalogue';
import {
  canBeTapped,
  cursorOf,
  draftOf,
  formatDraft,
  parseDraft,
  positionOfDraft,
  type Draft,
  type Slot,
  type Way,
} from '../../play/draft';
import { choose } from '../kit/choices';

type Choices = Signal<Readonly<Record<'game' | 'order' | 'pass', string>>>;

/** What the page holds: the chosen game, and the cards that were tapped in or pasted. */
export class Entry {
  readonly game: ReadonlySignal<Game>;
  readonly way: ReadonlySignal<Way>;
  readonly isTapped: ReadonlySignal<boolean>;
  readonly draft: Signal<Draft>;
  readonly cursor: ReadonlySignal<Slot>;
  readonly position: ReadonlySignal<Result<Position, LayoutProblem>>;
  /** The drafts that Undo goes back to. */
  readonly earlier = signal<readonly Draft[]>([]);
  readonly #choices: Choices;
  /** The code of what was pasted for a game whose cards cannot be tapped in. */
  readonly #pasted: Signal<string>;

  constructor(choices: Choices, fragment: string) {
    this.#choices = choices;
    this.#pasted = signal(new URLSearchParams(fragment).get('board') ?? '');
    this.draft = signal(parseDraft(fragment));
    this.game = computed(() => gameWithId(choices.value.game) ?? HOME_GAME);
    this.way = computed(() => choices.value.order as Way);
    this.isTapped = computed(() => canBeTapped(this.game.value.rules));
    this.cursor = computed(() => cursorOf(this.game.value.rules, this.draft.value, this.way.value));
    this.position = computed(() => this.#read());
    // A slot belongs to one game's table, and a new order starts from its own first gap.
    const forgetSlot = ({ cards }: Draft): Draft => ({ cards });
    computed(() => this.game.value.id + this.way.value).subscribe(() => {
      this.draft.value = forgetSlot(this.draft.peek());
      this.earlier.value = this.earlier.peek().map(forgetSlot);
    });
  }

  /** All of it, for the address. */
  get fragment(): string {
    const pasted = this.#pasted.value && `board=${encodeURIComponent(this.#pasted.value)}`;
    return [formatDraft(this.draft.value), pasted].filter(Boolean).join('&');
  }

  change(next: Draft): void {
    if (next === this.draft.value) return;
    this.earlier.value = [...this.earlier.value, this.draft.value];
    this.draft.value = next;
  }

  undo(): void {
    this.draft.value = this.earlier.value.at(-1) ?? this.draft.value;
    this.earlier.value = this.earlier.value.slice(0, -1);
  }

  pick(at: Slot): void {
    this.draft.value = { ...this.draft.value, at, isPicked: true };
  }

  take(position: Position): void {
    const { rules } = this.game.value;
    batch(() => {
      if (!this.isTapped.value) this.#pasted.value = codeOf(rules, position);
      else {
        this.change(draftOf(rules, position));
        choose(this.#choices, { pass: String(1 + recyclesIn(rules, position)) });
      }
    });
  }

  #read(): Result<Position, LayoutProblem> {
    const [{ rules }, code] = [this.game.value, this.#pasted.value];
    if (!this.isTapped.value)
      return hasDeal(rules, code) ? ok(dealPosition(rules, code)) : fail({ code: 'no-layout' });
    if (formatDraft(this.draft.value) === '') return fail({ code: 'no-layout' });
    return positionOfDraft(
      rules,
      this.draft.value,
      hasPasses(this.game.value) ? Number(this.#choices.value.pass) : 1,
    );
  }
}

/** Whether it matters which pass through the stock it is. */
export const hasPasses = ({ declared: { stock } }: Game): boolean =>
  stock?.feeds === 'waste' && (stock.passes ?? 1) > 1;
