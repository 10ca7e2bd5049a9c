import { KING } from '../../core/card';
import type { Sight } from '../../core/view';
import type { Board } from '../../solver/general/board';
import { CardSet, setOf } from '../../solver/general/card-set';
import { canKnot, Knots } from '../../solver/general/knots';
import { waitOf } from '../../solver/general/score';
import { BLANK, FACE_DOWN, FITS, IN_ORDER, rankOf } from '../../solver/general/shape';
import { FactNumbers, type Facts } from '../network';
import { classOf, PROSPECTS, Survey } from './survey';

/* What a card lies on. */
const ON_UNSEEN = 0;
const ON_NOTHING = 1;
const ON_FITTING = 2;
const OVER_ITS_SUIT = 3;
const ON_OTHER = 4;
const ON_PARENT = 5;
const FOOTINGS = 6;

/* What an unseen card could do if it showed. */
const HAS_PLACE = 1;
const GOES_HOME = 2;
const TAKES_RUN = 4;

const numbers = new FactNumbers();
/** What brings the next card, by how many uses of the stock will show new ones. */
const STOCK = numbers.block(2, 16);
const FACE_DOWN_IN_ALL = numbers.block(14);
const RESERVE = numbers.block(14);
const GAPS = numbers.block(2, 4);
const KNOTTED = numbers.block(1);
const HEIGHT = numbers.block(KING + 1);
/** A pile's face-down cards by its runs, and those under a card that is about to show. */
const PILE = numbers.block(6, 6);
const SHOWING = numbers.block(6);
const TOP = numbers.block(KING);
const CARD = numbers.block(FOOTINGS, KING);
const RUN = numbers.block(8);
/** A run's first card: its prospect by what it lies on, and by how many runs lie above it. */
const HEAD = numbers.block(ON_PARENT, PROSPECTS);
const BURIED_HEAD = numbers.block(3, PROSPECTS);
const HEAD_IN_SUIT = numbers.block(PROSPECTS);
const RUN_OVER_SUIT = numbers.block(1);
const OVER_PARENT = numbers.block(1);
/** A card that is soon due on a foundation, by the runs above it. */
const DUE = numbers.block(3, 5);
/** A known card outside the piles: its wait by how far it is out of reach, its rank, and its prospect if it is near. */
const HELD = numbers.block(6, 6);
const HELD_RANK = numbers.block(KING);
const HELD_NEAR = numbers.block(2, PROSPECTS);
const HELD_OVER_SUIT = numbers.block(1);
/** An unseen card, by whether it could go on a pile, could go home, and would take a run. */
const WANTED = numbers.block(2, 8);

export const FACT_COUNT = numbers.size;

/** So many go by the stock, and once that is known the rest go by the face-down cards. */
const STAGES = { ofStock: 6, all: 10 };
/* The classes of the cards that must go home before a card, and of those that lie over it. */
const WAITS = [0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5];
const DEPTHS = [0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 5];

/** Tells the network about a board, in terms that every game of piles has. */
export class Describer {
  readonly #board: Board;
  readonly #survey: Survey;
  readonly #knots: Knots | undefined;
  /** By face: what it could do. */
  readonly #uses = new Uint8Array(64);
  readonly #parents: CardSet[];
  readonly #below = new CardSet();
  #newDraws = 0;

  constructor(board: Board) {
    this.#board = board;
    this.#parents = board.shape.parents.map(setOf);
    this.#survey = new Survey(board);
    this.#knots = canKnot(board.shape) ? new Knots(board) : undefined;
  }

  begin(sight: Sight): void {
    const { draw, piles } = this.#board.shape;
    this.#survey.begin(sight);
    this.#newDraws = Math.ceil((sight.find(({ kind }) => kind === 'stock')?.unseen ?? 0) / (draw || piles));
  }

