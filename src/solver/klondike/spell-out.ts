import { goesHome, stepOf } from '../../core/autoplay';
import { carriesOf, liftRefusal, refusal } from '../../core/moves';
import { isEmpty, placeAt, topOf, type Position, type Run } from '../../core/position';
import { USE_STOCK, type Carry, type Move, type Rules } from '../../core/rules';
import { klondike } from '../../games/klondike/family';
import { numberOf } from '../cards';
import { cardIn, TO_HOME } from './board';

/** More uses of the stock than it takes to see every card that it can reach. */
const MOST_USES = 50;

/** Plays the search's moves by the real rules, adding the uses of the stock and the shifts that they stand for. */
class Speller {
  readonly moves: Move[] = [];
  readonly #rules: Rules;
  readonly #autoplay: boolean;
  #position: Position;

  constructor(rules: Rules, position: Position, autoplay: boolean) {
    this.#rules = rules;
    this.#position = position;
    this.#autoplay = autoplay;
  }

  /** Returns whether the line could be followed to its win. */
  follow(line: readonly number[]): boolean {
    line.forEach((move, turn) => {
      if (!this.#rules.isWon(this.#position)) this.#make(move, line.slice(turn + 1));
    });
    return this.#rules.isWon(this.#position);
  }

  /** Does nothing where autoplay has got there first. */
  #make(move: number, later: readonly number[]): void {
    const card = cardIn(move);
    for (let uses = 0; uses < MOST_USES && this.#isBuriedInPack(card); uses++) {
      if (refusal(this.#rules, this.#position, USE_STOCK)) return;
      this.#play(USE_STOCK);
    }
    const { from, count } = this.#find(card);
    const toHome = (move & TO_HOME) !== 0;
    if (toHome && count > 1 && placeAt(this.#position, from).kind === 'pile')
      this.#carry({ from, count: count - 1 }, false, later);
    this.#carry(this.#find(card), toHome, later);
  }

  /** Of two equal parents it takes the one that goes home later, which is the less likely to need a shift. */
  #carry(run: Run, toHome: boolean, later: readonly number[]): void {
    const position = this.#position;
    if (this.#rules.isWon(position) || liftRefusal(this.#rules, position, run) !== undefined) return;
    const leavesAt = ({ to }: Carry): number => {
      const target = placeAt(position, to);
      return isEmpty(target) ? 0 : later.indexOf(numberOf(topOf(target)!) | TO_HOME);
    };
    const [best] = carriesOf(this.#rules, position, run)
      .filter((move) => goesHome(position, move) === toHome)
      .sort((a, b) => leavesAt(b) - leavesAt(a));
    if (best) this.#play(best);
  }

  #isBuriedInPack(card: number): boolean {
    const { from, count } = this.#find(card);
    const { kind } = placeAt(this.#position, from);
    return kind === 'stock' || (kind === 'waste' && count > 1);
  }

  /** The run that starts at a card. */
  #find(card: number): Run {
    const depths = this.#position.map(({ cards }) => cards.findIndex((one) => numberOf(one) === card));
    const from = depths.findIndex((depth) => depth >= 0);
    return { from, count: placeAt(this.#position, from).cards.length - depths[from]! };
  }

  #play(move: Move): void {
    const { moves, reached } = stepOf(this.#rules, this.#position, move, this.#autoplay);
    this.moves.push(...moves);
    this.#position = reached.at(-1)!;
  }
}

/** The game's own moves for a line of the search. They go along with autoplay, unless that spoils the line. */
export function spellOut(position: Position, draw: 1 | 3, line: readonly number[]): Move[] {
  // The passes that are left are in the position, so these rules serve Vegas too.
  const { rules } = klondike.games.find(({ id }) => id === `klondike-${draw}`)!;
  const eager = new Speller(rules, position, true);
  if (eager.follow(line)) return eager.moves;
  const exact = new Speller(rules, position, false);
  exact.follow(line);
  return exact.moves;
}
