import { dealPosition } from '../../core/deal';
import type { Game } from '../../games/catalogue';
import pools from '../../games/pools.json';
import type { DealStore } from '../../storage/deal-store';
import type { SettingsStore } from '../../storage/settings';
import { Advisor } from './advisor';
import type { Ask } from './solver-client';

const POOLS: Readonly<Record<string, readonly (readonly number[])[]>> = pools;

/** A deal that takes longer than this to win is passed over, so that its hints will be quick as well. */
const FIND_MS = 1500;

/** Chooses the deal for New game at once: one that the solver proved ahead of time, else one from the pool. */
export class Dealer {
  readonly #game: Game;
  readonly #settings: SettingsStore;
  readonly #ask: Ask;
  readonly #randomDeal: () => number;
  #poolCursor: number;
  #searching = false;
  readonly #deals: DealStore;
  #study: Advisor | undefined;

  constructor(game: Game, settings: SettingsStore, deals: DealStore, ask: Ask, randomDeal: () => number) {
    this.#game = game;
    this.#settings = settings;
    this.#deals = deals;
    this.#ask = ask;
    this.#randomDeal = randomDeal;
    this.#poolCursor = randomDeal();
  }

  readonly take = (): number => {
    if (this.#settings.values.anyDeal) return this.#randomDeal();
    const pool = POOLS[this.#game.id]?.[this.#grade];
    const deal = this.#ahead ?? pool?.[this.#poolCursor++ % pool.length];
    if (deal === undefined) throw new Error(`There is no pool of deals for ${this.#game.id}.`);
    this.#study?.dismiss();
    this.#keep(this.#grade, null);
    void this.solveAhead();
    return deal;
  };

  /** Resolves when a deal of the chosen grade is ready, or the solver has failed. */
  async solveAhead(): Promise<void> {
    if (this.#searching) return;
    this.#searching = true;
    while (!this.#settings.values.anyDeal && this.#ahead === undefined) {
      const deal = this.#randomDeal();
      const question = {
        position: dealPosition(this.#game.rules, deal),
        findMs: FIND_MS,
        shortenMs: 0,
        grade: true,
      };
      const answer = await this.#ask({ purpose: 'next deal', question });
      if (!answer) break;
      const grade = this.#game.grades ? answer.grade : 0;
      if (answer.verdict === 'winnable' && grade !== undefined) this.#keep(grade, deal);
    }
    this.#searching = false;
    this.#provePar();
  }

  /** Stores the next deal's proved par, so that neither it nor the first hint has to be waited for. */
  #provePar(): void {
    const deal = this.#ahead;
    if (!this.#game.provesPar || deal === undefined || deal === this.#study?.facts.deal) return;
    const unhurried: Ask = (request) => this.#ask({ ...request, purpose: 'next deal' });
    this.#study?.dismiss();
    this.#study = new Advisor(this.#game, deal, unhurried, this.#deals, () => undefined);
  }

  get #grade(): number {
    return Math.min(this.#settings.values.grade, (this.#game.grades?.length ?? 1) - 1);
  }

  get #ahead(): number | undefined {
    return this.#settings.values.dealsAhead[`${this.#game.id} ${this.#grade}`] ?? undefined;
  }

  #keep(grade: number, deal: number | null): void {
    this.#settings.set('dealsAhead', {
      ...this.#settings.values.dealsAhead,
      [`${this.#game.id} ${grade}`]: deal,
    });
  }
}
