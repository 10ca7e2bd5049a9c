import type { Game } from '../games/catalogue';
import type { Entry } from './document';
import { MOST_LINE_MOVES, packLine } from './line-code';
import { entryIn, type Round } from './room';
import { percentDone } from './standings';
import type { Racing } from '../storage/settings';
import { fill } from '../ui/kit/elements';
import type { LiveGame } from '../play/attempts';
import type { Controller } from '../play/mid-end';
import type { ContestTable } from '../ui/race/contest-table';
import type { RacePage } from '../ui/race/page';
import type { Visit } from './visit';

/** Tells the other tabs which deal this room has on the table, if any, so that they give no help with it. */
async function noteRacing({ settings, tell }: RacePage, code: string, race?: Racing): Promise<void> {
  await settings.reload('racing');
  const others = settings.values.racing.filter((other) => other.code !== code && other.until > Date.now());
  settings.set('racing', race ? [...others, race] : others, tell.bind(null, 'raced'));
}

export const gameOfRound = ({ shelfFor }: RacePage, game: Game, { deal, roster }: Round): Promise<LiveGame> =>
  shelfFor(game).ofDeal(deal, { kind: 'race', players: roster.length });

/** The player's own part in one round: the countdown, the game, and what the room is told of it. */
export class Runner {
  readonly round: Round;
  readonly #page: RacePage;
  readonly #visit: Visit;
  readonly #table: ContestTable;
  readonly #game: Game;
  #opened: LiveGame | undefined;
  #controller: Controller | undefined;
  #isPrepared = false;
  #isStopped = false;

  constructor(page: RacePage, visit: Visit, table: ContestTable, game: Game, round: Round) {
    this.round = round;
    this.#page = page;
    this.#visit = visit;
    this.#table = table;
    this.#game = game;
    if (!entryIn(visit.member.own, round)) this.#report();
    const race = { code: visit.code, game: game.id, deal: round.deal, until: visit.timesOf(round).ends };
    void noteRacing(page, visit.code, race);
    void gameOfRound(page, game, round).then((live) => {
      this.#opened = live;
      this.tick();
    });
  }

  /** Whether the player has just won, on a table that is still on show. */
  get isCelebrating(): boolean {
    return this.#controller?.live.session.isWon === true;
  }

  /** Once the game is on the table, the controller may take another tab's later copy of it. */
  get #live(): LiveGame | undefined {
    return this.#controller?.live ?? this.#opened;
  }

  tick(): void {
    const live = this.#live;
    if (!live || this.#isStopped) return;
    const { begins, ends } = this.#visit.timesOf(this.round);
    const { status, endedAt } = live.session.record;
    const now = Date.now();
    // The record is saved before the room is told, so it may have ended without the room knowing.
    if (status !== 'playing' && (endedAt ?? 0) <= ends) this.end(status === 'won' ? 'won' : 'gave-up');
    else if (now >= ends) this.end('out-of-time');
    else if (this.#controller) this.#report();
    else this.#countDown(live, begins - now);
  }

  end(end: NonNullable<Entry['end']>): void {
    if (this.#isStopped) return;
    this.#report(end);
    this.abandon();
  }

  /** A game that was not finished goes into the history as given up. */
  abandon(): void {
    if (this.#isStopped) return;
    this.#isStopped = true;
    const live = this.#live;
    if (live?.session.canGiveUp) {
      live.session.giveUp();
      void live.slot.saveChange(live.session.record).then(this.#page.tell.bind(null, 'saved'));
    }
    void noteRacing(this.#page, this.#visit.code);
  }

  /** For when another tab has taken the game over. */
  release(): void {
    this.#isStopped = true;
    this.#controller?.setHidden(true);
  }

  #countDown(live: LiveGame, ms: number): void {
    if (!this.#isPrepared) this.#table.prepare(this.#game);
    this.#isPrepared = true;
    fill(document, { countdown: ms > 0 ? Math.ceil(ms / 1000) : '' });
    if (ms > 0) return;
    this.#controller = this.#table.deal(this.#game, live, this.round.undo);
    this.#controller.follow(this.tick.bind(this));
  }

  #report(end?: Entry['end']): void {
    const { member } = this.#visit;
    const { rules } = this.#game;
    const { round, by, deal } = this.round;
    const session = this.#live?.session;
    const moves = session?.line.moves.length ?? 0;
    const percent = session ? percentDone(rules, deal, session.position) : 0;
    const told = entryIn(member.own, this.round);
    if (!end && told?.moves === moves && told.percent === percent) return;
    const line =
      session && end === 'won' && moves <= MOST_LINE_MOVES ? packLine(rules, session.line) : undefined;
    member.report({ round, by, moves, percent, end, line });
  }
}
