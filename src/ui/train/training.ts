import { computed, signal } from '@preact/signals-core';
import type { Mistake, Puzzle, RatedPuzzle, Try } from '../../play/puzzle';
import type { Settings } from '../../play/settings';
import { fits, nearestChoice, type Choice } from '../../puzzles/choice';
import { nextMistake, nextPuzzle } from '../../puzzles/next';
import { ratingsOf } from '../../puzzles/rating';
import { TryLog } from '../../puzzles/try-log';
import type { PuzzleStore } from '../../storage/puzzle-store';
import { chance, clock } from '../shell/device';
import { tell } from '../shell/tabs';

/** The puzzles that there are, and what this player has made of them. */
export class Training {
  readonly tries = signal<readonly Try[]>([]);
  readonly mistakes = signal<readonly Mistake[]>([]);
  readonly rated = computed(() => ratingsOf(this.tries.value));
  readonly shipped: readonly RatedPuzzle[];
  readonly choice = computed(() => nearestChoice(this.shipped, this.#settings.get('puzzles')));
  readonly chosen = computed(() => this.shipped.filter((puzzle) => fits(this.choice.value, puzzle)));
  readonly #settings: Settings;
  readonly #store: PuzzleStore;
  readonly #seen = new Set<string>();
  /** This page's own, which storage may not have yet, or may be refusing. */
  readonly #made = new Map<string, Try>();

  constructor(shipped: readonly RatedPuzzle[], store: PuzzleStore, settings: Settings) {
    this.shipped = shipped;
    this.#settings = settings;
    this.#store = store;
  }

  readonly reload = async (): Promise<void> => {
    const [tries, mistakes] = await Promise.all([this.#store.tries(), this.#store.mistakes()]);
    this.#take(tries);
    this.mistakes.value = mistakes;
  };

  choose(choice: Choice): void {
    void this.#settings.set('puzzles', nearestChoice(this.shipped, choice));
  }

  withId(wanted: string): Puzzle | undefined {
    return [...this.shipped, ...this.mistakes.peek()].find(({ id }) => id === wanted);
  }

  after(last?: Puzzle): Puzzle | undefined {
    const circumstances = {
      tries: this.tries.peek(),
      seen: this.#seen,
      now: clock.date(),
      random: Math.random(),
    };
    const isOwn = last !== undefined && last.rating === undefined;
    return (
      (isOwn ? nextMistake(this.mistakes.peek(), circumstances) : undefined) ??
      nextPuzzle(this.chosen.peek(), circumstances)
    );
  }

  begin(puzzle: Puzzle): TryLog {
    this.#seen.add(puzzle.id);
    const save = (attempt: Try): void => {
      this.#made.set(attempt.id, attempt);
      this.#take(this.tries.peek());
      void this.#store.saveTry(attempt).then(tell.bind(null, 'saved'));
    };
    return new TryLog(puzzle, this.tries.peek(), { id: chance.id, now: clock.date, save });
  }

  #take(stored: readonly Try[]): void {
    const ended = new Set(stored.filter(({ outcome }) => outcome !== 'open').map(({ id }) => id));
    const made = [...this.#made.values()].filter(({ id }) => !ended.has(id));
    this.tries.value = [...stored.filter(({ id }) => ended.has(id) || !this.#made.has(id)), ...made];
  }
}
