import { batch, computed } from '@preact/signals-core';
import type { Game } from '../games/catalogue';
import { poolIn, type Pools } from '../games/pools';
import type { Settings } from '../play/settings';

/** The one that is chosen for new games, as an index into the game's grades. Simple mode has only easy deals. */
export function gradeOf({ id, grades }: Game, settings: Settings): number {
  const chosen = settings.get('grades')[id] ?? 1;
  return settings.get('simple') ? 0 : Math.min(chosen, grades.length - 1);
}

export function chooseGrade({ id }: Game, grade: number, settings: Settings): void {
  batch(() => {
    void settings.set('grades', { ...settings.get('grades'), [id]: grade });
    // Only a deal that can be won has a grade.
    void settings.set('anyDeal', false);
  });
}

/** Has a deal ready for New game at all times: one that the solver proved ahead, else one from the pool. */
export class DealQueue {
  readonly game: Game;
  /** The proved deal that waits for the chosen grade. */
  readonly ahead = computed(() => this.#settings.get('dealsAhead')[this.#keyOf(this.grade)] ?? undefined);
  readonly needsDeal = computed(() => !this.#takesAny && this.ahead.value === undefined);
  readonly #settings: Settings;
  readonly #randomDeal: () => number;
  readonly #pools: Pools;
  #poolCursor: number;

  constructor(game: Game, pools: Pools, settings: Settings, randomDeal: () => number) {
    this.#pools = pools;
    this.game = game;
    this.#settings = settings;
    this.#randomDeal = randomDeal;
    this.#poolCursor = randomDeal();
  }

  get grade(): number {
    return gradeOf(this.game, this.#settings);
  }

  get #takesAny(): boolean {
    return !this.game.family.levels || (this.#settings.get('anyDeal') && !this.#settings.get('simple'));
  }

  choose(grade: number): void {
    chooseGrade(this.game, grade, this.#settings);
  }

  readonly take = (): number => {
    if (this.#takesAny) return this.#randomDeal();
    const pool = poolIn(this.#pools, this.game.id, this.grade);
    const deal = this.ahead.value ?? pool[this.#poolCursor++ % pool.length];
    if (deal === undefined) throw new Error(`There is no pool of deals for ${this.game.id}.`);
    this.put(this.grade, null);
    return deal;
  };

  put(grade: number, deal: number | null): void {
    void this.#settings.set('dealsAhead', {
      ...this.#settings.get('dealsAhead'),
      [this.#keyOf(grade)]: deal,
    });
  }

  /** By the grade's name, since earlier releases kept ungraded deals under the number 0. */
  #keyOf(grade: number): string {
    return [this.game.id, this.game.grades[grade]].join(' ');
  }
}
