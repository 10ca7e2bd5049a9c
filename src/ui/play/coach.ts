import { gameName, type Game } from '../../games/catalogue';
import type { GameRecord } from '../../play/record';
import type { DealStore } from '../../storage/deal-store';
import { raceOn, type SettingsStore } from '../../storage/settings';
import { Advisor } from '../../hints/hint-source';
import { againstPar, parMeaning, parOf, parScore, verdictWord } from '../../hints/par';
import type { Ask } from '../../hints/solver-client';
import { fill, find, onActions } from '../kit/elements';
import type { Messages } from '../kit/notices';
import { puzzleTitle } from '../board/puzzle-name';
import type { Controller } from '../../play/mid-end';
import { Hints, RACED } from '../../hints/hints';
import { Indicator } from '../../hints/indicator';
import { Playback } from '../../hints/solution';
import { PRACTICE } from './review-extras';

export interface CoachParts {
  readonly game: Game;
  readonly controller: Controller;
  readonly messages: Messages;
  readonly settings: SettingsStore;
  readonly deals: DealStore;
  readonly ask: Ask;
}

function helpWords({ origin, assisted }: GameRecord): string {
  if (origin.kind === 'practice') return PRACTICE;
  return assisted ? 'Assisted: the solver helped, here or in a review.' : '';
}

/** Keeps everything that comes from the solver in step with the game on the table. */
export class Coach {
  readonly hints: Hints;
  readonly playback: Playback;
  readonly #parts: CoachParts;
  readonly #indicator: Indicator;
  #advisor: Advisor;

  constructor(parts: CoachParts) {
    const { controller, messages } = parts;
    const advisor = (): Advisor => this.#advisor;
    this.#parts = parts;
    this.#advisor = this.#adviseOn(controller.live.session.record.deal);
    this.#indicator = new Indicator(controller, messages);
    this.hints = new Hints(controller, messages, advisor, () => this.#isRaced);
    this.playback = new Playback(controller, messages, this.hints, advisor);
    const { step, stop, togglePause } = this.playback;
    onActions({
      hint: () => void this.hints.hint(),
      solution: () => void this.playback.start(),
      pause: togglePause,
      step,
      stop,
    });
    controller.follow(this.#follow.bind(this));
  }

  updateIndicator(): void {
    void this.#indicator.update(this.#parts.settings.values.indicator && !this.#isRaced, this.#advisor);
  }

  /** For when another tab has begun a race or ended one. */
  async catchUpWithRaces(): Promise<void> {
    await this.#parts.settings.reload('racing');
    this.updateIndicator();
    this.#showFacts();
  }

  /** While the player races this deal in a room, the solver says nothing about it here either. */
  get #isRaced(): boolean {
    const { settings, controller } = this.#parts;
    return raceOn(settings.values, controller.live.session.record, Date.now()) !== undefined;
  }

  #adviseOn(deal: number): Advisor {
    const { game, ask, deals, messages, controller } = this.#parts;
    messages.clear('dead deal');
    const advisor = new Advisor(game, deal, ask, deals, () => {
      this.#showFacts();
      this.#indicator.catchUp(advisor);
      if (advisor.facts.verdict !== 'unwinnable') return;
      const text = `Deal ${deal} cannot be won. The solver has tried every possibility.`;
      messages.show('dead deal', { text, actions: { 'New game': controller.newGame } });
    });
    return advisor;
  }

  #follow(): void {
    const { deal } = this.#parts.controller.live.session.record;
    if (deal !== this.#advisor.facts.deal) {
      this.#advisor.dismiss();
      this.#advisor = this.#adviseOn(deal);
    }
    this.#advisor.follow(this.#parts.controller.live.session.line.positions);
    this.hints.reset();
    this.playback.reset();
    this.updateIndicator();
    this.#showFacts();
  }

  #showFacts(): void {
    const { game, controller } = this.#parts;
    const { facts } = this.#advisor;
    const { isWon, line, position, record } = controller.live.session;
    const par = parOf(game, record.origin, facts);
    const name = puzzleTitle(record);
    const grade = facts.grade === null ? undefined : game.grades?.[facts.grade];
    const parted = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(' · ');
    fill(document, {
      'short-name': parted(game.variant?.label, grade, name),
      'full-name': parted(gameName(game), grade, name),
      // The word is about the deal, but would be read as being about a position that is known to be lost.
      verdict:
        facts.verdict === 'winnable' && this.#advisor.known(position).verdict === 'unwinnable'
          ? ''
          : verdictWord(par),
      'par-meaning': parMeaning(game, par),
      assisted: helpWords(record),
      'against-par': isWon ? againstPar(game, par, line.moves.length, record.assisted) : '',
      ...parScore(game, par),
      ...(this.#isRaced && { par: '–', 'par-meaning': RACED, 'against-par': '' }),
    });
    const triumph = par.verdict === 'winnable' && line.moves.length < par.moves + Number(par.optimal);
    find('#result', HTMLElement).classList.toggle(
      'triumph',
      isWon && triumph && !this.#isRaced && !record.assisted,
    );
  }
}
