import { topOf, type Position } from '../../core/position';
import { carry, type Move } from '../../core/rules';
import { ALL_HOME, cardsAway, goesOn, heightOf, numberOf, oneMoreOf, rankOf, suitOf } from '../cards';
import { countOf, packMove, sourceOf, targetOf, type Children, type CostedSpace } from '../search/space';
import { Board, CELLS, FIRST_PILE, HOME, PLACES, WORDS } from './board';
import { PileScores } from './piles';
import type { Weights } from './weights';

/** The one move from a table that autoplay has cleared. */
const NOTHING = packMove(HOME, HOME, 0);

/** How many cards are home although a card of the other colour might still have wanted to lie on them. */
function leadOf(homes: number): number {
  let lead = 0;
  for (let suit = 0; suit < 4; suit++)
    lead += Math.max(
      0,
      heightOf(homes, suit) - 2 - Math.min(heightOf(homes, suit ^ 2), heightOf(homes, suit ^ 3)),
    );
  return lead;
}

/** FreeCell with every move, each followed by autoplay, which never spoils a win or lengthens one. */
export class FreeCellSpace implements CostedSpace {
  readonly words = WORDS;
  readonly bytes = 0;
  readonly #position: Position;
  readonly #weights: Weights;
  readonly #mostDetours: number;
  readonly #cells: number;
  readonly #board = new Board();
  readonly #piles: PileScores;
  readonly #run = new Uint8Array(16);

  constructor(position: Position, weights: Weights, limit = Infinity, cells = CELLS) {
    this.#cells = cells;
    this.#position = position;
    this.#weights = weights;
    this.#mostDetours = limit - 1 - cardsAway(position);
    this.#piles = new PileScores(weights);
  }

  pack(position: Position, into: Int32Array, at: number): void {
    this.#board.lay(position);
    this.#board.save(into, at);
  }

  apply(states: Int32Array, at: number, move: number, into: Int32Array, intoAt: number): void {
    this.#board.load(states, at);
    this.#board.play(move);
    this.#board.save(into, intoAt);
  }

  expand(states: Int32Array, at: number, children: Children): void {
    const board = this.#board;
    const piles = this.#piles;
    const weights = this.#weights;
    const run = this.#run;
    const { tops, under } = board;
    const { scores, blockers } = piles;
    board.load(states, at);
    piles.read(board);
    children.count = 0;
    if (board.homes === ALL_HOME) children.add(NOTHING, 0);
    const { homes } = board;
    const ahead = weights.ahead * leadOf(homes);
    let score = 1 + weights.detour * board.detours + ahead;
    let blocked = 0;
    let freeCells = 0;
    let freePiles = 0;
    let freeCell = -1;
    let freePile = -1;
    /** A bit for each kind that some pile would take. */
    let wanted = 0;
    for (let cell = this.#cells - 1; cell >= 0; cell--) {
      if (tops[cell] !== 0) score += this.#inCell(tops[cell]!, homes);
      else {
        freeCell = cell;
        freeCells++;
      }
    }
    for (let pile = PLACES - 1; pile >= FIRST_PILE; pile--) {
      const top = tops[pile]!;
      score += scores[top]!;
      blocked += blockers[top]!;
      if (top !== 0) wanted |= 1 << ((top >> 1) - 2);
      else {
        freePile = pile;
        freePiles++;
      }
    }
    const mayDetour = board.detours < this.#mostDetours;
    const longest = mayDetour ? (freeCells + 1) << freePiles : 1;

    for (let from = 0; from < PLACES; from++) {
      const isCell = from < CELLS;
      const top = tops[from]!;
      for (let count = 1, head = top; head !== 0 && count <= longest; count++) {
        const below = isCell ? 0 : under[head]!;
        run[count - 1] = head;
        // The table once the cards are lifted.
        const splits = goesOn(head, below);
        let left = score - (isCell ? this.#inCell(head, homes) : scores[top]! - scores[below]!);
        if (splits) left += rankOf(below) === heightOf(homes, suitOf(below)) + 1 ? 0 : weights.split;
        else if (below !== 0 && !((wanted >> (piles.heads[below]! >> 1)) & 1))
          left += weights.uncoversHomeless;
        const leftBlocked = isCell ? blocked : blocked - blockers[top]! + blockers[below]!;
        const room = freeCells + freePiles + (below === 0 ? 1 : 0);
        if (count === 1 && rankOf(head) === heightOf(homes, suitOf(head)) + 1) {
          const lead = weights.ahead * leadOf(homes + oneMoreOf(suitOf(head))) - ahead;
          this.#offer(children, packMove(from, HOME, 1), left + lead, leftBlocked, room);
        }
        if (!mayDetour) break;
        const mayFill = freePile >= 0 && (isCell || below !== 0) && count <= longest >> 1;
        for (let to = FIRST_PILE; to < PLACES && (mayFill || (wanted >> (head >> 1)) & 1); to++) {
          const parent = tops[to]!;
          if (to === freePile ? !mayFill : !goesOn(head, parent)) continue;
          const row = piles.land(parent, run, count);
          this.#offer(
            children,
            packMove(from, to, count),
            left + weights.detour + scores[row]! - scores[parent]!,
            leftBlocked + blockers[row]! - blockers[parent]!,
            parent === 0 ? room - 1 : room,
          );
        }
        if (count === 1 && !isCell && freeCell >= 0)
          this.#offer(
            children,
            packMove(from, freeCell, 1),
            left + weights.detour + this.#inCell(head, homes),
            leftBlocked,
            room - 1,
          );
        head = splits ? below : 0;
      }
    }
  }

  spellOut(line: readonly number[]): Move[] {
    const board = new Board();
    const moves: Move[] = [];
    // Each ace takes the first empty foundation.
    const suits = this.#position.slice(HOME, FIRST_PILE).map((foundation) => {
      const top = topOf(foundation);
      return top && suitOf(numberOf(top));
    });
    board.onMove = (move, card): void => {
      const goesHome = targetOf(move) === HOME;
      if (goesHome && rankOf(card) === 1) suits[suits.indexOf(undefined)] = suitOf(card);
      const to = goesHome ? HOME + suits.indexOf(suitOf(card)) : targetOf(move);
      moves.push(carry({ from: sourceOf(move), count: countOf(move) }, to));
    };
    board.lay(this.#position);
    for (const move of line) if (move !== NOTHING) board.play(move);
    return moves;
  }

  #inCell(card: number, homes: number): number {
    const weights = this.#weights;
    return (
      weights.card +
      weights.cell +
      ((weights.waitInCell * (rankOf(card) - heightOf(homes, suitOf(card)))) >> 2)
    );
  }

  #offer(children: Children, move: number, score: number, blockers: number, room: number): void {
    const cramp = room === 0 ? this.#weights.noRoom : room === 1 ? this.#weights.littleRoom : 0;
    children.add(move, blockers === 0 ? 0 : score + cramp);
  }
}
