import { computed } from '@preact/signals-core';
import type { Game } from '../games/catalogue';
import { poolOf } from '../games/pools';
import type { Settings } from '../play/settings';

/** Has a deal ready for New game at all times: one that the solver proved ahead, else one from the pool. */
export class DealQueue {
  readonly game: Game;
  /** The proved deal that waits for the chosen grade. */
  readonly ahead = computed(() => this.#settings.get('dealsAhead')[this.#keyOf(this.#grade)] ?? undefined);
  readonly needsDeal = computed(() => !this.#settings.get('anyDeal') && this.ahead.value === undefined);
  readonly #settings: Settings;
  readonly #randomDeal: () => number;
  #poolCursor: number;

  constructor(game: Game, settings: Settings, randomDeal: () => number) {
    this.game = game;
    this.#settings = settings;
    this.#randomDeal = randomDeal;
    this.#poolCursor = randomDeal();
  }

  readonly take = (): number => {
    if (this.#settings.get('anyDeal')) return this.#randomDeal();
    const pool = poolOf(this.game.id, this.#grade);
    const deal = this.ahead.value ?? pool[this.#poolCursor++ % pool.length];
    if (deal === undefined) throw new Error(`There is no pool of deals for ${this.game.id}.`);
    this.put(this.#grade, null);
    return deal;
  };

  put(grade: number, deal: number | null): void {
    void this.#settings.set('dealsAhead', {
      ...this.#settings.get('dealsAhead'),
      [this.#keyOf(grade)]: deal,
    });
  }

  get #grade(): number {
    return Math.min(this.#settings.get('grade'), (this.game.grades?.length ?? 1) - 1);
  }

  #keyOf(grade: number): string {
    return `${this.game.id} ${grade}`;
  }
}
