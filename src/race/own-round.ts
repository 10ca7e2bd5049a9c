import { signal } from '@preact/signals-core';
import type { Game } from '../games/catalogue';
import type { MidEnd } from '../play/mid-end';
import type { Racing } from '../play/settings';
import { attemptIn, type Device } from './device';
import type { Entry } from './document';
import { MOST_LINE_MOVES, packLine } from './line-code';
import { entryIn, type Round } from './room';
import { percentDone } from './standings';
import type { Visit } from './visit';
import { outcomeOf } from '../play/record';

/** Tells the other tabs which deal this room has on the table, if any, so that they give no help with it. */
async function noteRacing({ settings, tell, clock }: Device, code: string, race?: Racing): Promise<void> {
  await settings.reload();
  const others = settings.get('racing').filter((other) => other.code !== code && other.until > clock.date());
  await settings.set('racing', race ? [...others, race] : others);
  tell('raced');
}

/** The player's own part in one round: the countdown, the game, and what the room is told of it. */
export class OwnRound {
  readonly game: Game;
  readonly round: Round;
  /** Seconds until the cards are dealt, and then 0. Nothing until the player's game has been read from storage. */
  readonly countdown = signal<number | undefined>(undefined);
  /** There once the cards are dealt. */
  readonly play = signal<MidEnd | undefined>(undefined);
  readonly #device: Device;
  readonly #visit: Visit;
  #opened: MidEnd | undefined;
  #isStopped = false;
  #isClosed = false;

  constructor(device: Device, visit: Visit, game: Game, round: Round) {
    this.game = game;
    this.round = round;
    this.#device = device;
    this.#visit = visit;
    if (!entryIn(visit.member.own, round)) this.#report();
    const race = { code: visit.code, game: game.id, deal: round.deal, until: visit.timesOf(round).ends };
    void noteRacing(device, visit.code, race);
    void attemptIn(device, game, round).then((attempt) => {
      if (this.#isStopped) return;
      this.#opened = device.playInContest(game, attempt, round);
      this.#opened.change.subscribe(this.tick.bind(this));
    });
  }

  /** Whether the player has just won, on a table that is still on show. */
  get isCelebrating(): boolean {
    return this.play.value?.isWon.value === true;
  }

  /** Called when the game changes, and as time passes. */
  tick(): void {
    const play = this.#opened;
    if (!play || this.#isStopped) return;
    const { begins, ends } = this.#visit.timesOf(this.round);
    const { status, endedAt } = play.record.value;
    const now = this.#device.clock.date();
    // The record is saved before the room is told, so it may have ended without the room knowing.
    if (status !== 'playing' && (endedAt ?? 0) < ends)
      this.end(
        status === 'won' ? 'won' : outcomeOf(play.record.value) === 'lost' ? 'gave-up' : 'out-of-time',
      );
    else if (now >= ends || this.#isClosed) this.end('out-of-time');
    else {
      play.noteRace({ until: ends });
      if (!this.play.value) this.countdown.value = Math.max(0, Math.ceil((begins - now) / 1000));
      if (this.countdown.value !== 0) return;
      this.play.value = play;
      this.#report();
    }
  }

  /** The others have ended the round. A win that was made in time still counts. */
  close(): void {
    this.#isClosed = true;
  }

  end(end: NonNullable<Entry['end']>): void {
    if (this.#isStopped) return;
    this.#report(end);
    this.#stop(end === 'gave-up');
  }

  /** For a round that another has followed. */
  abandon(): void {
    this.#stop(false);
  }

  /** For when another tab has taken the game over. */
  release(): void {
    this.#isStopped = true;
    this.#opened?.close();
  }

  /** A game that is not won by now never will be, as a race. */
  #stop(isConceded: boolean): void {
    if (this.#isStopped) return;
    this.#isStopped = true;
    const play = this.#opened;
    if (play && !play.isWon.value) {
      const until = Math.min(this.#device.clock.date(), this.#visit.timesOf(this.round).ends);
      play.noteRace({ until, ...(isConceded && { conceded: true }) });
    }
    play?.abandon();
    void noteRacing(this.#device, this.#visit.code);
  }

  #report(end?: Entry['end']): void {
    const { member } = this.#visit;
    const { rules } = this.game;
    const { round, by, deal, timed } = this.round;
    const play = this.#opened;
    const moves = play?.moves.value ?? 0;
    const percent = play ? percentDone(rules, deal, play.position.value) : 0;
    // A win may be told long after it was made. Asking before any move also fixes when the time began.
    const at = (end === 'won' ? play?.record.value.endedAt : undefined) ?? this.#device.clock.date();
    const seconds = timed ? this.#visit.secondsIn(this.round, at) : undefined;
    const told = entryIn(member.own, this.round);
    if (!end && told?.moves === moves && told.percent === percent) return;
    const line =
      play && end === 'won' && moves <= MOST_LINE_MOVES ? packLine(rules, play.line.value) : undefined;
    const assisted = (end === 'won' && play?.record.value.assisted) || undefined;
    member.report({ round, by, moves, percent, seconds, end, line, assisted });
  }
}
