import { computed, signal, type Signal } from '@preact/signals-core';
import type { MidEnd } from '../play/mid-end';
import { believe, mergeWins, type Challenge, type Win } from './challenge';
import type { Device } from './device';
import { namesApart } from './name';
import { ownWin, renamedAsIn, underOneTag, withOwnWin, type ClaimStore, type Sender } from './own-win';
import { percentDone, rank, type Row } from './standings';

/** A link's deal in play, beside the results in that link and in any earlier one for the same deal. */
export class ChallengeGame {
  readonly play: MidEnd;
  /** Each player's best, fewest moves first. */
  readonly wins: Signal<readonly Win[]>;
  /** The win on the table, else the player's best. */
  readonly ownWin = computed(() => this.#winOnTable.value ?? this.wins.value.find(this.#isOwn));
  readonly hasWon = computed(() => this.wins.value.some(this.#isOwn));
  /** The wins, and the attempt on the table until it is one of them. */
  readonly rows = computed(() => rank([...this.#finishedRows(), ...this.#attemptRows()]));
  readonly #sender: Sender;
  readonly #winOnTable = signal<Win | undefined>(undefined);

  private constructor(
    play: MidEnd,
    wins: readonly Win[],
    sender: Sender,
    keep: (wins: readonly Win[]) => Promise<void>,
  ) {
    this.play = play;
    this.wins = signal(wins);
    this.#sender = sender;
    play.isWon.subscribe(() => {
      this.signWin();
      if (this.#winOnTable.value) void keep(this.wins.value);
    });
  }

  static async open(
    device: Device,
    store: ClaimStore,
    sender: Sender,
    { game, deal, wins: linked }: Challenge,
  ): Promise<ChallengeGame> {
    const keep = (wins: readonly Win[]): Promise<void> =>
      store.put({ game: game.id, deal, claims: [...wins] });
    const stored = believe(game, deal, await store.get(game.id, deal));
    const wins = mergeWins(
      underOneTag([...renamedAsIn(linked, stored), ...linked], device.settings),
      device.settings.get('playerTag'),
    );
    await keep(wins);
    const attempt = await device.attemptsAt(game).ofDeal(deal, { kind: 'challenge' });
    return new ChallengeGame(device.playInContest(game, attempt, { undo: true }), wins, sender, keep);
  }

  /** Puts the win on the table among the others, under the name that the player has now. */
  signWin(): void {
    const { game, isWon, line, record } = this.play;
    const own = isWon.value
      ? ownWin(game, { line: line.value, record: record.value }, this.#sender)
      : undefined;
    this.#winOnTable.value = own;
    if (own) this.wins.value = withOwnWin(this.wins.value, own);
  }

  readonly #isOwn = (win: Win): boolean => {
    const { settings } = this.#sender;
    const own = this.wins.value.filter(({ tag }) => tag === settings.get('playerTag'));
    return win === (own.find(({ name }) => name === settings.get('playerName')) ?? own[0]);
  };

  #finishedRows(): Row[] {
    const apart = namesApart();
    return this.wins.value.map((win) => ({
      id: win.tag,
      name: this.#isOwn(win) ? win.name : apart(win.name),
      state: 'finished',
      moves: win.moves,
      percent: 100,
      line: win.line,
      isOwn: this.#isOwn(win),
      remark: win.assisted ? 'assisted' : undefined,
    }));
  }

  #attemptRows(): Row[] {
    const { game, deal, position, moves, isWon } = this.play;
    const percent = percentDone(game.rules, deal.value, position.value);
    return isWon.value
      ? []
      : [{ id: '', name: '', state: 'playing', moves: moves.value, percent, isOwn: true }];
  }
}
