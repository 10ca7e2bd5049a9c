import { KING } from '../../core/card';
import { EMPTY, FIRST_RUN, ON_OTHER_SUIT, PILES, type Piles } from './piles';

/* Rough answers, without a search, to what could be done next on a table. */

/** What it would take to move all the face-up cards off one pile. */
export class Clearing {
  /** The gaps that would stay filled, and the most that would be in use at one time. */
  spent = 0;
  needed = 0;
  /** The set of ranks that it lacks on top of other piles. */
  wanted = 0;
  /** The face-down cards beneath. */
  hidden = 0;

  /** `once` and `twice` are the sets of ranks that are on top at least so often. */
  estimate(piles: Piles, top: number, once: number, twice: number): void {
    let [free, spare, joints, pile] = [once, twice, 0, top];
    this.spent = this.needed = this.wanted = 0;
    for (let end = 0; pile >= FIRST_RUN; pile = piles.below[pile]!) {
      const parent = 2 << piles.head[pile]!;
      if (piles.liesOn[pile] === ON_OTHER_SUIT) {
        if ((free & parent) === 0) joints++;
        continue;
      }
      if ((free & parent) === 0) {
        this.spent++;
        this.wanted |= parent;
      } else if (spare & parent) spare ^= parent;
      else free ^= parent;
      // Each further gap doubles the runs that can be moved as one sequence.
      this.needed = Math.max(this.needed, this.spent + 32 - Math.clz32(joints));
      free |= end;
      end = piles.rankOnTop(piles.below[pile]!);
      joints = 0;
    }
    this.hidden = pile;
  }
}

/** What comes of moving whole sequences onto others for as long as any can go, with each gap that this makes. */
export class Cascade {
  moves = 0;
  gaps = 0;
  /** The piles that would turn a card. */
  turns = 0;
  readonly #table = new Int32Array(PILES);
  readonly #endingIn = new Int8Array(16);

  estimate(piles: Piles, start: Int32Array): void {
    const table = this.#table;
    const endingIn = this.#endingIn.fill(0);
    this.moves = this.gaps = this.turns = 0;
    for (let index = 0; index < PILES; index++) {
      const pile = (table[index] = start[index]!);
      if (pile >= FIRST_RUN) endingIn[piles.topRank(pile)]!++;
      else if (pile === EMPTY) this.gaps++;
    }
    for (let index = 0, idle = 0; idle < PILES; index = (index + 1) % PILES, idle++) {
      const pile = table[index]!;
      const leader = piles.leader[pile]!;
      const parent = piles.head[leader]! + 1;
      if (pile < FIRST_RUN || endingIn[parent] === 0 || piles.joints(pile) >= 1 << this.gaps) continue;
      const left = (table[index] = piles.below[leader]!);
      endingIn[parent]!--;
      if (left >= FIRST_RUN) endingIn[piles.topRank(left)]!++;
      else if (left === EMPTY) this.gaps++;
      else this.turns++;
      this.moves++;
      idle = -1;
    }
  }
}

const UNREACHED = 99;
/** For each rank, the least work that gathers the suit from its king down to there. */
const work = new Int8Array(KING + 2);
/** For each rank, the same for one run that holds it, by the rank that the run ends in. */
const pieces = new Int8Array((KING + 1) * 16);

/** The runs that would have to move to finish a suit whose every rank is showing. */
export function workToFinish(piles: Piles, table: Int32Array, suit: number): number {
  pieces.fill(UNREACHED);
  for (let index = 0; index < PILES; index++)
    for (let pile = table[index]!, runs = 1; pile >= FIRST_RUN; pile = piles.below[pile]!, runs++) {
      if (piles.suit[pile] !== suit) continue;
      const end = piles.topRank(pile);
      for (let rank = end; rank <= piles.head[pile]!; rank++)
        pieces[rank * 16 + end] = Math.min(pieces[rank * 16 + end]!, runs);
    }
  work.fill(UNREACHED)[KING + 1] = 0;
  for (let rank = KING; rank > 0; rank--)
    for (let end = 1; end <= rank && work[rank + 1]! < UNREACHED; end++)
      work[end] = Math.min(work[end]!, work[rank + 1]! + pieces[rank * 16 + end]!);
  return work[1]!;
}