  /** The board has a card about to show, or else `usesStock` next. */
  describe(usesStock: boolean, facts: Facts): void {
    const board = this.#board;
    const { shape } = board;
    const how = Number(usesStock);
    const draws = this.#newDraws < 7 ? this.#newDraws : 6 + Math.min(9, Math.ceil((this.#newDraws - 6) / 6));
    let [gaps, faceDown] = [0, 0];
    facts.count = 0;
    this.#survey.read();
    for (let face = 0; face < 64; face++) this.#uses[face] = 0;
    for (let pile = 0; pile < shape.piles; pile++)
      if (board.sizeOf(pile) === 0) gaps++;
      else faceDown += this.#pile(pile, facts);
    for (let place = shape.piles; place <= shape.packPlace; place++) this.#held(place, facts);
    for (const height of board.heights) facts.add(HEIGHT + height);
    const stage =
      draws > 0
        ? Math.min(STAGES.ofStock, draws < 5 ? draws : 4 + (draws >> 2)) - 1
        : STAGES.ofStock + Math.min(3, faceDown >> 2);
    facts.stage = how * STAGES.all + stage;
    facts.add(STOCK + how * 16 + draws);
    facts.add(FACE_DOWN_IN_ALL + Math.min(13, faceDown < 8 ? faceDown : 6 + (faceDown >> 2)));
    facts.add(RESERVE + Math.min(13, board.sizeOf(shape.reservePlace)));
    facts.add(GAPS + how * 4 + Math.min(3, gaps));
    if (this.#knots?.isLost()) facts.add(KNOTTED);
    const { unseen } = this.#survey;
    for (let face = 0; face < 64; face++) {
      const uses = unseen[face] && this.#uses[face]! + (board.homeFor(face) >= 0 ? GOES_HOME : 0);
      for (let copy = uses ? unseen[face]! : 0; copy > 0; copy--) facts.add(WANTED + how * 8 + uses!);
    }
  }

  /** Returns how many of its cards are face down. */
  #pile(pile: number, facts: Facts): number {
    const [board, survey] = [this.#board, this.#survey];
    const { shape, cards, starts } = board;
    const [start, end] = [starts[pile]!, starts[pile + 1]!];
    let at = start;
    while (cards[at]! >= FACE_DOWN) at++;
    const faceDown = at - start;
    const top = cards[end - 1]!;
    if (top === BLANK) {
      facts.add(SHOWING + Math.min(5, faceDown));
      return faceDown;
    }
    facts.add(PILE + 6 * Math.min(5, faceDown) + Math.min(5, survey.runsAbove[at]!));
    facts.add(TOP + rankOf(top) - 1);
    for (const child of shape.children[top]!) this.#uses[child]! |= HAS_PLACE;
    this.#below.clear();
    for (let length = 0; at < end; at++) {
      const card = cards[at]!;
      const under = at > start ? cards[at - 1]! : 0;
      const link = under < FACE_DOWN ? shape.links[under * 64 + card] : undefined;
      const isOverSuit = this.#below.hasLowerOfSuit(card);
      const ifBroken =
        under === 0 ? ON_NOTHING : link === undefined ? ON_UNSEEN : isOverSuit ? OVER_ITS_SUIT : ON_OTHER;
      const footing = link === IN_ORDER ? ON_PARENT : link === FITS ? ON_FITTING : ifBroken;
      const above = survey.runsAbove[at]!;
      facts.add(CARD + footing * KING + rankOf(card) - 1);
      if (footing !== ON_PARENT) this.#head(at, footing, facts);
      else if (isOverSuit) facts.add(RUN_OVER_SUIT);
      length = footing === ON_PARENT ? length + 1 : 0;
      if (length > 0 && (at === end - 1 || survey.runsAbove[at + 1] !== above))
        facts.add(RUN + Math.min(7, length < 5 ? length - 1 : 2 + (length >> 1)));
      const wait = shape.goal === 'cards' ? waitOf(board, card) : KING;
      if (wait < 3) facts.add(DUE + 5 * wait + (at === end - 1 ? 0 : Math.min(4, 1 + above)));
      this.#below.add(card);
    }
    return faceDown;
  }

  #head(at: number, footing: number, facts: Facts): void {
    const { shape, cards } = this.#board;
    const survey = this.#survey;
    const prospect = classOf(survey.prospectOf(at));
    const above = survey.runsAbove[at]!;
    facts.add(HEAD + footing * PROSPECTS + prospect);
    if (!shape.liftsAny) facts.add(BURIED_HEAD + Math.min(2, above) * PROSPECTS + prospect);
    if (shape.buildsOutOfOrder) facts.add(HEAD_IN_SUIT + classOf(survey.prospectInSuit(at)));
    if (above === 0 || shape.liftsAny)
      for (const parent of shape.parents[cards[at]!]!) this.#uses[parent]! |= TAKES_RUN;
    if (footing !== ON_FITTING && this.#below.meets(this.#parents[cards[at]!]!)) facts.add(OVER_PARENT);
  }

  /** How far a card of the pack is out of reach, from 0 to 5. */
  #awayInPack(depth: number): number {
    const { shape, waste } = this.#board;
    if (!shape.isEndless) return DEPTHS[Math.min(DEPTHS.length - 1, Math.abs(waste - 1 - depth))]!;
    if (this.#board.usesTo(depth) >= 0) return 1;
    // It comes up once one or two earlier cards have gone, and the first few have hardly any before them.
    return 2 + Math.min(1, depth % shape.draw) + (depth < 6 ? 0 : 2);
  }

  #held(place: number, facts: Facts): void {
    const board = this.#board;
    const { shape, cards, starts } = board;
    this.#below.clear();
    for (let at = starts[place]!; at < starts[place + 1]!; at++) {
      const card = cards[at]!;
      if (card === BLANK || card >= FACE_DOWN) continue;
      const depth = at - starts[place]!;
      const isPack = place === shape.packPlace;
      const away = isPack ? this.#awayInPack(depth) : 0;
      facts.add(HELD + 6 * WAITS[waitOf(board, card)]! + away);
      facts.add(HELD_RANK + rankOf(card) - 1);
      if (away < 2 || shape.isEndless)
        facts.add(
          HELD_NEAR + (away > Number(shape.isEndless) ? PROSPECTS : 0) + classOf(this.#survey.prospectOf(at)),
        );
      if (!isPack) for (const parent of shape.parents[card]!) this.#uses[parent]! |= TAKES_RUN;
      if (!shape.isEndless && this.#below.hasLowerOfSuit(card)) facts.add(HELD_OVER_SUIT);
      this.#below.add(card);
    }
  }
}
