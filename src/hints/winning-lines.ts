import { stepOf } from '../core/autoplay';
import { applyMove, legalMoves } from '../core/moves';
import { contentsOf, perPlace, type Position } from '../core/position';
import { replay } from '../core/replay';
import type { Move, Rules } from '../core/rules';
import type { Hint } from '../play/mid-end';

interface Entry {
  readonly move: Move;
  /** The moves to the win, this one included. */
  readonly left: number;
  /** Whether the solver was given time to shorten the line. */
  readonly polished: boolean;
}

/** Replaying a long line in one go would hold up the table of a slow phone. */
const MOVES_PER_SLICE = 50;

/** By a message, since a timer may be put off for a second or more. */
const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener('message', () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(null);
  });

const placeKey = perPlace(contentsOf);

export const positionKey = (position: Position): string => position.map(placeKey).join('|');

/**
 * The best known move from each position that is known to win. An entry is only ever replaced by one with
 * fewer moves left, so following them always gets nearer to the win and cannot go round in a circle.
 */
export class WinningLines {
  readonly #rules: Rules;
  readonly #entries = new Map<string, Entry>();
  readonly #lost = new Set<string>();

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  /** Resolves to whether the line wins. One that does not is ignored. */
  async addLine(start: Position, tokens: readonly string[], polished: boolean): Promise<boolean> {
    const entries: [string, Entry][] = [];
    let position = start;
    for (let done = 0; done < tokens.length; done += MOVES_PER_SLICE) {
      if (done > 0) await nextTask();
      const slice = tokens.slice(done, done + MOVES_PER_SLICE);
      const { moves, positions, end, fault } = replay(this.#rules, position, slice);
      if (fault) return false;
      for (const [index, move] of moves.entries()) {
        const left = tokens.length - done - index;
        entries.push([positionKey(positions[index] ?? position), { move, left, polished }]);
      }
      position = end;
    }
    if (!this.#rules.isWon(position)) return false;
    for (const [key, entry] of entries) this.#add(key, entry);
    return true;
  }

  addLost(position: Position): void {
    this.#lost.add(positionKey(position));
  }

  isLost(position: Position): boolean {
    return this.#lost.has(positionKey(position));
  }

  /** A position that is one move from a known line counts as known. */
  lookUp(position: Position): Entry | undefined {
    const key = positionKey(position);
    for (const move of this.#entries.has(key) ? [] : legalMoves(this.#rules, position)) {
      const next = this.#entries.get(positionKey(applyMove(this.#rules, position, move)));
      if (next) this.#add(key, { move, left: next.left + 1, polished: false });
    }
    return this.#entries.get(key);
  }

  /** The move to make. With whatever it sets off, it gets nearer to the win. */
  advise(position: Position): Hint | undefined {
    const entry = this.lookUp(position);
    if (!entry) return undefined;
    const after = stepOf(this.#rules, position, entry.move, true).reached.at(-1) ?? position;
    const left = this.#rules.isWon(after) ? 0 : (this.lookUp(after)?.left ?? Infinity);
    return { move: entry.move, isAlone: left >= entry.left };
  }

  /** The first moves of the known win. */
  lineFrom(start: Position, most: number): Move[] {
    const moves: Move[] = [];
    for (let position = start, entry; moves.length < most && (entry = this.lookUp(position));) {
      moves.push(entry.move);
      position = applyMove(this.#rules, position, entry.move);
    }
    return moves;
  }

  #add(key: string, entry: Entry): void {
    const old = this.#entries.get(key) ?? entry;
    this.#entries.set(key, {
      ...(old.left <= entry.left ? old : entry),
      polished: old.polished || entry.polished,
    });
  }
}
