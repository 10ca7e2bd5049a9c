import type { Game } from '../games/catalogue';
import { poolOf } from '../games/pools';
import type { SettingsStore } from '../storage/settings';

/** Chooses the deal for New game at once: one that the solver proved ahead of time, else one from the pool. */
export class Dealer {
  onTaken: (() => void) | undefined;
  readonly #game: Game;
  readonly #settings: SettingsStore;
  readonly #randomDeal: () => number;
  #poolCursor: number;

  constructor(game: Game, settings: SettingsStore, randomDeal: () => number) {
    this.#game = game;
    this.#settings = settings;
    this.#randomDeal = randomDeal;
    this.#poolCursor = randomDeal();
  }

  readonly take = (): number => {
    if (this.#settings.values.anyDeal) return this.#randomDeal();
    const pool = poolOf(this.#game.id, this.#grade);
    const deal = this.ahead ?? pool[this.#poolCursor++ % pool.length];
    if (deal === undefined) throw new Error(`There is no pool of deals for ${this.#game.id}.`);
    this.keep(this.#grade, null);
    this.onTaken?.();
    return deal;
  };

  /** The proved deal that waits for the chosen grade. */
  get ahead(): number | undefined {
    return this.#settings.values.dealsAhead[`${this.#game.id} ${this.#grade}`] ?? undefined;
  }

  get needsDeal(): boolean {
    return !this.#settings.values.anyDeal && this.ahead === undefined;
  }

  keep(grade: number, deal: number | null): void {
    this.#settings.set('dealsAhead', {
      ...this.#settings.values.dealsAhead,
      [`${this.#game.id} ${grade}`]: deal,
    });
  }

  get #grade(): number {
    return Math.min(this.#settings.values.grade, (this.#game.grades?.length ?? 1) - 1);
  }
}
