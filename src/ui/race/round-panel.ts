import { ordinal, plural } from '../../core/words';
import { gameName, type Game } from '../../games/catalogue';
import { FREE_PLAY } from '../../play/record';
import { gameOf, isOver, type Round } from '../../race/room';
import { DealStore } from '../../storage/deal-store';
import { formatAddress } from '../shell/addresses';
import { Advisor } from '../../hints/hint-source';
import { parMeaning, parOf } from '../../hints/par';
import { SolverClient } from '../../hints/solver-client';
import { buttonsFor, cloneTemplate, fill, find, onActions } from '../kit/elements';
import { storedReviewAddress } from '../shell/review-address';
import type { RacePage } from './page';
import { gameOfRound } from '../../race/own-round';
import { leadersOf, type Row } from './standings-list';
import { keyOf } from '../../race/visit';

const METALS = ['gold', 'silver', 'bronze'];

export function headline(round: Round, rows: readonly Row[]): string {
  const leaders = leadersOf(rows);
  if (isOver(round))
    return leaders
      ? `${leaders.names} ${leaders.isPlural ? 'win' : 'wins'} with ${leaders.moves}`
      : 'Nobody finished';
  const waiting = plural(rows.filter(({ state }) => state === 'playing').length, 'player');
  return rows.some(({ isOwn }) => isOwn) ? `Waiting for ${waiting}` : 'You are watching';
}

function stepFor(metal: string, index: number, rows: readonly Row[]): HTMLElement[] {
  const placed = rows.filter(({ place }) => place === index + 1);
  if (!placed[0]) return [];
  const step = cloneTemplate('step');
  step.dataset['metal'] = metal;
  fill(step, { place: ordinal(index + 1), count: plural(placed[0].moves, 'move') });
  const names = placed.map(({ name }) => Object.assign(document.createElement('bdi'), { textContent: name }));
  find('strong', HTMLElement, step).append(...names);
  return [step];
}

/** The latest round as those who are not at the table see it: live while it lasts, and then with its podium. */
export class RoundPanel {
  readonly #page: RacePage;
  #studied: string | undefined;
  #solver: SolverClient | undefined;
  #shown = '';
  #won: Round | undefined;

  constructor(page: RacePage) {
    this.#page = page;
    onActions({ challenge: () => void this.#challenge() });
  }

  show(round: Round | undefined, rows: readonly Row[], isDone: boolean): void {
    find('#round', HTMLElement).hidden = !round;
    const game = round && gameOf(round);
    if (this.#studied && (!round || this.#studied !== keyOf(round))) this.#forgetPar();
    if (!round) return;
    this.#won = rows.some(({ isOwn, place }) => isOwn && place) ? round : undefined;
    for (const button of buttonsFor('challenge')) button.hidden = !this.#won;
    const title = headline(round, rows);
    fill(document, {
      headline: title,
      'round-name': `Round ${round.round} · ${game ? gameName(game) : round.game}`,
    });
    find('#time-note', HTMLElement).hidden = isOver(round);
    find('#place-note', HTMLElement).hidden = isOver(round) || !this.#won;
    const steps = isOver(round) ? rows.filter(({ place }) => place) : [];
    const state = JSON.stringify([title, steps]);
    if (state !== this.#shown) {
      find('#podium', HTMLElement).replaceChildren(
        ...METALS.flatMap((metal, index) => stepFor(metal, index, steps)),
      );
      if (isOver(round) && this.#shown) this.#page.messages.addAnnouncement(`${title}.`);
    }
    this.#shown = state;
    if (game && isDone && !this.#studied) this.#showPar(game, round);
  }

  async #challenge(): Promise<void> {
    const game = this.#won && gameOf(this.#won);
    if (!this.#won || !game) return;
    const { session } = await gameOfRound(this.#page, game, this.#won);
    if (session.isWon) await this.#page.challengeSheet.openFor(game, session);
    else this.#page.messages.say('That game could not be saved, so there is no link for it.');
  }

  /** This also stores the par, for the statistics. */
  #showPar(game: Game, round: Round): void {
    const solver = (this.#solver = new SolverClient(game.id));
    const link = find('#afterwards a', HTMLAnchorElement);
    this.#studied = keyOf(round);
    solver.pause(false);
    const advisor = new Advisor(game, round.deal, solver.ask, new DealStore(this.#page.database), () => {
      if (advisor.facts.settled)
        fill(document, { 'par-meaning': parMeaning(game, parOf(game, FREE_PLAY, advisor.facts)) });
    });
    void advisor.studied.then(solver.pause.bind(solver, true));
    link.href = formatAddress(game, { deal: round.deal });
    link.textContent = `Play deal ${round.deal} by yourself`;
    find('#afterwards', HTMLElement).hidden = false;
    void this.#offerReview(game, round);
  }

  /** The standings have only the wins, and a game that was not won is the one worth going over. */
  async #offerReview(game: Game, round: Round): Promise<void> {
    const link = find('#own-review', HTMLAnchorElement);
    const { session, slot } = await gameOfRound(this.#page, game, round);
    link.hidden = session.record.cursor === 0 || this.#won !== undefined || this.#studied !== keyOf(round);
    link.href = storedReviewAddress(slot.id);
  }

  #forgetPar(): void {
    this.#solver?.pause(true);
    this.#studied = undefined;
    fill(document, { 'par-meaning': '' });
    for (const part of ['#afterwards', '#own-review']) find(part, HTMLElement).hidden = true;
  }
}
