import { dealPosition } from '../core/deal';
import type { Game } from '../games/catalogue';
import type { Answer } from '../core/question';
import type { DealStore } from '../storage/deal-store';
import { Advisor } from './hint-source';
import type { Dealer } from './deal-queue';
import type { Ask } from './solver-client';

/** A deal that takes longer than this to win is passed over, so that its hints will be quick as well. */
const FIND_MS = 1500;

export const tryDeal = ({ rules }: Game, deal: number, ask: Ask): Promise<Answer | undefined> =>
  ask({
    purpose: 'next deal',
    question: { position: dealPosition(rules, deal), findMs: FIND_MS, shortenMs: 0, grade: true },
  });

/** Keeps the dealer supplied with a deal that is proved winnable. */
export class Scout {
  readonly #game: Game;
  readonly #dealer: Dealer;
  readonly #deals: DealStore;
  readonly #ask: Ask;
  readonly #randomDeal: () => number;
  #searching = false;
  #study: Advisor | undefined;

  constructor(game: Game, dealer: Dealer, deals: DealStore, ask: Ask, randomDeal: () => number) {
    this.#game = game;
    this.#dealer = dealer;
    this.#deals = deals;
    this.#ask = ask;
    this.#randomDeal = randomDeal;
    dealer.onTaken = (): void => {
      this.#study?.dismiss();
      void this.solveAhead();
    };
  }

  /** Resolves when a deal of the chosen grade is ready, or the solver has failed. */
  async solveAhead(): Promise<void> {
    if (this.#searching) return;
    this.#searching = true;
    while (this.#dealer.needsDeal) {
      const deal = this.#randomDeal();
      const answer = await tryDeal(this.#game, deal, this.#ask);
      if (!answer) break;
      const grade = this.#game.grades ? answer.grade : 0;
      if (answer.verdict === 'winnable' && grade !== undefined) this.#dealer.keep(grade, deal);
    }
    this.#searching = false;
    this.#provePar();
  }

  /** Stores the next deal's proved par, so that neither it nor the first hint has to be waited for. */
  #provePar(): void {
    const deal = this.#dealer.ahead;
    if (!this.#game.provesPar || deal === undefined || deal === this.#study?.facts.deal) return;
    const unhurried: Ask = (request) => this.#ask({ ...request, purpose: 'next deal' });
    this.#study?.dismiss();
    this.#study = new Advisor(this.#game, deal, unhurried, this.#deals, () => undefined);
  }
}
